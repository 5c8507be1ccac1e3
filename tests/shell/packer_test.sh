#!/bin/sh
# Packed text reads back as the catalogue has it, and what cannot be shown stops the build.
. tests/shell/tap.sh

catalogue=firmware/text/nim.pot
sample=$scratch/sample.pot
version=$(sed -n 's/^VERSION := //p' Makefile)

# pack LCD CATALOGUE
pack() {
    "$BUILD/text-$1/packer" names "$2" >"$scratch/messages.h" &&
        "$BUILD/text-$1/packer" tables "$2" >"$scratch/texts.c"
}

# read_back LCD CATALOGUE FIRST SECOND COUNT: prints each form that the image carries, with those values.
read_back() {
    pack "$1" "$2" || return
    sed -E -n 's/^ *(MSG|LEGEND)_([A-Z0-9_]*) =.*/{"\2", \1_\2, LAST_\1_SLOT},/p' "$scratch/messages.h" |
        sed 's/LAST_MSG_SLOT/LAST_MESSAGE_SLOT/' >"$scratch/list.h"
    cc -fsanitize=address,undefined -fno-sanitize-recover=all -I"$scratch" -Ifirmware -Iboard -Isim \
        -DFIRST="$3" -DSECOND="$4" -DCOUNT="$5" "$scratch/reader.c" "$scratch/texts.c" firmware/text/text.c \
        firmware/zx81/charset.c sim/inspect/zx_screen.c -o "$scratch/reader" && "$scratch/reader"
}

# Characters are named by the simulator's table, which shares nothing with the packer's.
cat >"$scratch/reader.c" <<'EOF'
#include <stdio.h>
#include "text/text.h"
#include "inspect/zx_screen.h"

static const struct { const char *name; uint8_t number; enum slot last_slot; } messages[] = {
#include "list.h"
};

static void print_code(uint8_t code) {
    if (code == 'B') { /* the series, as it stands */
        putchar(code);
    } else if (code == 0xB4 || code == 0xB1) {
        putchar(code == 0xB4 ? '@' : '_');
    } else {
        printf(code >= 0x88 ? "[%s]" : "%s", zx_screen_look(code));
    }
}

int main(void) {
    static const uint16_t item = 'B'; /* as a letter, and 66 in a list */
    text_values = (struct text_values){{FIRST, SECOND}, COUNT, &item, 1};
    for (size_t n = 0; n < sizeof messages / sizeof messages[0]; n++) {
        const enum slot slot = text_slot_of(messages[n].number, messages[n].last_slot);
        struct text_line line = {NO_TEXT, text_find(messages[n].number, slot), PACKED_OR};
        while (slot != SLOT_NONE && line.ending != PACKED_END) {
            if (line.ending == PACKED_OR) {
                printf("%s ", messages[n].name);
            }
            text_read(&line, line.next);
            for (unsigned i = 0; i < line.length; i++) {
                print_code(line.codes[i]);
            }
            fputs(line.ending >= PACKED_OR ? "\n" : line.ending == PACKED_TURN ? "\\n\\n" : "\\n", stdout);
        }
    }
}
EOF

# ---- The real catalogue ----

# Each form as it should read when every number is 37, which is also the ZX81's code for 9.
forms_as_written() {
    awk '/^msgctxt/ { split($2, words, "\""); name = words[2] }
        /^msgstr/ { if (name != "") print name, text; inside = 0 }
        /^msgid/ { inside = 1; text = ""; sub(/^msgid /, "") }
        inside { text = text substr($0, 2, length($0) - 2) }' "$catalogue" |
        sed -E -e 's/\\"/"/g; s/①/▘/g; s/②/▝/g; s/④/▖/g; s/↕/[=]/g; s/[{](other_)?pin[}]/D37/g' -e "s/[{]version[}]/$version/" \
            -e 's/[{](key|mark|high|low|left|right|cursor)[}]/9/g' \
            -e 's/[{](name|short_name|padded_name|keys|marks|bits|objects)[}]/B/g; s/[{](list|few|groups|typed|long_typed)[}]/66/g' \
            -e 's/[{](wins|losses)[}]/ 37/g; s/[{]inverse_row[}]/3[7]/g; s/[{][a-z_]*[}]/37/g'
}

