#!/bin/sh
# The budget check refuses what it cannot prove, and counts what it can.
. tests/shell/tap.sh

budget=tests/checks/budget.py
elf=$scratch/program.elf

# budget_of PROGRAM [OPTION...]
budget_of() {
    program=$1
    shift
    printf '#include <avr/interrupt.h>\n#include <stdlib.h>\n#define KEEP __attribute__((noinline))\n%s\n' "$program" |
        avr-gcc -mmcu=atmega328p -Os "$@" -x c - -o "$elf" && $budget "$elf"
}

# The same, for a function in assembler that main calls. Here ";" parts the instructions.
budget_of_assembler() {
    budget_of "void f(void); asm(\"f: $(echo "$1" | sed 's/;/\\n/g')\"); int main(void) { for (;;) f(); }"
}

check 'recursion' gives 1 'recursion' \
    budget_of 'KEEP void f(void) { if (PINB) f(); PORTB = 1; } int main(void) { f(); }'
check 'an indirect call' gives 1 'indirect' budget_of 'void (*volatile f)(void); int main(void) { f(); }'
check 'malloc' gives 1 'malloc' budget_of 'int main(void) { return (int)malloc(PINB); }'
check 'floating point' gives 1 'floating point' budget_of 'int main(void) { PORTB = PINB * 1.7f; }'
check 'a frame of unknown size' gives 1 'unknown size' \
    budget_of 'int main(void) { volatile char a[PINB]; a[0] = 1; }'
check 'nested interrupts' gives 1 'nested' \
    budget_of 'ISR(INT0_vect, ISR_NOBLOCK) { PORTB = 1; } int main(void) { }'
check 'too much flash' gives 1 'over in flash' \
    budget_of 'const __flash char a[30720] = {1}; int main(void) { return a[PINB]; }'

# Two return addresses, a saved Y, the frame, and an interrupt that saves nothing: 308 bytes.
with_static() {
    budget_of "volatile char s[$1]; EMPTY_INTERRUPT(INT0_vect)
        KEEP void f(void) { volatile char a[300]; a[0] = s[0]; } int main(void) { for (;;) f(); }"
}
check 'exactly 1,280 bytes' gives 0 '^ram 1280 of' with_static 972
check 'one more' gives 1 '1 bytes over in RAM' with_static 973

check 'NOPs, which objdump likes to leave out' \
    gives 0 '^stack 5 ' budget_of_assembler 'nop; push r2; .rept 20; nop; .endr; pop r2; ret'
check 'what follows a call that never returns is not code' \
    gives 0 '^stack 6 ' budget_of_assembler 'rcall g; .word 0xffff; g: rjmp g'
check "a frame in an interrupt's handler" gives 0 '^stack 1[01][0-9] .*__vector_1' \
    budget_of 'ISR(INT0_vect) { volatile char a[100]; a[0] = 1; } int main(void) { }'
check 'a push with no pop' gives 1 'unbalanced' budget_of_assembler 'push r2; ret'

# ---- Where it cannot follow, it says so in one line ----

one_line() {
    gives 1 "^budget: .*$1" "$2" "$3" && [ "$(wc -l <"$scratch/said")" -eq 1 ]
}
check 'a word that is no instruction' one_line 'no instruction' budget_of_assembler '.word 0xffff; ret'
check 'a jump out of the image' one_line 'path to 0x7000' budget_of_assembler 'jmp 0x7000'
avr-strip "$elf"
check 'a stripped image' one_line 'unstripped' $budget "$elf"
check 'a file that is no image' one_line 'cannot read' $budget Makefile
check 'no file' one_line 'cannot read' $budget "$scratch/absent.elf"

# ---- libgcc's shared prologue and epilogue ----

# Sharing them changes no frame. f saves many registers, and g's frame lies beneath its own.
same_when_shared() {
    program="volatile long v; KEEP void g(void) { volatile char a[9]; a[0] = 1; }
        KEEP void f(void) { volatile char a[$1]; long x = v, y = v, z = v; g(); v = x; v = y; v = z; a[0] = 1; }
        __attribute__((OS_main)) int main(void) { for (;;) f(); }"
    budget_of "$program" -mcall-prologues | grep '^stack' >"$scratch/shared" &&
        avr-nm "$elf" | grep __prologue_saves__ &&
        budget_of "$program" | grep '^stack' | diff - "$scratch/shared"
}
for size in 1 63 64 255 256 512 700; do
    check "a frame of $size by -mcall-prologues" same_when_shared "$size"
done

# Saves r16, r17 and Y, makes a frame of 5, and goes on at 1.
enter='ldi r26,5; ldi r27,0; ldi r30,lo8(gs(1f)); ldi r31,hi8(gs(1f)); jmp __prologue_saves__+28'
leave='adiw r28,5; ldi r30,4; jmp __epilogue_restores__+28'
check 'the shared prologue is counted' gives 0 '^stack 13 ' budget_of_assembler "$enter; 1: $leave"
check 'the way on is where Z points' \
    gives 0 '^stack 14 ' budget_of_assembler "$enter; $leave; 1: push r2; pop r2; $leave"
check 'a shared frame of unknown size' \
    gives 1 'unknown size' budget_of_assembler "in r26,3; ${enter#*;}; 1: $leave"
check 'a size that can be skipped' \
    gives 1 'unknown size' budget_of_assembler "sbrc r24,0; $enter; 1: $leave"
check 'a way on that is not known' \
    gives 1 'unknown size' budget_of_assembler "${enter%;*}; add r30,r24; ${enter##*;}; 1: $leave"
check 'an epilogue that releases too little' \
    gives 1 'unbalanced' budget_of_assembler "$enter; 1: ${leave#*;}"
check 'a prologue that is not what its name says' gives 1 'indirect' \
    budget_of_assembler "$enter; 1: $leave; __prologue_saves__: .rept 15; push r2; .endr; ijmp"
