#!/bin/sh
# make flash and make fuses. The real avrdude talks to the real bootloaders, over a pty of our own.
. tests/shell/tap.sh

bootloaders=/usr/share/arduino/hardware/arduino/avr/bootloaders
old_nano=$bootloaders/atmega/ATmegaBOOT_168_atmega328.hex
mkdir "$scratch/dev" "$scratch/bin"
export DEVICE_FOLDER="$scratch/dev"

# Debian's own Optiboot hex overruns the flash. Built without the LED's flashes, it fits.
build_optiboot() {
    printf '#include <avr/io.h>\n#undef SIGNATURE_2\n#define SIGNATURE_2 %s\n' "$2" >"$scratch/chip.h"
    avr-gcc -w -mmcu=atmega328p -Os -fno-inline-small-functions -fno-split-wide-types -mrelax \
        -DF_CPU=16000000L -DBAUD_RATE=115200 -DLED_START_FLASHES=0 -include "$scratch/chip.h" \
        -nostartfiles -nostdlib -Wl,--section-start=.text=0x7e00,--section-start=.version=0x7ffe \
        "$bootloaders/optiboot/optiboot.c" -o "$scratch/boot.elf" &&
        avr-objcopy -O ihex -j .text -j .version "$scratch/boot.elf" "$scratch/$1.hex"
}
build_optiboot optiboot 0x0F
build_optiboot optiboot-328pb 0x16
build_optiboot optiboot-328 0x14
head -c 1024 /dev/zero | tr '\0' '\377' >"$scratch/blank.eeprom"

# The board starts with the image for the other backpack, so its LCD is blank unless the write took.
flash_board() {
    "$BUILD/tests/bootloader_rig" "$1" "$BUILD/uno-mjkdz/nim.hex" "$2" make flash
}

check 'Optiboot: the menu comes up' \
    gives 0 'LCD |1 NIM 2K' flash_board "$scratch/optiboot.hex" "$scratch/blank.eeprom"
check 'and it says so' grep -q '^Written and verified' "$scratch/said"
check 'Optiboot: a saved game survives' \
    gives 0 'LCD |WILLIAM ROW?' flash_board "$scratch/optiboot.hex" tests/data/format-1.eeprom
check 'the old bootloader: the menu comes up' \
    gives 0 'LCD |1 NIM 2K' flash_board "$old_nano" "$scratch/blank.eeprom"
check 'the old bootloader: a saved game survives' \
    gives 0 'LCD |WILLIAM ROW?' flash_board "$old_nano" tests/data/format-1.eeprom
check 'an ATmega328PB' \
    gives 0 'LCD |1 NIM 2K' flash_board "$scratch/optiboot-328pb.hex" "$scratch/blank.eeprom"
check 'any other chip is refused, not forced' \
    gives 2 'Check that its chip is' flash_board "$scratch/optiboot-328.hex" "$scratch/blank.eeprom"

# We have no Urboot, but urclock also speaks to Optiboot, if it is told its size and to be patient.
by_urclock() {
    PROGRAMMER=urclock AVRDUDE_FLAGS='-xstrict -xbootsize=512' \
        flash_board "$scratch/optiboot.hex" tests/data/format-1.eeprom
}
check 'urclock: written, and a saved game survives' gives 0 'LCD |WILLIAM ROW?' by_urclock

unplugged_after() {
    UNPLUG_AFTER=$1 flash_board "$scratch/optiboot.hex" "$scratch/blank.eeprom"
}
check 'unplugged before the first write' gives 2 'Nothing was written, so it is as it was' unplugged_after 12
check 'unplugged while writing' gives 2 'not written whole' unplugged_after 300
check 'and it says why' grep -q 'was unplugged' "$scratch/said"
check 'unplugged after the last write' gives 2 'The board should play' unplugged_after 5000
check 'and it does play' grep -q 'LCD |1 NIM 2K' "$scratch/said"

# Arduino's own avrdude 6.3 has no such part.
without_328pb() {
    sed 's/"m328pb"/"absent"/; s/"ATmega328PB"/"Absent"/' /etc/avrdude.conf >"$scratch/avrdude.conf"
    AVRDUDE_FLAGS="-C $scratch/avrdude.conf" flash_board "$scratch/optiboot-328pb.hex" "$scratch/blank.eeprom"
}
check 'an ATmega328PB that avrdude does not know' gives 0 'LCD |1 NIM 2K' without_328pb
check 'it was given a description' grep -q 'given a description' "$scratch/said"
check "and avrdude's progress was shown" grep -q 'Writing | #* | 100%' "$scratch/said"

