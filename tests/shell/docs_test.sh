#!/bin/sh
# The docs agree with the firmware.
. tests/shell/tap.sh

pins=tests/checks/pins.py
check 'the pins in the build guide' $pins uno docs/building.md
check 'the pins of the handheld' $pins handheld docs/handheld.md
check 'the picture for I2C' $pins i2c docs/images/wiring-i2c.svg
check 'the picture for parallel' $pins parallel docs/images/wiring-parallel.svg

sed 's/| D11 |/| D12 |/' docs/building.md >"$scratch/wrong.md"
check 'a wrong pin is caught' gives 1 'LCD_E is on PB3, not D12' $pins uno "$scratch/wrong.md"

pictures_are_current() {
    mkdir "$scratch/pictures" && docs/scripts/shoot.sh "$nimsim" "$scratch/pictures" || return
    for picture in "$scratch"/pictures/*.png; do
        # A dealt board depends on the image's timing, and so on its compiler.
        case $(avr-gcc -dumpversion):$picture in 5.4.*) ;; *lesson-board.png) continue ;; esac
        cmp "$picture" "docs/images/${picture##*/}" || { echo 'run make pictures'; return 1; }
    done
}
check 'the pictures show the present screens' pictures_are_current

# shellcheck disable=SC2016 # the backquotes are the README's
first_game_can_be_won() {
    grep -q -F 'press `6`, `2`, `1` and Enter' README.md && grep -q -F 'Press `1` and `2`' README.md &&
        printf '%s\n' 'press 621#' 'expect-board 3 4 5' 'press A' 'expect CAN WIN' 'press A' \
            'expect TAKE 2 FROM ROW 1' | "$nimsim" -
}
check "the README's first game can be won, with the move that it gives" first_game_can_be_won

# A heading's anchor is its words in small letters, joined by hyphens.
links_lead_somewhere() {
    for page in README.md docs/*.md board/ready/README.md; do
        grep -o ']([^)]*)' "$page" | sed 's/^](//; s/)$//' | grep -v '^http' | while IFS='#' read -r file anchor; do
            target=$(dirname "$page")/${file:-${page##*/}}
            [ -e "$target" ] || { echo "$page: there is no $file"; exit 1; }
            [ -z "$anchor" ] || sed -n 's/^##* //p' "$target" | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9\n-' |
                grep -q -x -e "$anchor" || { echo "$page: $file has no heading $anchor"; exit 1; }
        done || return
    done
}
check 'every link leads somewhere' links_lead_somewhere

# shellcheck disable=SC2016 # the backquotes are the page's
names_real_options() {
    "$nimsim" --help >"$scratch/help" &&
        grep -o -e '`--[a-z]*' -e '`[a-z0-9]*-[a-z]*`' docs/simulator.md | tr -d '`' | while read -r word; do
            grep -q -w -e "$word" "$scratch/help" || { echo "there is no $word"; exit 1; }
        done
}
check 'the simulator page names only real options and commands' names_real_options

# The page's scripts are its indented lines.
scripts_run() {
    page=$PWD/docs/simulator.md program=$(realpath "$nimsim")
    cd "$scratch" && sed -n 's/^    //p' "$page" | sed 's/^remember/press D\nwait 500\n&/' | "$program" -
}
check 'and its scripts run' scripts_run
