#!/bin/sh
# docs/design.md stays true: its picture, the names that it gives, and its worked examples.
. tests/shell/tap.sh

page=$(realpath docs/design.md)
copy=$scratch/copy

# blocks KIND [SECTION]: the lines of the page's fenced blocks of that kind, under any heading or that.
blocks() {
    awk -v fence="\`\`\`$1" -v wanted="${2-}" '
        /^### / { section = substr($0, 5) }
        /^```/ { inside = $0 == fence; next }
        inside && (wanted == "" || wanted == section)' "$page"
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
    grep -o -E '`(firmware|board|sim|tests)/[^`]*`' "$page" docs/screens.md -h | tr -d '`' | while read -r path; do
        [ -e "$path" ] || { echo "there is no $path"; exit 1; }
    done || return
    grep -o -E '`([a-z0-9_]+\(\)|[A-Z]+_[A-Z0-9_]+)`' "$page" docs/screens.md -h | tr -d '`()' | while read -r name; do
        grep -r -q -w -e "$name" -e "msgctxt \"${name#MSG_}" -e "msgctxt \"${name#LEGEND_}" firmware board/board.h ||
            { echo "there is no $name"; exit 1; }
    done
}
check 'the files and functions that it names' names_exist

# apply SECTION FILE: each hunk is one line of the file, kept or removed, and then the lines that are
# added there.
apply() {
    blocks diff "$1" | awk -v file="$2" '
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
        }' - "$copy/$2" >"$scratch/applied" && mv "$scratch/applied" "$copy/$2"
}

files_of() {
    blocks diff "$1" | sed -n 's/^--- //p'
}

# The copy's test is built without sanitizers or optimising, which is far quicker.
judge_games() {
    make -C "$copy" BUILD=build SANITIZE=-fno-pie build/tests/unit/every_game_test &&
        "$copy/build/tests/unit/every_game_test"
}

# All but the strategy, so that the test of every game can be seen to miss it.
make_examples() {
    mkdir "$copy" && cp -R Makefile .ci firmware board tests "$copy" &&
        find sim docs -name node_modules -prune -o \( -name '*.[ch]' -o -name '*.mk' \) \
            -exec cp --parents -t "$copy" {} + || return
    blocks c >"$copy/$(blocks c | awk 'NR == 1 { print $2 }')"
    blocks po >>"$copy/firmware/text/nim.pot"
    blocks pins >"$copy/mine.pins"
    for section in 'A screen' 'A game' 'A rule'; do
        for file in $(files_of "$section" | grep -v strategy.c); do
            apply "$section" "$file" || return
        done
    done
}
check 'the examples apply' make_examples
check 'a rule without its strategy is caught' gives 2 'disagrees with the rules' \
    eval 'judge_games || (exit 2)'
check 'the strategy applies' apply 'A rule' firmware/game/strategy.c
check 'then every game passes' judge_games

build_examples() {
    french=$copy/firmware/text/languages/fr.po
    make -C "$copy" BUILD=build language LOCALE=fr &&
        sed -i "/^$(blocks fr | head -n 1)\$/,/^msgstr/s/^msgstr.*/$(blocks fr | tail -n 1)/" "$french" &&
        make -C "$copy" BUILD=build firmware LCD=16x2 PINS=mine.pins &&
        make -C "$copy" BUILD=build firmware LOCALE=fr
}
check 'the examples build' build_examples

play_examples() {
    blocks nim | "$nimsim" "$@" -
}
check 'they play on the 16 x 2, with the other wiring' play_examples --size 16x2 --pins "$copy/mine.pins" \
    --image "$copy/build/uno-mine-16x2/nim.hex"

play_in_french() {
    blocks nim | sed 's/7 RULES/7 REGLES/' | "$nimsim" --image "$copy/build/uno-fr/nim.hex" -
}
check 'and on the 20 x 4, with one word of French' play_in_french
check 'they are not in the firmware already' gives 1 '7 RULES' play_examples