: >"$scratch/silent"
check 'a port that never opens' gives 2 'could not be opened' make flash PORT="$scratch/silent"
check 'a sandbox is named' grep -q 'sandbox' "$scratch/said"
check 'no such port' gives 2 'There is no' make flash PORT="$scratch/absent"
check 'no board' gives 2 'No board found' make flash
check 'brltty is named' gives 2 'remove brltty' make flash
check 'also for a port that has vanished' gives 2 'remove brltty' make flash PORT="$scratch/absent"
check 'a bad flag is not blamed on the board' \
    gives 2 'for the reason above' make flash PORT="$scratch/silent" AVRDUDE_FLAGS=-Z

without_permission() {
    chmod 0 "$scratch/silent"
    chmod 755 "$scratch"
    cp board/flash.sh "$scratch/"
    [ "$(id -u)" -ne 0 ] || set -- setpriv --reuid=65534 --regid=65534 --clear-groups
    "$@" env BOARD=uno PORT="$scratch/silent" sh "$scratch/flash.sh" image nim.hex
}
check 'no permission' gives 1 'usermod -aG dialout' without_permission

# From here on avrdude is a stand-in that notes how it was called: there is no programmer to talk to.
# Given REPLY, it says that and fails, on as many calls as FAILURES allows. Else it says SUCCESS.
cat >"$scratch/bin/avrdude" <<END
#!/bin/sh
echo "\$*" >>"$scratch/calls"
if [ -n "\${REPLY:-}" ] && [ "\$(wc -l <"$scratch/calls")" -le "\${FAILURES:-99}" ]; then
    printf '%b\\n' "\$REPLY" >&2
    exit 1
fi
echo "\${SUCCESS:-}"
END
chmod +x "$scratch/bin/avrdude"
PATH=$scratch/bin:$PATH

calls() {
    : >"$scratch/calls"
    make "$@" && cat "$scratch/calls"
}

refuses() {
    words=$1
    shift
    gives 2 "$words" calls "$@" && [ ! -s "$scratch/calls" ]
}

on_android() {
    mkdir "$scratch/android"
    printf '#!/bin/sh\necho Android\n' >"$scratch/android/uname"
    chmod +x "$scratch/android/uname"
    PATH=$scratch/android:$PATH BOARD=uno board/flash.sh image nim.hex
}
check 'Android is not blamed on the cable' gives 1 'Use a computer' on_android

: >"$scratch/dev/ttyCH341USB0"
check "the port of WCH's own driver is found" gives 0 '-P .*ttyCH341USB0 ' calls flash
mv "$scratch/dev/ttyCH341USB0" "$scratch/dev/ttyUSB3"
check 'the one port is found' gives 0 '-P .*ttyUSB3 -b 115200' calls flash
check "the user's flags come last" gives 0 '^-p .*nim.hex:i -v -b 19200$' calls flash AVRDUDE_FLAGS='-v -b 19200'
check 'no more is claimed than avrdude said' gives 0 'did not say' calls flash
check 'urclock is a bootloader' \
    gives 0 '^-p m328p -c urclock -P .*ttyUSB3 -b 115200 -x nometadata -D -U flash' calls flash PROGRAMMER=urclock

# succeeds_saying WORDS MAKE_ARGUMENT...
succeeds_saying() {
    export SUCCESS="$1"
    shift
    gives 0 '^Written and verified' calls "$@"
}
check 'avrdude 8: a fuse is written' \
    succeeds_saying 'Writing 1 byte (0xE2) to lfuse, 1 byte written, 1 verified' fuses BOARD=handheld PROGRAMMER=usbasp

opens_late() {
    export REPLY='OS error: cannot open port x: Device or resource busy' FAILURES=1
    succeeds_saying '924 bytes of flash verified' flash && [ "$(grep -c 115200 "$scratch/calls")" -eq 2 ]
}
check 'a port that opens late is tried again, at the same speed' opens_late

# concludes CALLS PATTERN REPLY: on that reply, it calls avrdude so many times and ends with a match.
concludes() {
    export REPLY="$3"
    gives 2 "$2" calls flash && [ "$(wc -l <"$scratch/calls")" -eq "$1" ]
}
check 'avrdude 6.3: silence' concludes 2 'No answer on' \
    'avrdude: stk500_getsync() attempt 10 of 10: not in sync: resp=0x00'
