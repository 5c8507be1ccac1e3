#!/bin/sh
# Usage: flash.sh image FILE.hex | flash.sh fuses FILE.bin
# Behind `make flash` and `make fuses`, which pass BOARD, PORT, PROGRAMMER, ERASE_BOOTLOADER and
# AVRDUDE_FLAGS. The signature check is never overridden.
set -eu

what=$1
file=$2
programmer=${PROGRAMMER:-arduino}
flags=${AVRDUDE_FLAGS:-}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 1' HUP INT TERM

stop() {
    printf '%s\n' "$@" >&2
    exit 1
}

# Once its port has gone, avrdude 7.1 reads from it for ever.
end_avrdude_if_unplugged() {
    while sleep 1 && [ -d "$scratch" ]; do
        [ -e "$PORT" ] || [ ! -s "$scratch/pid" ] || kill "$(cat "$scratch/pid")" || :
    done
}

# The user's flags come last, so that they win. avrdude's progress is shown, and kept for `said`.
run_avrdude() {
    # shellcheck disable=SC2086 # the flags are several words
    set -- avrdude "$@" $flags
    echo "$*"
    rm -f "$scratch/succeeded"
    # shellcheck disable=SC2016 # $$ is the inner shell, which becomes avrdude
    { sh -c 'echo $$ >"$0" && exec "$@"' "$scratch/pid" "$@" </dev/null 2>&1 && : >"$scratch/succeeded"; } |
        tee "$scratch/said"
    rm -f "$scratch/pid"
    [ -e "$scratch/succeeded" ] && ! said '^usage:' # given a bad option, avrdude 7.1 ends with 0
}

# Each pattern given to this must suit the words of avrdude 6.3, 7 and 8.
said() {
    grep -Eqi "$1" "$scratch/said"
}

# Many clones carry an ATmega328PB, which runs the same image but has its own signature.
write_image() {
    set -- "$@" -U "flash:w:$file:i"
    run_avrdude -p m328p "$@" && return
    said 'signature.*1e ?95 ?16|connected part ATmega328PB' || return
    echo "The chip is an ATmega328PB."
    run_avrdude -p m328pb "$@" && return
    said 'part "?m328pb"? not found' || return
    echo "This avrdude does not know that chip, so it is given a description."
    echo 'part parent "m328p" id = "m328pb"; desc = "ATmega328PB"; signature = 0x1e 0x95 0x16; ;' \
        >"$scratch/m328pb.conf"
    run_avrdude -C "+$scratch/m328pb.conf" -p m328pb "$@"
}

no_port() {
    [ "$(uname -o 2>/dev/null)" != Android ] || stop "Android gives no USB serial port. Use a computer."
    stop "$@" "If a clone's port never appears, or vanishes at once, the braille service brltty may have" \
        "taken its CH340 chip. Unless you use a braille display: sudo apt remove brltty"
}

