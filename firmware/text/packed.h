/* The tables that the packer writes, and the limits that it holds the catalogue to.
 *
 * A form is a byte with its length, and then codes. A code below PACKED_NUMBER is a ZX81 character,
 * and one from FIRST_PAIR up stands for two codes, either of which may be a pair in its turn. No
 * pair has a break in it. The forms lie end to end, slot by slot, and the messages are numbered in
 * that order. While an LCD shows fewer than 256 their numbers are bytes, which saves much code. */
#pragma once

#include "board.h"
#include "view/slot.h"

enum { TEXT_LONGEST_LINE = 23, TEXT_LONGEST_NUMBER = 5 };
enum { TEXT_MOST_WAITING = 3 }; /* pairs within pairs, on the side of their first halves */
enum { TEXT_LONGEST_NAME = 7, TEXT_LONGEST_LIST = 14, TEXT_COLUMN_WIDTH = 3 };

enum {
    /* Placeholders. The code after each of these three is the same for the second value. */
    PACKED_NUMBER = 0x40,
    PACKED_COLUMN = PACKED_NUMBER + 2,    /* a number, padded at its left */
    PACKED_CHARACTER = PACKED_COLUMN + 2, /* the value is a ZX81 code */
    PACKED_LETTERS = PACKED_CHARACTER + 2,
    PACKED_LIST, /* numbers, with spaces between */

    PACKED_INVERSE, /* the character before is inverse */
    PACKED_LINE,
    PACKED_TURN,
    FIRST_PAIR,

    ANOTHER_FORM = 0x80, /* is added to the length of a form that is not its message's last */
};

/* Where each slot's messages start. text.h has the same by number. */
extern const FLASH uint16_t text_slot_offsets[SLOT_COUNT];
extern const FLASH uint8_t text_pairs[][2];
extern const FLASH uint8_t text_codes[];
