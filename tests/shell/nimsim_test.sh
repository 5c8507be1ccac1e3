#!/bin/sh
# nimsim's command line, and scripts as people type them.
. tests/shell/tap.sh

hex=$(realpath "$BUILD/uno/nim.hex")
elf=$(realpath "$BUILD/uno/nim.elf")
cd "$scratch" || exit

# run 'printf format' OPTION...
run() {
    # shellcheck disable=SC2059 # the script is the format
    printf "$1" >s.nim
    shift
    "$nimsim" "$@" s.nim
}

check 'help' gives 0 'screenshot FILE.png' "$nimsim" --help
check 'version' gives 0 '^nimsim [0-9.]*$' "$nimsim" --version
check 'a byte-order mark, CRLF, spaces, case and no last newline' gives 0 'NAME-PLAYER 1' \
    run '\357\273\277  PRESS\t1 # \r\n\r\n  # note\r\nExpect   name-player  1? \r\nShow'
check 'lone CRs, no-break spaces and curly quotes' gives 0 NIM run 'expect\302\240“2K  2”\rshow\r'
check 'a failure names its file and line' gives 1 '^s.nim:3: expected "NOPE"' run 'wait 1\r\n\r\nexpect NOPE'
check 'and shows the LCD' gives 1 '^|3 CUSTOM' run 'expect NOPE'
for unmet in 'expect-not NIM' 'expect-row 1 NIM' 'expect "2K 2"' 'await 50 NOPE' 'expect-off' 'expect-same' \
    'expect-backlight off' 'expect-tone 1234' 'expect-silence' 'down 1\nexpect-still 50'; do
    check "unmet: ${unmet#*\\n}" gives 1 'expect' run "$unmet"
done

bad_script() {
    check "bad script: $1" gives 2 "s.nim.*$1" run "$2"
}
bad_script ":2: there is no command 'prses'" 'show\nprses 1'
bad_script 'keypad lacks' 'press 1E'
bad_script 'too little' 'wait'
bad_script 'too much' 'wait 5 ms'
bad_script "'-1' is not" 'wait -1'
bad_script "'1.5' is not" 'wait 1.5'
bad_script 'from 0 to 3600000' 'wait 3600001'
bad_script "'99999999999999999999999' is not" 'wait 99999999999999999999999'
bad_script 'longer than 250' 'expect %0244d'
bad_script 'UTF-8' '\377\376s\0h\0'
bad_script 'once each' 'ribbon 11345678'
bad_script 'needs --lcd i2c' 'sda-low 5'
bad_script 'needs --board handheld' 'battery 3000'
bad_script 'a 4x3 has only' 'keypad 4x3\npress 1A'
bad_script 'the free pin' 'keypad 4x3\nribbon 87654321'
bad_script 'from 1 to 7' 'keypad 4x3\ncut-wire 8'
bad_script 'not 4x4 or 4x3' 'keypad 3x4'
bad_script 'not an I2C address' 'i2c-device 0x78 ones'
bad_script 'not mcp23017, ' 'i2c-device 0x20 toaster'
bad_script 'from 0 to 1023' 'worn-cell 0x400 0 0'
bad_script 'from 0 to 7' 'worn-cell 0 8 0'
bad_script 'no commands' '# nothing\n'
bad_script 'cannot write' 'screenshot absent/a.png'
check "a stranger at the backpack's address" gives 2 'backpack is at 27' run 'i2c-device 27 ones' --lcd i2c
check 'a stranger on the handheld' gives 2 'needs --board uno' run 'i2c-device 27 ones' --board handheld
check 'a 4x3 keypad' run 'press 1###\nexpect ROW?\nkeypad 4x4\npress D\nexpect-not ROW?' --keypad 4x3
check 'rows too slow to read' run 'row-rise 10000\npress 1###\nexpect-not ROW?'
check 'a leak that drains the gauge' run 'gauge-leak -1000\nwait 2000\npower-cycle\nwait 9000\nexpect-off' --board handheld
check 'the longest line and wait' run 'expect-not %0239d\nwait 3600000\nexpect-off'
for text in '1 NIM # gone' "'1 NIM'" '“1 NIM” # gone' "‘1 NIM’" '1 NIM // gone'; do
    check "a warning for expect-not $text" gives 0 '^s.nim:2: warning: .* part of the text' run "\nexpect-not $text"
