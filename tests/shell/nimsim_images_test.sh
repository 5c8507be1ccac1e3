#!/bin/sh
# Images as other tools write them, damaged ones, and programs that run wild.
. tests/shell/tap.sh

cp "$BUILD/uno/nim.hex" "$scratch/good.hex"
cp "$BUILD/uno/nim.elf" "$scratch/good.elf"
cd "$scratch" || exit
echo show >show.nim
"$nimsim" --image good.hex show.nim >good.txt

# ends STATUS PATTERN IMAGE: with one plain line.
ends() {
    gives "$1" "$2" "$nimsim" --image "$3" show.nim && [ "$(wc -l <said)" = 1 ] &&
        ! LC_ALL=C grep '[^ -~]' said
}

# prefixed 'printf format': writes a.hex.
prefixed() {
    # shellcheck disable=SC2059 # the prefix is the format
    { printf "$1" && cat good.hex; } >a.hex
}

runs_the_same() {
    "$nimsim" --image a.hex show.nim | cmp - good.txt
}

for start in ':020000040000FA\n' ':020000020000FC\n' '\357\273\277' '\n \t\n; NIM\n' \
    ':020000040001F9\n:0000000000\n:020000040000FA\n'; do
    prefixed "$start"
    check "a hex file that begins ${start%%\\*}..." runs_the_same
done
tr -d '\n' <good.hex >a.hex
check 'CR endings' runs_the_same
sed 's/^/ /; s/\r$/\t\t/' good.hex | tr A-F a-f >a.hex
check 'small letters, and spaces and tabs at the ends' runs_the_same

# As avrdude's format I has them, where the bytes that are shown may look like anything.
tr -d '\r' <good.hex | sed '$!s|$|   // 00020> ..a.:00000001FF"#;/|' >a.hex
check 'a comment after each record' runs_the_same
tr -d '\r' <good.hex | sed 's/$/;note/; 1s|^|// NIM\n|' >a.hex
check 'or one with a semicolon' runs_the_same
tr -d '\r' <good.hex | sed '2s/$/ 00/' >a.hex
check 'but nothing else after one' ends 2 'a.hex:2: not an Intel hex record' a.hex
tr -d '\r' <good.hex | sed '2s|..$| // &|' >a.hex
check 'and no comment in the middle of one' ends 2 'a.hex:2: not an Intel hex record' a.hex

prefixed ':020000020800F4\n'
check 'a segment beyond flash' ends 2 'a.hex:2: beyond' a.hex
prefixed ':02000004FFFFFC\n:02FFFF00000000\n'
check 'an address that would wrap' ends 2 'a.hex:2: beyond' a.hex
prefixed ':0100000400FB\n'
check 'a short address record' ends 2 'a.hex:1: a damaged address' a.hex
prefixed ':00000006FA\n'
check 'an unknown record' ends 2 'no record of type 6' a.hex
printf ':0000000000\n:00000001FF\n' >a.hex
check 'records with nothing in them' ends 2 'no program' a.hex
printf ':040000000C94FF3F1E\n:0200000207FFF6\n:02000E00D89583\n:00000001FF\n' >a.hex
check "flash's last bytes, by way of a segment" ends 1 'at 0x7ffe, 0x95d8' a.hex

# patched OFFSET 'printf format': writes a.elf. Its first program header is at 52.
patched() {
    cp good.elf a.elf
    # shellcheck disable=SC2059 # the bytes are the format
    printf "$2" | dd of=a.elf bs=1 seek="$1" conv=notrunc 2>/dev/null
}
patched 64 '\360\377\377\377'
check 'a segment whose address wraps' ends 2 'damaged' a.elf
patched 68 '\377\377\377\377'
check 'a segment of endless size' ends 2 'damaged' a.elf
patched 4 '\002'
check 'an ELF file of 64 bits' ends 2 'damaged' a.elf
head -c 300 good.elf >a.elf
check 'an ELF file cut short' ends 2 'damaged' a.elf

# wild NAME PATTERN 'ASSEMBLY', with $ between its instructions.
wild() {
    rm -f wild.elf
    echo "nop \$ $3 \$ rjmp .-2" | tr '$' '\n' |
        avr-gcc -mmcu=atmega328p -nostdlib -x assembler - -o wild.elf
    check "a program that $1" ends 1 "$2" wild.elf
}
wild 'uses ELPM' "0x0002, 0x95d8, is not an ATmega328P's" '.word 0x95D8'
wild 'uses ELPM to a register' 'is not an ATmega328P' '.word 0x9057'
wild 'uses EICALL' 'is not an ATmega328P' '.word 0x9519'
wild 'uses a reserved opcode' 'is not an ATmega328P' '.word 0x0001'
wild 'stores to 0x908' 'wrote to 0x0908, which is outside RAM' 'sts 0x908, r0'
wild 'loads from 0xFFFF' 'read from 0xffff, which is outside RAM' 'lds r0, 0xFFFF'
wild 'returns with an empty stack' 'read from 0x0900' 'ret'
wild 'reads past flash' 'read from 0x8000, which is outside flash' 'ldi r30, 0 $ ldi r31, 0x80 $ lpm'
wild 'erases past flash' 'wrote to 0xffff, which is outside flash' 'ser r30 $ ser r31 $ ldi r16, 3 $ out 0x37, r16 $ spm'
wild 'jumps past flash' 'crashed at 0x0006' 'ser r30 $ ser r31 $ ijmp'
wild 'runs into erased flash' 'crashed at 0x1000' 'jmp 0x1000'
wild 'sends an endless serial line' 'no first screen' \
    'ldi r16, 8 $ sts 0xC1, r16 $ poll: lds r17, 0xC0 $ sbrs r17, 5 $ rjmp poll $ sts 0xC6, r16 $ rjmp poll'
