#!/bin/sh
# Other pins: the file, its faults, and real images for the example and for seeded random wirings.
. tests/shell/tap.sh

pinmap=$BUILD/pinmap
example=board/uno/tutorial.pins

# ---- The file ----

reads_as_the_example() {
    "$pinmap" header "$scratch/saved.pins" >"$scratch/header" &&
        "$pinmap" header $example | diff - "$scratch/header"
}
saved_so() {
    how=$1
    shift
    "$@" <$example >"$scratch/saved.pins"
    check "a file with $how gives the same pins" reads_as_the_example
}
saved_so CRLF sed 's/$/\r/'
saved_so CR tr '\n' '\r'
saved_so 'lower case' tr '[:upper:]' '[:lower:]'
saved_so 'tabs and indents' sed 's/  */\t/g; s/^/  /'
saved_so 'a byte-order mark' sed '1d; 2s/^/\xEF\xBB\xBF/'
saved_so 'no last line ending' head -c -1
saved_so 'bare numbers' sed 's/ D\([0-9]\)/ \1/; s/ A0/ 14/'
saved_so 'its lines in another order' sort

refuses() {
    printf '%b\n' "$2" >"$scratch/bad.pins"
    check "refused: $1" gives 1 "bad.pins:$1" "$pinmap" header "$scratch/bad.pins"
}
refuses '2: LCD_E cannot be on A4: line 1 puts LCD_RS there' 'LCD_RS A4\nLCD_E A4'
refuses '2: LCD_D4 cannot be on D5: that is the usual pin of ROW_4' '# mine\nLCD_D4 D5'
refuses "1: there is no signal 'LCD_RW'" 'LCD_RW D4'
refuses "2: ROW_3 cannot be on D13: the LED" 'BACKLIGHT none\nROW_3 D13'
refuses '1: PIEZO cannot be on A4: .* D9 and D10' 'PIEZO A4'
refuses '1: LCD_E needs a pin' 'LCD_E none'
refuses '1: D1 carries the USB serial port' 'LCD_E D1'
refuses "1: 'A6' is not one of the pins" 'LCD_E A6'
refuses '2: LCD_E has its pin already, from line 1' 'LCD_E A4\nlcd_e A5'
refuses '1: a line is one signal and its pin' 'LCD_E'
refuses '1: a line is one signal and its pin' 'LCD_E = A4'
refuses '1: SDA cannot move' 'SDA A5'
refuses '2: LCD_E cannot be on A4: line 1 puts SDA there' 'SDA A4\nLCD_E A4'
refuses '1: only the handheld board has GAUGE' 'GAUGE A5'
refuses '1: this is not plain text' '\0377\0376L\0C\0D\0'
refuses '1: the line is longer than 250' "$(printf '%0251d' 0)"
refuses '1001: .* at most 1000 lines' "$(yes '#' | head -n 1001)"

the_docs_are_current() {
    # shellcheck disable=SC2016 # the backquotes are Markdown's
    sed -n '/^```text/,/^```$/p' docs/pins.md | sed '1d; $d' | diff $example - &&
        awk -F '|' '/^\| `/ { gsub(/`/, ""); n = split($2, signals, " "); split($3, pins, " ")
            for (i = 1; i <= n; i++) print signals[i], pins[i] }' docs/pins.md >"$scratch/usual.pins" &&
        [ "$(wc -l <"$scratch/usual.pins")" -eq 18 ] &&
        "$pinmap" header "$scratch/usual.pins" >"$scratch/header" &&
        "$pinmap" header /dev/null | diff - "$scratch/header"
}
check 'docs/pins.md has the example and the usual pins' the_docs_are_current
check "the example's table has a moved pin" gives 0 '^| D2 | .LCD_D7. |$' "$pinmap" table $example
check 'and one that stays' gives 0 '^| D10 | .PIEZO. |$' "$pinmap" table $example

# ---- make and nimsim ----

