#!/bin/sh
# The languages that are shipped, on their real images. tests/language has their screens' rules.
. tests/shell/tap.sh

catalogue=firmware/text/nim.pot
words=$BUILD/languages

# Editors wrap lines as they please.
is_up_to_date() {
    msgcat --no-wrap "$1" >"$scratch/unwrapped.po"
    msgmerge --quiet --previous --no-wrap "$1" "$words/template.pot" | cmp -s - "$scratch/unwrapped.po" ||
        { echo 'run make languages'; return 1; }
}

numbers_as_english() {
    for lcd in 20x4 16x2 shield; do
        "$words/packer-$lcd" names "$catalogue" "$1" | cmp - "$BUILD/text-$lcd/messages.h" || return
    done
}

# Plays NIM 2K to its end, and leaves the display file and the EEPROM in files named for the unit.
play() {
    rm -f "$scratch/$1-$2.eeprom"
    "$nimsim" --locale "$1" --size "$2" --eeprom "$scratch/$1-$2.eeprom" - >"$scratch/$1-$2.file" <<'END'
press 1###
press 23
expect-board 7 4 7 7 7 7 7
press 17 24 37 47 57 67
wait 3000
press 76
wait 9000
expect-board 0 0 0 0 0 0 1
show-dfile
END
}

# Each line's number and bytes, without its offset.
lines_of() {
    sed -n 's/^ *\([0-9][0-9]*\) |.*| *[0-9]*:/\1/p' "$scratch/$1.file" >"$scratch/$1.lines"
}

# Lines 17 and 21 of the display file have NIM 2K's words, and the last two are the LCD's own.
plays_as_english() {
    play "$1" "$2" && cmp "$scratch/$1-$2.eeprom" "$scratch/en-$2.eeprom" || return
    lines_of "$1-$2" && lines_of "en-$2"
    diff "$scratch/en-$2.lines" "$scratch/$1-$2.lines" | sed -n 's/^> *\([0-9][0-9]*\) .*/\1/p' >"$scratch/lines"
    cat "$scratch/lines"
    grep -q -x 17 "$scratch/lines" && ! grep -v -x -e 17 -e 21 -e 22 -e 23 "$scratch/lines"
}

# The same game on five buttons, with a hint and an undo on the way.
play_on_shield() {
    "$nimsim" --locale "$1" --board shield --eeprom "$scratch/$1-shield.eeprom" - <<'END'
press udlrss
press ssss
press rruus
expect-board 7 7 4 7 7 7 7
hold select 900
press sl
hold select 900
press ds
expect-board 7 7 7 7 7 7 7
press dsdsdsdsdsdsdds
wait 9000
expect-board 0 0 0 0 0 0 1
END
}

shield_plays_as_english() {
    play_on_shield "$1" && cmp "$scratch/$1-shield.eeprom" "$scratch/en-shield.eeprom"
}

names_no_keypad_key() {
    ! grep '^msgid .*#' "$words/$1/shield.forms"
}

play_on_shield en
play en 20x4
play en 16x2
for file in firmware/text/languages/*.po; do
    code=$(basename "$file" .po)
    check "$code: msgfmt accepts it" msgfmt --check -o /dev/null "$file"
    check "$code: it is up to date" is_up_to_date "$file"
    check "$code: it is complete" gives 0 ': 0 of' "$words/packer-20x4" tally "$catalogue" "$file"
    check "$code: its messages have the English numbers" numbers_as_english "$file"
    for size in 20x4 16x2; do
        check "$code: a game on the $size has the English one's board and save" plays_as_english "$code" "$size"
    done
    check "$code: and one on the shield" shield_plays_as_english "$code"
    check "$code: whose words name no key that it lacks" names_no_keypad_key "$code"
done

# carries_on LOCALE SCRIPT-LINE...: on the same EEPROM as the last.
carries_on() {
    code=$1
    shift
    printf '%s\n' "$@" 'wait 3000' | "$nimsim" --locale "$code" --eeprom "$scratch/shared.eeprom" -
}
check 'a game begins in Spanish' carries_on es 'expect 4 APRENDER' 'press 1###23' 'await 3000 FILA?'
check "the display file has it in the listing's places" gives 0 '^17 |TE TOCA, TWO ' carries_on es show-dfile
check 'goes on in German' carries_on de 'expect-board 7 4 7 7 7 7 7' 'await 3000 TWO: REIHE?' 'press 11'
check 'and in English' carries_on en 'expect-board 6 4 7 7 7 7 7' 'await 3000 ONE ROW?'
check 'Spanish has its singular and its plural' carries_on es 'press D312' 'press 20#1#3#' \
    'wait 3000' 'press 22#' 'await 3000 QUEDA 1' 'press 130#' 'await 3000 QUEDAN 20'

plans() {
    gives 0 "$1" make -n BUILD="$BUILD" "$2" LOCALE=de "$3"
}
check 'make flash takes LOCALE' plans "flash.sh image $BUILD/uno-16x2-de/nim.hex" flash LCD=16x2
check 'on the shield too' plans "flash.sh image $BUILD/shield-de/nim.hex" flash BOARD=shield
check 'make play does' plans '--locale de' play LCD=20x4
check 'and it goes with PINS' plans "uno-tutorial-de .*-DTRANSLATED .*de/20x4.c" firmware \
    PINS="$(find board -name tutorial.pins)"
check "the environment's LOCALE may be another program's" gives 0 "$BUILD/uno/nim.hex" \
    env LOCALE=en_GB.UTF-8 make -n BUILD="$BUILD" flash
check 'nimsim says how to get an image' gives 2 'make firmware LOCALE=xx' "$nimsim" --locale xx /dev/null
check 'it refuses a code that is no code' gives 2 'a code such as' "$nimsim" --locale ../uno /dev/null
check 'and one beside an image' gives 2 'cannot go with --image' \
    "$nimsim" --locale es --image "$BUILD/uno/nim.hex" /dev/null
check '--l is still short for --lcd' gives 2 'lcd is parallel' "$nimsim" --l es /dev/null
