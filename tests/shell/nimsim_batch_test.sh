#!/bin/sh
# nimsim in CI: several scripts, JUnit XML and coverage.
. tests/shell/tap.sh

top=$PWD
cp "$BUILD/uno/nim.hex" "$scratch/alone.hex"
cd "$scratch" || exit
printf 'press 1###23\nexpect-board 7 4 7 7 7 7 7\n' >moves.nim
echo 'expect NIM 2K' >fresh.nim
printf 'press 1###\n\nexpect-row 2 2@@@@@@ 6\n' >fails.nim
echo 'prses 1' >bad.nim

# ---- Several scripts ----

check 'each script has a new unit' gives 0 '^2 scripts: 2 passed, 0 failed$' "$nimsim" moves.nim fresh.nim

carries_on() {
    "$nimsim" fails.nim bad.nim absent.nim fresh.nim >out 2>err
    [ $? = 2 ] && grep '^fails.nim:3: expected' err && grep '^nimsim: bad.nim:1: ' err && diff - out <<'END'
not ok - fails.nim
not ok - bad.nim
not ok - absent.nim
ok - fresh.nim

failed: fails.nim:3
could not be run: bad.nim
could not be run: absent.nim
4 scripts: 1 passed, 1 failed, 2 could not be run
END
}
check 'it carries on after a failure, and sums up' carries_on
check 'the worst status counts, not the last' gives 1 '1 passed, 1 failed$' "$nimsim" fails.nim fresh.nim
check 'nor the first' gives 2 '1 could not' "$nimsim" fails.nim bad.nim

is_silent() {
    "$nimsim" fresh.nim >out 2>&1 && [ ! -s out ]
}
check 'one script has no summary' is_silent
for option in --eeprom --vcd --tones --gdb; do
    check "$option is for one script" gives 2 "$option is for one" "$nimsim" $option 1234 fresh.nim moves.nim
done

protects_them_all() {
    for i in $(seq 20); do echo 'screenshot script20' >"script$i"; done
    gives 2 '0 passed' "$nimsim" script* && [ "$(grep -c 'which is the script' said)" = 20 ]
}
check 'no script writes over another' protects_them_all

# ---- JUnit ----

# xml FILE XPATH WANTED
xml() {
    found=$(xmllint --xpath "string($2)" "$1") && echo "$2 is $found" && [ "$found" = "$3" ]
}

reports() {
    "$nimsim" --lcd i2c --junit a.xml fresh.nim fails.nim bad.nim
    [ $? = 2 ] && xml a.xml 'concat(//@tests, //@failures, //@errors, //@skipped)' 3110 &&
        xml a.xml '//testcase[1]/@classname' 'nimsim --lcd i2c' &&
        xml a.xml 'count(//testcase[@name="fresh.nim"]/*)' 0 &&
        xml a.xml '//testcase[@name="fails.nim"]/@line' 3 &&
        xml a.xml '//failure/@message' 'expected row 2 to be "2@@@@@@ 6"' &&
        xml a.xml 'contains(//failure, "> expect-row 2 2@@@@@@ 6")' true &&
        xml a.xml 'contains(//failure, "|2●●●●●●●    6●●●●●●●|")' true &&
        xml a.xml 'starts-with(//testcase[3]/error, "bad.nim:1: there is no command")' true
}
check 'a test case for each script, with the failing line and the LCD' reports

keeps_text() {
    name=$(printf 'a<b>&amp;"c'\''\t]]>\n\r é.nim')
    echo 'expect </failure>&lt;]]><!--' >"$name"
    "$nimsim" --junit a.xml "$name"
    [ $? = 1 ] && xml a.xml //testcase/@name "$name" && xml a.xml 'count(//*)' 4 &&
        xml a.xml //@message 'expected "</failure>&lt;]]><!--"' &&
        xml a.xml 'starts-with(//failure, //testcase/@name)' true
}
check 'text stays text' keeps_text

# A control character, Latin-1, half a surrogate pair, U+FFFE, and a character cut short.
replaces_bytes() {
    "$nimsim" --junit a.xml "$(printf 'a\001b\351c\355\240\200d\357\277\276e\342\227')"
    xml a.xml //testcase/@name 'a�b�c���d�e��'
}
check 'what XML cannot hold is replaced' replaces_bytes

reports_a_rule() {
    "$nimsim" --junit a.xml --board handheld --image alone.hex fresh.nim
    [ $? = 1 ] && xml a.xml 'contains(//failure/@message, "unpowered LCD")' true
}
check "a rule that is broken before the script's first line" reports_a_rule

