/* The tables that the packer writes, and the limits that it holds the catalogue to.
 *
 * A code below PACKED_NUMBER is a ZX81 character, and one from FIRST_PAIR up stands for two codes,
 * either of which may be a pair in its turn. A pair may end with a break, but has none inside it.
 * The messages lie end to end, slot by slot, and are numbered in that order from 1. The legends are
 * numbered from 1 again, so that every number fits in a byte. */
#pragma once

#include "board.h"
#include "view/slot.h"

enum { TEXT_LONGEST_LINE = 23, TEXT_LONGEST_NUMBER = 5 };
enum { TEXT_MOST_WAITING = 3 }; /* pairs within pairs, on the side of their first halves */
enum { TEXT_LONGEST_LIST = 14, TEXT_COLUMN_WIDTH = 3 };

enum {
    /* Ends a translation's form that is only for a count of 1. No message has the ZX81's £. */
    PACKED_SINGULAR = 0x0C,

    /* Placeholders. The code after each of these three is the same for the second number. */
    PACKED_NUMBER = 0x40,
    PACKED_COLUMN = PACKED_NUMBER + 2,    /* a number, padded at its left */
    PACKED_CHARACTER = PACKED_COLUMN + 2, /* the number is a ZX81 code */
    PACKED_COUNT = PACKED_CHARACTER + 2,

    /* These show the series. */
    PACKED_NAME,        /* letters, without the spaces that pad them */
    PACKED_PADDED_NAME, /* the same, with those spaces */
    PACKED_CODES,       /* ZX81 codes */
    PACKED_LIST,        /* numbers, with spaces between */

    PACKED_INVERSE, /* the character before is inverse */

    /* Breaks. Each ends a line. */
    PACKED_LINE,
    PACKED_TURN,
    PACKED_OR,  /* a briefer form of the same message follows */
    PACKED_END, /* of the message */

    FIRST_PAIR, /* the pairs that end a message come first */
};

extern const FLASH uint8_t text_slot_firsts[SLOT_COUNT];   /* each slot's first number */
extern const FLASH uint16_t text_slot_offsets[SLOT_COUNT]; /* and where that is in the codes */
extern const FLASH uint8_t text_ending_pairs;              /* how many */
extern const FLASH uint8_t text_pairs[][2];
extern const FLASH uint8_t text_codes[];
