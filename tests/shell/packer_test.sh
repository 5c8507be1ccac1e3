#!/bin/sh
# Packed text reads as its strings do, and the packer says what it cannot take.
. tests/shell/tap.sh

packer=$BUILD/packed/packer
sample=$scratch/sample.c
mkdir "$scratch/packed"

# Makes a program that prints every run of the texts on the standard input.
write_sample() {
    cat >"$sample" <<EOF
#include <stdio.h>
#include "text/text.h"
static const text_t texts[] = {
$(cat)
};
int main(void) {
    for (size_t n = 0; n < sizeof texts / sizeof texts[0]; n++) {
        struct text_reader reader;
        text_open(&reader, texts[n]);
        for (enum text_break after = TEXT_NUMBER; after != TEXT_END; putchar(after)) {
            after = text_read(&reader);
            fwrite(reader.run, 1, reader.length, stdout);
        }
    }
}
EOF
}

pack() {
    "$packer" "$scratch/packed" "$sample" >"$scratch/texts.c"
}

# run NAME SOURCE...
run() {
    program=$scratch/$1
    shift
    cc -fsanitize=address,undefined -fno-sanitize-recover=all -Ifirmware -Iboard \
        -DVERSION="\"$("$nimsim" --version | cut -d ' ' -f 2)\"" "$@" -o "$program" &&
        "$program" >"$program.out"
}

reads_the_same() {
    pack && run plain "$sample" firmware/text/plain.c firmware/zx81/charset.c &&
        run image -DPACKED_TEXT "$scratch/packed/sample.c" "$scratch/texts.c" firmware/text/packed.c &&
        [ -s "$scratch/plain.out" ] && cmp "$scratch/plain.out" "$scratch/image.out"
}

grep -h -o '"[^a-z"]*\(\\n[^a-z"]*\)*"[,)]' firmware/screens/*.c | sed 's/.$/,/' | write_sample
check "the screens' own texts" reads_the_same

write_sample <<'EOF'
/* A " in a comment, */ "", "A", // or here "
'"' == '\'' ? "" : "YOU\"RE", "@@@@@@@@@@@@@@@@@@@@", "%%\n\n%", "V" VERSION ".",
"ABABABABABABABABABAB\n"
    "BABABABABABABABABABA%ABABABABABABABABABAB",
EOF
check 'quotes, breaks, joins and the longest runs' reads_the_same
check 'lines keep their numbers' \
    test "$(wc -l <"$scratch/packed/sample.c")" -eq $(($(wc -l <"$sample") + 1))
sed -i 's/$/\r/' "$sample"
check "Windows' line ends" reads_the_same

# refuses NAME MESSAGE TEXTS
refuses() {
    printf '%s\n' "$3" | write_sample
    check "refuses $1" gives 1 "sample.c:$2" pack
}
refuses 'what the ZX81 lacks' '4: .*lacks' '"WELL DONE!"'
refuses 'an escape that is not a break' '4: .*lacks' '"A\tB"'
refuses 'a line that is too long' '4: .*too long' '"123456789012345678901"'
refuses 'a string with no end' '4: .*no end' '"HALF'
refuses 'more texts than have numbers' '260: .*one text too many' "$(seq -f '"%g",' 257)"