check 'the ATmega168 is named' grep -q 'ATmega168.*19200' "$scratch/said"
check 'and urclock' grep -q 'PROGRAMMER=urclock' "$scratch/said"
check "WCH's driver 3.8" concludes 3 'install version 3.5' "avrdude: ser_open(): can't set com-state for COM4"
check 'avrdude 6.3: a bad write' concludes 1 'not what was written' \
    'avrdude: Device signature = 0x1e950f (probably m328p)\navrdude: verification error; content mismatch'
check 'avrdude 8: silence' concludes 2 'No answer on' \
    'Error: programmer is not responding\nError: unable to open port x for programmer arduino'
check 'avrdude 8: a bad write' concludes 1 'not what was written' \
    'Writing 924 bytes to flash\nError: flash verification mismatch'
check 'avrdude 8: a cable pulled part way' concludes 1 'not written whole' \
    'Writing 924 bytes to flash\nError: programmer is not responding'
check 'avrdude 8: silence after the last write' concludes 1 'should play' \
    'Writing 924 bytes to flash\nWriting | ## | 100%\nReading | #\nError: programmer is not responding'
check 'avrdude 8: another chip' concludes 1 'Check that its chip is' \
    'Device signature = 1E 95 14 (ATmega328)\nError: expected signature for ATmega328P is 1E 95 0F'
check 'avrdude 8: an ATmega328PB' concludes 2 'The chip is an ATmega328PB' \
    'Device signature = 1E 95 16 (ATmega328PB)\nError: expected signature for ATmega328P is 1E 95 0F'

# flash_with_byte_at RECORD: no board answers, so both speeds are wanted.
flash_with_byte_at() {
    printf '%s\n:00000001FF\n' "$1" >"$scratch/large.hex"
    : >"$scratch/calls"
    BOARD=uno REPLY='not in sync' board/flash.sh image "$scratch/large.hex" 2>&1 | grep -o 'overrun\|No answer' |
        tr '\n' ' '
    wc -l <"$scratch/calls"
}
check 'an image that just fits' gives 0 '^No answer 2$' flash_with_byte_at :0177FF000089
check 'one past 0x7800 is sent at neither speed' gives 0 '^overrun 0$' flash_with_byte_at :017800000087
check 'nor one that reaches Optiboot' gives 0 '^overrun 0$' flash_with_byte_at :017E00000081
check 'nor a record that only ends there, in lower case' gives 0 '^overrun 0$' flash_with_byte_at :0277ff00000088

: >"$scratch/dev/ttyACM0"
check 'two ports are listed' refuses '/ttyUSB3$' flash
check 'ISP on an Uno asks first' refuses 'ERASE_BOOTLOADER=yes' flash PROGRAMMER=usbasp
check 'so it does under a shield' refuses 'ERASE_BOOTLOADER=yes' flash PROGRAMMER=usbasp BOARD=shield
check 'ISP on an Uno' \
    gives 0 '^-p m328p -c usbasp -U flash:w:.*uno/nim.hex:i$' calls flash PROGRAMMER=usbasp ERASE_BOOTLOADER=yes
check 'the handheld needs a programmer' refuses 'PROGRAMMER=usbasp' flash BOARD=handheld
check 'and urclock is none' refuses 'has no bootloader' flash BOARD=handheld PROGRAMMER=urclock
check 'ISP on the handheld' \
    gives 0 '-B 8 -U flash:w:.*handheld/nim.hex:i$' calls flash BOARD=handheld PROGRAMMER=usbasp
check 'the fuses' gives 0 '-B 8 -U hfuse:w:0xd1:m -U efuse:w:0xfd:m -U lfuse:w:0xe2:m$' \
    calls fuses BOARD=handheld PROGRAMMER=usbasp
check "a warning of the USBasp's 5 V" gives 0 'stay at 5 V' calls fuses BOARD=handheld PROGRAMMER=usbasp
for programmer in stk500v1 avrisp arduino_as_isp; do
    check "no -B for $programmer" gives 0 "^-p m328p -c $programmer -P x -U flash" \
        calls flash BOARD=handheld PROGRAMMER=$programmer PORT=x
done
check 'no fuses for the uno' refuses 'handheld only' fuses PROGRAMMER=usbasp ERASE_BOOTLOADER=yes

compile_fuses_with() {
    sed "s/^#define HIGH_FUSE (/&$1 \& /" board/handheld/fuses/fuses.c |
        avr-gcc -mmcu=atmega328p -std=gnu11 -fsyntax-only -x c -
}
check 'fuses that lock out ISP do not compile' gives 1 'needs the reset pin' compile_fuses_with FUSE_RSTDISBL