done
check 'a warning once such an expect has failed' gives 1 'warning: .* comment' run 'expect NIM # here'
check 'a warning for a comment that could be keys' gives 0 'warning: .* pressed' run 'press 1 # bad'

is_quiet() {
    run 'expect-not "NIM # gone"\nexpect-not # OK\npress 1 # #' 2>warnings && [ ! -s warnings ]
}
check 'no warning where # is meant' is_quiet
check 'no script' gives 2 'cannot read the script' "$nimsim" absent.nim
check 'no terminal' gives 2 'needs a terminal' "$nimsim"

for option in --frob -x --board=mega --lcd=oled --address=0x30 --seed=x --size=8x1 --controller=z80 \
    --keypad=5x5 --gdb=0 --image=; do
    check "bad option: $option" gives 2 "${option%%=*}" run show "$option"
done

head -n 20 "$hex" >short.hex
sed '3s/^:10/:11/' "$hex" >damaged.hex
cp "$hex" alone.hex
check 'no image' gives 2 'cannot read the image' run show --image absent.hex
check 'an image cut short' gives 2 'cut short' run show --image short.hex
check 'a damaged image' gives 2 'damaged.hex:3' run show --image damaged.hex
check 'an ELF file for another machine' gives 2 'not an ELF file for' run show --image "$nimsim"
check 'a hex file by itself' gives 0 'NIM 2K' run show --image alone.hex
check 'an ELF file' gives 0 'NIM 2K' run show --image "$elf"
check 'an image for another board' gives 1 'unpowered LCD' run show --board handheld --image "$hex"

check 'no 16x2 handheld' gives 2 'only the 20x4' run show --board handheld --size 16x2
check 'a 16x2 has two rows' gives 2 'from 1 to 2' run 'expect-row 3 NIM' --size 16x2

is_16x2() {
    gives 0 '^+-\{16\}+$' run 'show\nscreenshot a.png' --size 16x2 --image "$hex" &&
        [ "$(grep -c '^|.\{16\}|$' said)" = 2 ] &&
        [ "$(od -An -tx1 -j16 -N8 a.png)" = ' 00 00 01 98 00 00 00 60' ]
}
check 'a 16x2 is shown at its size' is_16x2

# A program that draws a 1, with the cursor on it, and a cell of three dots.
avr-gcc -mmcu=atmega328p -Os -DF_CPU=16000000 -x c - -o dots.elf <<'END'
#include <avr/io.h>
#include <util/delay.h>
static void send(const char *nibbles, char rs) {
    for (; *nibbles != 0; nibbles++) {
        _delay_ms(5);
        PORTC = *nibbles <= '9' ? *nibbles - '0' : *nibbles - 'A' + 10;
        PORTB = rs << PB4, PORTB |= 1 << PB3, _delay_us(1), PORTB = rs << PB4;
    }
}
int main(void) {
    DDRB = 1 << PB4 | 1 << PB3, DDRC = 0x0F, _delay_ms(50);
    send("33322850", 0), send("1B00180000000000", 1), send("80", 0), send("3102", 1), send("800D", 0);
    for (;;) {}
}
END
check 'a cell of dots, as it is shown and as it is typed' gives 0 '^|1③ ' \
    run 'expect-row 1 1{3}\nexpect 1③\nexpect-not {2}\nshow' --size 16x2 --image dots.elf

# Row 2 of NIM 2K is line 4 of the screen: its digit, and an inverse O for each object.
shows_inside() {
    run 'press 1###\nshow-dfile' >before &&
        grep -A1 '^ 4 | 2  o o o o o o o  *| *[0-9]*: 00 1E 00 00 B4 00 B4' before | grep '^   : ^  ^ ^ ^ ^ ^ ^ ^  *:$' && ! grep '\*[0-9A-F]' before &&
        [ "$(sed -n 's/^.*[|+] *[0-9]*://p' before | wc -w) of 793" = "$(grep -o '^[0-9]* of 793' before)" ] &&
        run 'press 1###\nshow-dfile\npress 23\nwait 2000\nshow-dfile' >after &&
        [ "$(grep '^ 4 | 2  o o o o  ' after | grep -o '\*..' | wc -l)" = 3 ]
}
check 'the display file, with what is on the LCD and what has changed' shows_inside