is_interrupted() {
    { echo show && yes 'hold 5 60000' | head -n 9000; } >long.nim
    rm -f out
    "$nimsim" --junit a.xml fresh.nim long.nim moves.nim >out 2>&1 &
    for _ in $(seq 600); do
        grep -qs '^|' out && break
        sleep 0.05
    done
    kill $!
    wait $!
    [ $? = 2 ] && grep '1 passed, 0 failed, 1 could not be run, 1 skipped$' out &&
        xml a.xml '//testcase[skipped]/@name' moves.nim
}
check 'a signal skips the rest, and the report is still written' is_interrupted

echo 'press 1' >unnamed
for option in --junit --coverage; do
    check "$option with its name forgotten" gives 2 'name missing' "$nimsim" $option moves.nim fresh.nim
    check "$option likewise, whatever the script is called" gives 2 'name missing' "$nimsim" $option unnamed fresh.nim
    check "$option to a full disc" gives 2 'No space' "$nimsim" $option /dev/full fresh.nim
done
check 'and those scripts are whole' "$nimsim" moves.nim unnamed
check 'both to one file' gives 2 'is the JUnit report' "$nimsim" --junit both --coverage both fresh.nim
check '--junit with no script' gives 2 'needs a script' "$nimsim" --junit a.xml

# ---- Coverage ----

# runs FILE TEXT: the count of the first line of that source that has the text.
runs() {
    number=$(grep -n -F -m 1 -e "$2" "$1" | cut -d : -f 1)
    awk -F '[:,]' -v file="SF:$1" -v line="$number" '
        /^SF:/ { mine = $0 == file } mine && $1 == "DA" && $2 == line { print $3 }' a.info
}

counts_the_firmware() {
    rules=$(realpath "$top/firmware/game/rules.c")
    "$nimsim" --coverage a.info fresh.nim && [ "$(runs "$rules" '] - move.count')" = 0 ] &&
        "$nimsim" --coverage a.info moves.nim && once=$(runs "$rules" '] - move.count') && [ "$once" -gt 0 ] &&
        "$nimsim" --coverage a.info moves.nim fresh.nim moves.nim &&
        [ "$(runs "$rules" '] - move.count')" = $((2 * once)) ]
}
check "the real image's lines are counted, over all the scripts" counts_the_firmware

has_every_screen() {
    for screen in "$top"/firmware/screens/*.c; do
        grep -A 1 -x -F "SF:$(realpath "$screen")" a.info | grep -q '^DA' || { echo "no $screen"; return 1; }
    done
}
check 'wherever the link has put its functions' has_every_screen

# strlen() has no lines of its own, and follows the last line in the image.
cat >loop.c <<'END'
#include <string.h>
volatile unsigned count, share;
char word[] = "word";
int main(void) {
    do {
        share = 1000 / ++count + strlen(word);
    } while (count != 25);
    if (count == 0)
        share = 7;
    __asm__ volatile("ret");
    __builtin_unreachable();
}
END
counts_exactly() {
    avr-gcc -mmcu=atmega328p -Os -fno-builtin "$1" "$(realpath loop.c)" -o loop.elf || return
    "$nimsim" --coverage a.info --image loop.elf fresh.nim
    cat a.info
    loop=$(realpath loop.c)
    [ "$(runs "$loop" 1000) $(runs "$loop" '== 0') $(runs "$loop" '= 7') $(runs "$loop" ret)" = '25 1 0 1' ] &&
        [ "$(sed -n '/loop.c$/,/^end/{ s/^L[FH]://p; }' a.info | tr '\n' ' ')" = \
            "$(sed -n '/loop.c$/,/^end/p' a.info | awk -F , '/^DA/ { n++; hit += $2 > 0 } END { print n, hit, "" }')" ]
}
check "the counts are exact, from the compiler's usual debug information" counts_exactly -g
check 'and from DWARF' counts_exactly -gdwarf-2

avr-gcc -mmcu=atmega328p -Os -s loop.c -o bare.elf
check 'no debug information' gives 2 'no debug information' "$nimsim" --coverage a.info --image bare.elf fresh.nim
check 'no ELF file' gives 2 'needs the .* .elf' "$nimsim" --coverage a.info --image alone.hex fresh.nim
check 'no binutils' gives 2 'cannot run avr-objdump' env PATH=/absent "$nimsim" --coverage a.info fresh.nim
