#!/bin/sh
# Working on the firmware: choosing tests, debugging them, and what one says when it fails.
. tests/shell/tap.sh

# The programs that `make test` would run, one to a line.
chosen() {
    make -n BUILD="$BUILD" run-tests "$@" | sed -n 's|.*tests/run.sh [^ ]* ||p' | tr -s ' ' '\n'
}

chooses() {
    word=$1
    shift
    chosen ONLY="$word" >"$scratch/chosen" && printf '%s\n' "$@" | diff - "$scratch/chosen"
}
check 'ONLY chooses a program' chooses wear_test "$BUILD/tests/unit/wear_test"
check 'or the scenarios' chooses 4x3-ribbons tests/shell/scenarios_test.sh

first_test=$(sed -n 's/^TEST(\(.*\)).*/\1/p' tests/unit/view_lcd_test.c | head -n 1)
check 'or a TEST(), on both LCDs' \
    chooses "$first_test" "$BUILD/tests/unit/view_lcd_test" "$BUILD/tests/unit-16x2/view_lcd_test"
check 'a word that matches nothing is an error' gives 2 "No test .* 'zebra'" make test ONLY=zebra
check 'and so is more than a word' gives 2 'one word' make test ONLY="it's *"

ignores_environment() {
    [ "$(ONLY=wear_test chosen)" = "$(chosen)" ] && [ "$(chosen | wc -l)" -gt 30 ]
}
check 'ONLY in the environment leaves nothing out' ignores_environment

builds_no_image() {
    make -n BUILD="$scratch/new" run-tests ONLY=wear_test >"$scratch/plan" &&
        grep -q 'wear_test\.c' "$scratch/plan" && ! grep avr-gcc "$scratch/plan"
}
check 'a unit test alone needs no image' builds_no_image

# run WORD PROGRAM
run() {
    TEST_FILTER=$1 tests/run.sh "$scratch/logs" "$2"
}
failing=$BUILD/tests/failing_unit
check 'only the matching TEST() runs' gives 0 '^1 passed, 0 failed' run passes "$failing"
check 'or the one scenario' gives 0 '^1 passed, 0 failed' run handheld/gauge.nim tests/shell/scenarios_test.sh
check 'but all of a program that matches' gives 1 '^1 passed' run failing_unit "$failing"

explains() {
    gives 1 'not ok .* fails_on_a_screen' run on_a_screen "$failing" && grep '#   |2oooo  ' "$scratch/said" &&
        sed -n '/(from power-on)/,/not ok/s/^ *#   //p' "$scratch/said" >"$scratch/keys" &&
        printf '%s\n' '(from power-on)' 'press 1###23' 'wait 2030' power-cycle 'hold 4 400' 'down 78' 'wait 5' |
        diff - "$scratch/keys"
}
check 'a failure prints the LCD, and the keys that led there' explains
check "so does a sanitizer's" gives 1 '#   press 1###23$' run overflows "$failing"

has_no_screen() {
    gives 1 'not ok .* fails_with_no_screen' run failing_unit "$failing" &&
        ! sed '/fails_with_no_screen/q' "$scratch/said" | grep LCD
}
check "a failure with no screen is not given an earlier test's" has_no_screen

# Optimised, so small a function would be no more than a part of its callers.
debugs() {
    make DEBUG=1 BUILD="$BUILD/debug" "$BUILD/debug/tests/failing_unit" &&
        TEST_FILTER=passes "$BUILD/debug/tests/failing_unit" &&
        nm "$BUILD/debug/tests/failing_unit" | grep ' passes_body$'
}
check 'DEBUG=1 builds for a debugger' debugs