traces_closed_up_row() {
    run 'press 1# 2345678 ##\nexpect 4@@@@@∶\nshow-dfile' >closed &&
        grep -A1 '^ 8 | 4  o' closed | grep '^   : ^  ^ ^ ^ ^ ^ ^ ^  *:$'
}
check 'a closed-up row is traced to its objects' traces_closed_up_row
check 'no display file without symbols' gives 2 'needs the .* .elf' run show-dfile --image alone.hex

wears_out() {
    run 'worn-cell 0x3FF 7 0\nworn-cell 1023 0 0\npower-cycle' --eeprom worn &&
        [ "$(od -An -tx1 -j1023 worn)" = ' 7e' ]
}
check 'worn cells' wears_out

keeps_the_game() {
    run 'press 1###23' --eeprom kept && run 'expect TWO ROW?' --eeprom kept && run 'expect NIM 2K'
}
check 'the EEPROM is kept only on request' keeps_the_game

leaves_wrong_size_alone() {
    echo precious >wrong
    gives 2 '1024 bytes' run 'press 1###' --eeprom wrong && [ "$(cat wrong)" = precious ]
}
check 'an EEPROM file of the wrong size' leaves_wrong_size_alone

writes_its_files() {
    gives 0 'painter_update\|main' run 'press 1\nscreenshot a b.png' --vcd v --tones t --profile &&
        grep -q 'wire 1 j LCD_E' v && [ "$(grep -c '^1j' v)" -gt 280 ] && grep -q '4000 Hz' t &&
        [ "$(od -An -tx1 -j16 -N8 'a b.png')" = ' 00 00 01 f8 00 00 00 a8' ]
}
check 'a screenshot, trace, tones and profile' writes_its_files

# Leaves nimsim, as $!, waiting for gdb on $port.
await_gdb() {
    port=$((20000 + $$ % 10000))
    echo 'expect NIM 2K' >s.nim
    rm -f listening
    timeout -s KILL 60 "$nimsim" --gdb "$port" s.nim 2>listening &
    for _ in $(seq 600); do
        grep -qs "listening on port $port" listening && return
        sleep 0.05
    done
    return 1
}

debugs() {
    await_gdb && timeout 60 avr-gdb -batch -ex "target remote 127.0.0.1:$port" -ex 'break main' -ex continue \
        -ex stepi -ex delete -ex continue "$elf" 2>&1 | grep 'Breakpoint 1, ' && wait $!
}
check 'gdb stops at a breakpoint' debugs

# The kernel lists 127.0.0.1 as 0100007F, and a listening socket's state as 0A.
waits_on_loopback() {
    await_gdb || return
    addresses=$(sed -n "s/.*: \([0-9A-F]*\):$(printf %04X "$port") [0:]* 0A .*/\1/p" /proc/net/tcp)
    gives 2 'in use' "$nimsim" --gdb "$port" s.nim
    second=$?
    kill $!
    wait $!
    [ $? = 2 ] && [ "$addresses" = 0100007F ] && [ $second = 0 ]
}
check 'gdb is awaited on the loopback alone, until a signal comes' waits_on_loopback

# Stands between nimsim and listen(), to name the address of every socket that would listen. None
# really does.
cc -shared -fPIC -x c - -o watch.so <<'END'
#include <arpa/inet.h>
#include <stdio.h>
int listen(int descriptor, int backlog) {
    struct sockaddr_in address;
    getsockname(descriptor, (struct sockaddr *)&address, &(socklen_t){sizeof address});
    fprintf(stderr, "would listen on %s:%d\n", inet_ntoa(address.sin_addr), ntohs(address.sin_port));
    return 0;
}
END
never_listens_widely() {
    port=$((20000 + $$ % 10000))
    rm -f listening
    LD_PRELOAD=$PWD/watch.so "$nimsim" --gdb "$port" s.nim 2>listening &
    for _ in $(seq 600); do
        grep -qs '^nimsim: ' listening && break
        sleep 0.05
    done
    kill -s KILL $!
    cat listening
    [ "$(grep '^would' listening)" = "would listen on 127.0.0.1:$port" ]
}
check 'no other socket listens, even for a moment' never_listens_widely