reads_as_written() {
    forms_as_written >"$scratch/written"
    [ "$1" != shield ] || forms_as_written | sed -n 's/_ON_BUTTONS / /p' >>"$scratch/written"
    read_back "$1" "$catalogue" 37 37 37 >"$scratch/read-$1" && [ -s "$scratch/read-$1" ] &&
        ! grep -v -x -F -f "$scratch/written" "$scratch/read-$1"
}
check 'the text for the 20 x 4 reads as it was written' reads_as_written 20x4
check 'and that for the 16 x 2' reads_as_written 16x2
check 'and that for the shield' reads_as_written shield

none_is_lost() {
    cut -d ' ' -f 1 "$scratch/written" | sort -u >"$scratch/names"
    cut -d ' ' -f 1 "$scratch"/read-* | sort -u | diff "$scratch/names" -
}
check 'every message is in one image or the other' none_is_lost

# ---- Small catalogues ----

start_sample() {
    printf '%s\n' 'msgid ""' 'msgstr "Content-Type: text/plain; charset=UTF-8\n"' >"$sample"
}

# add CONTEXT TEXT [COMMENT...]
add() {
    context=$1 text=$2
    shift 2
    echo
    for comment; do
        echo "#. $comment"
    done
    printf 'msgctxt "%s"\nmsgid "%s"\nmsgstr ""\n' "$context" "$text"
} >>"$sample"

# sample_reads LCD FIRST SECOND COUNT LINE...
sample_reads() {
    read_back "$1" "$sample" "$2" "$3" "$4" >"$scratch/read" || return
    shift 4
    printf '%s\n' "$@" | diff - "$scratch/read"
}

start_sample
add SIGNS '\"$:?()><=+-*/' 'slot: question'
add BREAKS ';,.#\n@_\n\nABABABABABABAB' 'slot: text'
add MOVE 'TAKE {count} FROM ROW {row}' 'slot: text'
add 'MOVE brief' 'ROW {row}: {count}'
add SCORES 'YOU WON {score}, I {other_score}' 'slot: question'
add 'SCORES brief' '{other_score} TO {score}'
add COLUMNS '{wins}{losses}' 'slot: table'
add WHO 'DO YOU MOVE FIRST?' 'slot: question' 'room on 20x4: 20 x 1' 'room on 16x2: 16 x 1'
add 'WHO brief' 'WILL YOU GO FIRST'
add 'WHO briefer' 'YOU FIRST?'
add TYPED '{size}' 'slot: entry'

small_reads() {
    sample_reads 16x2 7 10 2000 'SIGNS "$:?()><=+-*/' 'BREAKS ;,.#\n@_\n\nABABABABABABAB' \
        'MOVE ROW 7: 2000' 'SCORES YOU WON 7, I 10' 'SCORES 10 TO 7' 'COLUMNS   7 10' \
        'WHO YOU FIRST?' 'TYPED 2000'
}
check 'the 20 x 4 carries the long forms' sample_reads 20x4 255 0 0 'SIGNS "$:?()><=+-*/' \
    'BREAKS ;,.#\n@_\n\nABABABABABABAB' 'MOVE TAKE 0 FROM ROW 255' 'SCORES YOU WON 255, I 0' \
    'COLUMNS 255  0' 'WHO DO YOU MOVE FIRST?' 'TYPED 0'
check 'the 16 x 2 carries the brief ones, whose values may change places' small_reads
sed -i 's/$/\r/' "$sample"
check "Windows' line ends" small_reads

# These become phrases within phrases, which wait in the very buffer that the line is filling.
start_sample
set --
for first in A B C D E F; do
    for rest in BCDEFGHIJKLMNOPQRSTUV@ @@@@@@@@@@@@@@@@@@@@@@ "$first$first${first}EFGHIJKLMNOPQRST$first$first@"; do
        add "LINE_$#" "$first$rest" 'slot: listing_turn'
        set -- "$@" "LINE_$# $first$rest"
    done
done
check 'the longest lines read back, however much of them is phrases' sample_reads 20x4 0 0 0 "$@"

# refuses NAME LCD MESSAGE CONTEXT TEXT [COMMENT...]: that entry, after a good one, is refused.
refuses() {
    what=$1 lcd=$2 message=$3
    shift 3
    start_sample
    add GOOD 'ROW {row}' 'slot: question'
    add "$@"
    check "refuses $what" gives 1 "sample.pot:.*$message" pack "$lcd" "$sample"
}
refuses 'a message too wide for the 20 x 4' 20x4 'ASK: .* 20x4.* 20 wide' \
    ASK 'TWENTY-ONE CHARACTERS' 'slot: question'