find_port() {
    devices=${DEVICE_FOLDER:-/dev}
    set --
    # WCH's own drivers give names such as ttyCH341USB0 and ttyCH343USB0.
    for port in "$devices"/ttyACM* "$devices"/ttyUSB* "$devices"/ttyCH*USB* "$devices"/cu.*usb*; do
        [ ! -e "$port" ] || set -- "$@" "$port"
    done
    [ $# -ne 0 ] || no_port "No board found. Plug it in with a cable that carries data, not only power," \
        "or name its port: make flash PORT=/dev/ttyACM0"
    [ $# -eq 1 ] || stop "More than one port could be the board:" "$@" "Choose one: make flash PORT=$1"
    PORT=$1
}

# An Uno leaves more room than this, but a new Nano answers just as an Uno does and resets to 0x7800.
check_size() {
    sed -n 's/^:\(..\)\(....\)00.*/0x\1 0x\2/p' "$file" | while read -r length address; do
        [ $((address + length)) -le $((0x7800)) ] || exit
    done || stop "This image would overrun the 30,720 bytes that a Nano's bootloader leaves, so it was not written." \
        "Your compiler may make larger code: use the image in board/ready, as docs/flashing.md says."
}

met_silence() {
    said 'in sync|not responding|initialization failed'
}

# avrdude 8 also says "unable to open port" of a board that is silent.
port_stayed_shut() {
    ! met_silence && said 'ser_open|com-state|open (device|port|programmer)'
}

# Some drivers hold on to a port for a moment after it is closed.
write_when_port_opens() {
    for wait in 1 1 0; do
        write_image "$@" && return
        port_stayed_shut || return
        sleep $wait
    done
    [ -e "$PORT" ] || return
    stop "$PORT could not be opened, so nothing was written. Close any serial monitor. A sandbox, such" \
        "as a snap or a container, may keep avrdude from the port. On Windows, \"can't set com-state\"" \
        "comes from version 3.8 of WCH's CH340 driver: install version 3.5."
}

# Says what state a failure has left the board in. It returns only if the board never answered.
stop_if_it_answered() {
    again="Try again with another cable, and with all wires off D0, D1 and RESET."
    [ -e "$PORT" ] || again="The board was unplugged. Plug it back in and try again."
    sed -n '/[Ww]riting/,$p' "$scratch/said" >"$scratch/since_writing"
    if said 'expected signature|invalid device signature|differs in signature'; then
        stop "The board answered, but nothing was written. Check that its chip is an ATmega328P" \
            "or 328PB."
    elif said 'mismatch'; then
        stop "What was read back is not what was written, so the board may not play." "$again"
    elif grep -Eq 'verifying|Reading \|' "$scratch/since_writing"; then
        stop "The whole image was written, but could not be checked. The board should play." "$again"
    elif [ -s "$scratch/since_writing" ]; then
        stop "The image was not written whole. The board is not harmed, but may not play until it is." \
            "$again"
    elif [ ! -e "$PORT" ] || { said 'device signature|device initialized' && met_silence; }; then
        stop "The board stopped answering. Nothing was written, so it is as it was." "$again"
    elif ! met_silence; then
        stop "avrdude stopped, for the reason above."
    fi
}

through_bootloader() {
    [ -n "${PORT:-}" ] || find_port
    [ -e "$PORT" ] || no_port "There is no $PORT. Plug the board in, or leave PORT out to have it found."
    if [ ! -r "$PORT" ] || [ ! -w "$PORT" ]; then
        stop "You have no permission to use $PORT. Join its group, then log out and in again:" \
            "    sudo usermod -aG dialout \"\$USER\""
    fi
    check_size
    end_avrdude_if_unplugged >/dev/null 2>&1 &
    case $programmer in
    urclock) option=nometadata other='An Arduino as it is sold needs no PROGRAMMER.' ;;
    *) option=attempts=2 other="MiniCore's bootloader, Urboot, needs PROGRAMMER=urclock." ;;
    esac
    bauds='115200 57600' # Optiboot first, then the old Nano's bootloader
    case " $flags" in *' -b'*) bauds=115200 ;; esac # the user's speed overrides both
    for baud in $bauds; do
        write_when_port_opens -c "$programmer" -P "$PORT" -b "$baud" -x "$option" -D && return
        stop_if_it_answered
        echo "Nothing answered at that speed."
    done
    stop "No answer on $PORT, so nothing was written. Close any serial monitor, take all wires off D0," \
        "D1 and RESET, and check that this port is the board. Then read the marking on its chip:" \
        "a Nano with an ATmega168 answers only at 19200 baud, and is too small for this game." \
        "$other" "A chip with no bootloader needs PROGRAMMER=usbasp."
}

write_fuses() {
    # shellcheck disable=SC2046 # one word for each byte
    set -- $(od -An -tx1 "$file") "$@"
    low=$1 high=$2 extended=$3
    shift 3
    echo "Fuses: low 0x$low, high 0x$high, extended 0x$extended."
    run_avrdude -p m328p "$@" -U "hfuse:w:0x$high:m" -U "efuse:w:0x$extended:m" -U "lfuse:w:0x$low:m"
}

through_isp() {
    if [ "$BOARD" != handheld ] && [ "${ERASE_BOOTLOADER:-}" != yes ]; then
        stop "Writing by ISP erases the board's bootloader and its saved games. After that it can be" \
            "flashed only by ISP. To go on, add ERASE_BOOTLOADER=yes."
    fi
    set -- -c "$programmer"
    [ -z "${PORT:-}" ] || set -- "$@" -P "$PORT"
    # A new chip runs at 1 MHz, and the ISP clock must be under a quarter of that: -B 8 asks for
    # 125 kHz. An Arduino as ISP is slow enough as it is, and with avrdude 7.3 and 8.0 -B breaks it.
    case $BOARD/$programmer in
    uno/* | shield/* | */stk500v1 | */avrisp | */arduino_as_isp) ;;
    *) set -- "$@" -B 8 ;;
    esac
    case $BOARD/$programmer in
    handheld/usbasp*)
        echo "Warning: this board takes 3.3 V signals. A common USBasp's stay at 5 V even with its" \
            "jumper at 3.3 V." >&2
        ;;
    esac
    "write_$what" "$@" || stop "That failed. Check that the programmer is plugged in and yours" \
        "to use, that the chip has power, and that pin 1 of the ISP lead is on pin 1 of the header."
}

if [ "$what" = fuses ] && [ "$BOARD" != handheld ]; then
    stop "These fuses are for BOARD=handheld only. On an Uno or Nano they would cut out the" \
        "crystal and the bootloader."
fi
case $BOARD/$programmer in
handheld/arduino | handheld/urclock)
    stop "The handheld has no bootloader. Name an ISP programmer, such as PROGRAMMER=usbasp."
    ;;
*/arduino | */urclock) through_bootloader ;;
*) through_isp ;;
esac
if said 'bytes? (of .*|written, [1-9][0-9]*) verified'; then
    echo "Written and verified."
else
    echo "avrdude found no fault, but did not say that it wrote and verified anything."
fi
