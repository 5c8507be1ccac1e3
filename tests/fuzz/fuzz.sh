#!/bin/sh
# tests/fuzz/fuzz.sh TARGET [SECONDS]: fuzzes hex, elf, script or program (see targets.h), with
# sanitizers. Given a time, it uses clang's libFuzzer. Otherwise it makes a short seeded run.
set -eu

export FUZZ_TARGET="$1"
seconds=${2-}
folder=${BUILD:-build}/fuzz
samples=$folder/$FUZZ_TARGET
mkdir -p "$samples"

# compile PROGRAM COMPILER [ARGUMENT]...
compile() {
    program=$1
    shift
    [ -x "$program" ] && [ -z "$(find sim tests/fuzz -name '*.[ch]' -newer "$program")" ] && return
    # shellcheck disable=SC2046 # a word for each file
    "$@" -g -std=gnu11 -D_GNU_SOURCE -DVERSION='""' -Isim -Ifirmware -Iboard -Itests \
        -DLCD_20X4 -I"${BUILD:-build}/text-20x4" \
        -isystem "${SIMAVR_INCLUDE:-/usr/include/simavr}" \
        -fsanitize=address,undefined -fno-sanitize-recover=all tests/fuzz/targets.c \
        $(find sim -name web -prune -o -name '*.c' ! -name main.c ! -name pinmap.c -print) \
        -lsimavr -lelf -lncursesw -lpng -lm -o "$program"
}

# A small program with a function, a variable and some work for the peripherals.
avr-gcc -mmcu=atmega328p -Os -nostartfiles -x c - -o "$folder/sample.elf" <<'END'
#include <avr/io.h>
volatile char count = 1;
int main(void) {
    TCCR0B = TCCR1B = TCCR2B = 1, OCR1A = 9, UBRR0L = 1, UCSR0B = 8, SPCR = 0x50, TWBR = 72;
    for (;;) UDR0 = SPDR = TCCR0A = TCCR2A = TCNT1L = ACSR = EICRA = count++, TWCR = 0xA4;
}
END
case $FUZZ_TARGET in
hex) avr-objcopy -O ihex --change-addresses 16 --set-start 2 "$folder/sample.elf" "$folder/sample.hex" &&
    { echo :020000040000FA && cat "$folder/sample.hex"; } >"$samples/sample" ;;
elf) cp "$folder/sample.elf" "$samples/sample" ;;
script) cp tests/fuzz/sample.nim "$samples/sample" ;;
*) avr-objcopy -O binary -j .text "$folder/sample.elf" "$samples/sample" ;;
esac

# simavr never frees its signals' names.
[ "$FUZZ_TARGET" != program ] || export ASAN_OPTIONS=detect_leaks=0

if [ -n "$seconds" ]; then
    compile "$folder/guided" clang -O1 -fsanitize=fuzzer
    "$folder/guided" -max_total_time="$seconds" -timeout=10 -artifact_prefix="$folder/" "$samples"
else
    compile "$folder/blind" "${CC:-cc}" tests/fuzz/mutate.c
    "$folder/blind" 1500 "$samples/sample"
fi