refuses 'one too wide for the 16 x 2' 16x2 'ASK: .* 16x2.* 16 wide' ASK 'SEVENTEEN LETTERS' 'slot: question'
check 'which the 20 x 4 takes' pack 20x4 "$sample"
refuses 'one that only a long name makes too wide' 16x2 'ASK: .* 16 wide' \
    ASK '{name} TO START?' 'slot: question'
refuses 'one with too many lines' 20x4 'ASK: .* 1 high' ASK 'TWO\nLINES' 'slot: question'
refuses 'one that would cover the >' 16x2 'FACT: .* 14 wide' FACT 'FIFTEEN LETTERS' 'slot: detail'
refuses 'an unknown slot' 20x4 'ASK: .*names a slot' ASK 'WHO?' 'slot: nowhere'
refuses 'no slot' 20x4 'ASK: .*names a slot' ASK 'WHO?'
refuses 'an unknown placeholder' 20x4 'ASK: .*no such placeholder.*{colour}' ASK 'A {colour}' 'slot: text'
refuses 'what the ZX81 lacks' 20x4 'CHEER: .*lacks.*"!"' CHEER 'WELL DONE!' 'slot: text'
refuses 'small letters' 20x4 'CHEER: .*lacks.*"ell"' CHEER 'Well' 'slot: text'
refuses 'a third number' 20x4 'SUM: .*two numbers' SUM '{row} {digit} {score}' 'slot: text'
refuses 'a number that only the brief form has' 20x4 'GOOD: .*first form' 'GOOD brief' '{score}'
refuses 'a context that is no name' 20x4 'WHO?: its context' 'ask' 'WHO?' 'slot: question'
refuses 'a name that is used twice' 20x4 'WHO?: its context' GOOD 'WHO?' 'slot: question'
refuses 'a brief form of nothing' 20x4 'WHO?: its context' 'ASK brief' 'WHO?'
refuses 'forms out of order' 20x4 'WHO?: its context' 'GOOD briefest' 'WHO?'
refuses 'a stale comment' 16x2 'ASK: .*"room on 16x2: 16 x 1"' \
    ASK 'WHO?' 'slot: question' 'room on 16x2: 12 x 1'
refuses 'a message for neither kind of board' 20x4 'ASK: .*only: keypad' ASK 'WHO?' 'slot: question' 'only: shield'
refuses 'one that stands in for nothing' shield 'ASK_ON_BUTTONS: .*stand in for' \
    ASK_ON_BUTTONS 'WHO?' 'slot: question' 'only: buttons'
refuses 'one too wide for the shield alone' shield 'ASK: .* 16 wide' \
    ASK 'SEVENTEEN LETTERS' 'slot: question' 'only: buttons'
check 'which a keypad never carries' pack 16x2 "$sample"
refuses 'a string with no end' 20x4 '[0-9]: ' ASK "HALF\\" 'slot: question'
check 'a missing catalogue' gives 1 'absent.pot' pack 20x4 "$scratch/absent.pot"
start_sample
check 'an empty one' gives 1 'no messages' pack 20x4 "$sample"
for number in $(seq 255); do
    add "TEXT_$number" "$number" 'slot: text'
done
check 'a 255th message' gives 1 'can show 254 messages' pack 20x4 "$sample"
check 'a wrong command' gives 1 'Usage' "$BUILD/text-20x4/packer" words "$catalogue"

start_sample
add WIDE 'TWENTY-ONE CHARACTERS' 'slot: question'
check 'make stops with the same words' gives 2 'WIDE: .* 20x4.* 20 wide' \
    make BUILD="$scratch/build" CATALOGUE="$sample" firmware

# ---- Choices ----

screen_with_choices() {
    avr-gcc -mmcu=atmega328p -std=gnu11 -fshort-enums -Ifirmware -Iboard -I"$BUILD/text-20x4" \
        -fsyntax-only -x c - <<EOF
#include "screens/screen.h"
static const FLASH struct choice choices[] = {$(seq -f '{KEY_%g, LEGEND_YES},' "$1")};
void menu_draw(void) { choices_offer(choices, ALL_OF(choices)); }
EOF
}
check 'eight choices compile' screen_with_choices 8
check 'a ninth does not' gives 1 'at most eight choices' screen_with_choices 9