build() {
    make BUILD="$BUILD" firmware "$@"
}
echo 'ROW_1 D13' >"$scratch/led.pins"
echo 'LCD_E A4' | tee "$scratch/a4.pins" >"$scratch/16x2.pins"
check 'a fault stops the build' gives 2 'led.pins:1: ROW_1 cannot' build PINS="$scratch/led.pins"
check 'so does a missing file' gives 2 'cannot read the pins' build PINS="$scratch/it's not/here.pins"
check 'and another kind of name' gives 2 'NAME.pins' build PINS="$scratch/a b.txt"
check "and one of our own images' names" gives 2 'rename' build PINS="$scratch/16x2.pins"
check 'and another board' gives 2 'for the uno board' build PINS=$example BOARD=handheld
check 'and a backpack with no bus' gives 2 'needs A4 and A5' build PINS="$scratch/a4.pins" BACKPACK=mjkdz
check 'nimsim gives the same fault' gives 2 'led.pins:1: ROW_1 cannot' "$nimsim" --pins "$scratch/led.pins" -
check 'it has no backpack without a bus' gives 2 'needs A4 and A5' "$nimsim" --pins "$scratch/a4.pins" --lcd i2c -
rm -rf "$BUILD/uno-led" "$BUILD/uno-here" "$BUILD/uno-a4-mjkdz"

# ---- The real images ----

plays_the_example() {
    build PINS=$example LCD=16x2 &&
        "$nimsim" --pins $example --size 16x2 tests/scenarios/16x2/nim-2k.nim tests/scenarios/both/again.nim
}
check 'the example plays on a 16 x 2' plays_the_example
for target in flash play; do
    check "make $target takes it" gives 0 'uno-tutorial-16x2/nim.hex$\|--size 16x2 --pins .board/uno/tutorial' \
        make -n BUILD="$BUILD" $target PINS=$example LCD=16x2
done
check 'its backpack is still found' "$nimsim" --pins $example --size 16x2 --lcd i2c tests/scenarios/16x2/menu.nim
check 'its image fails on the usual pins' gives 1 . \
    "$nimsim" --size 16x2 --image "$BUILD/uno-tutorial-16x2/nim.hex" tests/scenarios/16x2/menu.nim

# random_pins SEED PIEZO: deals out the pins, by Park and Miller's generator so that any awk agrees.
random_pins() {
    awk -v seed="$1" -v piezo="$2" 'BEGIN {
        print "PIEZO", piezo
        for (n = 2; n <= 19; n++) if ("D" n != piezo) free[count++] = n < 14 ? "D" n : "A" n - 14
        signals = split("ROW_1 ROW_2 ROW_3 ROW_4 COLUMN_1 COLUMN_2 COLUMN_3 COLUMN_4 " \
            "LCD_RS LCD_E LCD_D4 LCD_D5 LCD_D6 LCD_D7 BACKLIGHT", names, " ")
        for (i = 1; i <= signals; i++) {
            do { seed = seed * 16807 % 2147483647; pick = seed % count } while (i <= 4 && free[pick] == "D13")
            print names[i], free[pick]
            free[pick] = free[--count]
        }
    }'
}

# Each row must wake the unit from off, and be named by its pin when its wire is cut.
script_for() {
    for key in 1 5 9 '#'; do
        printf '%s\n' 'hold D 2200' 'wait 100' expect-off "press $key" 'await 200 NIM 2K'
    done
    for row in 1 2 3 4; do
        printf '%s\n' 'keypad 4x4' 'press D54' "cut-wire $row" 'await 5000 PRESS KEY 1'
        echo '123A 456B 789C *0#D' | awk -v row=$row '{ $row = "\nwait 16500\npress "; print "press " $0 }' | grep -v '^press *$'
        printf '%s\n' "await 1000 DEAD ROW: PIN $(awk -v name=ROW_$row '$1 == name { print $2 }' "$1")" 'wait 9000'
    done
}

plays_a_random_wiring() {
    pins=$scratch/random-$1.pins
    random_pins "$1" "$2" | tee "$pins"
    script_for "$pins" >"$scratch/rows.nim"
    set -- "$scratch/rows.nim" tests/scenarios/any/rests.nim tests/scenarios/any/4x3-ribbons.nim \
        tests/scenarios/uno/backlight.nim
    grep -q 'PIEZO none' "$pins" || set -- "$@" tests/scenarios/any/sounds.nim
    build budget PINS="$pins" WERROR=yes && "$nimsim" --pins "$pins" "$@"
}
seed=${SEED:-1}
for piezo in D9 D10 none; do
    check "random wiring $seed, with the piezo on $piezo" plays_a_random_wiring "$seed" $piezo
    seed=$((seed + 1))
done
