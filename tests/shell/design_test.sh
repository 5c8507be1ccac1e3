#!/bin/sh
# docs/design.md stays true: its picture, the names that it gives, and its worked examples.
. tests/shell/tap.sh

page=$(realpath docs/design.md)
copy=$scratch/copy

# blocks KIND: the lines of the page's fenced blocks of that kind.
blocks() {
    awk -v fence="\`\`\`$1" '/^```/ { inside = $0 == fence; next } inside' "$page"
}

picture_is_current() {
    printf 'press 1###23\nawait 2000 TWO ROW?\npress 4\nshow-dfile\nshow\n' >"$scratch/picture.nim"
    "$nimsim" "$scratch/picture.nim" >"$scratch/shown" &&
        grep -v show-dfile "$scratch/picture.nim" | "$nimsim" --size 16x2 - >>"$scratch/shown" || return
    grep -o '^[ 0-9]*|.*|' "$scratch/shown" | sort -u >"$scratch/rows"
    [ "$(wc -l <"$scratch/rows")" -eq $((24 + 4 + 2)) ] || return
    while IFS= read -r row; do
        blocks text | grep -q -F -e "$row" || { echo "the picture lacks $row"; return 1; }
    done <"$scratch/rows"
}
check 'the picture of the two screens' picture_is_current

# shellcheck disable=SC2016 # the backquotes are the page's
names_exist() {
    grep -o -E '`(firmware|board|sim|tests)/[^`]*`' "$page" | tr -d '`' | while read -r path; do
        [ -e "$path" ] || { echo "there is no $path"; exit 1; }
    done || return
    grep -o -E '`([a-z0-9_]+\(\)|[A-Z]+_[A-Z0-9_]+)`' "$page" | tr -d '`()' | while read -r name; do
        grep -r -q -w -e "$name" -e "msgctxt \"${name#MSG_}" -e "msgctxt \"${name#LEGEND_}" firmware board/board.h ||
            { echo "there is no $name"; exit 1; }
    done
}
check 'the files and functions that it names' names_exist

lists_every_placeholder() {
    grep -o '"{[a-z_]*}"' firmware/text/packer/encoding.c | tr -d '"' | sort -u >"$scratch/known"
    grep '^| `{' "$page" | cut -d '|' -f 2 | grep -o '{[a-z_]*}' | sort | diff "$scratch/known" -
}
check 'its table of placeholders' lists_every_placeholder

# Each hunk is one line of the file, kept or removed, and then the lines that are added there.
apply_diff_to() {
    blocks diff | awk -v file="$1" '
        FILENAME == "-" {
            if (/^--- /) mine = $2 == file
            else if (mine && /^[+]/) becomes[line] = becomes[line] substr($0, 2) "\n"
            else if (mine && /^[- ]/) { line = substr($0, 2); becomes[line] = /^ / ? line "\n" : "" }
            next
        }
        $0 in becomes { printf "%s", becomes[$0]; found[$0]++; next }
        { print }
        END {
            for (line in becomes)
                if (found[line] != 1) { print file " has not just one: " line >"/dev/stderr"; exit 1 }
        }' - "$1" >"$copy/$1"
}

build_examples() {
    mkdir -p "$copy/sim" "$copy/tests" "$copy/docs" &&
        cp -R Makefile .ci firmware board "$copy" && cp sim/*.mk "$copy/sim" &&
        cp tests/*.mk "$copy/tests" && cp docs/*.mk "$copy/docs" || return
    blocks c >"$copy/$(blocks c | awk 'NR == 1 { print $2 }')"
    blocks po >>"$copy/firmware/text/nim.pot"
    for file in $(blocks diff | sed -n 's/^--- //p'); do
        apply_diff_to "$file" || return
    done
    make -C "$copy" BUILD=build build/uno/nim.hex build/uno-16x2/nim.hex
}
check 'the examples build' build_examples

play_examples() {
    blocks nim | "$nimsim" "$@" -
}
check 'the examples play' play_examples --image "$copy/build/uno/nim.hex"
check 'and on the 16 x 2' play_examples --size 16x2 --image "$copy/build/uno-16x2/nim.hex"
check 'they are not in the firmware already' gives 1 '7 RULES' play_examples

game_is_one_row() {
    diff -r firmware/game "$copy/firmware/game" | grep '^[<>]' >"$scratch/changed"
    cat "$scratch/changed"
    [ "$(wc -l <"$scratch/changed")" -eq 1 ] && [ "$(blocks diff | grep -c '^--- ')" -eq 3 ]
}
check 'a game is one row of one table' game_is_one_row
