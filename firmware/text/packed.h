/* The tables that the packer writes, and the limits that it holds the catalogue to.
 *
 * A code below PACKED_NUMBER is a ZX81 character, and one from FIRST_PHRASE up stands for a phrase.
 * That is several codes, and any of them may be a phrase too. There are three rules for phrases:
 *
 * - A break comes only at the end, so that a line can be read by itself.
 * - One that ends a message has just two codes. So all such can come first among the phrases, where
 *   one comparison tells them from the rest.
 * - PACKED_INVERSE is only ever the second of two plain codes, so only one waits to be read.
 *
 * The messages lie end to end, slot by slot, and are numbered in that order from 1. The legends are
 * numbered from 1 again, so that every number fits in a byte. */
#pragma once

#include "board.h"
#include "view/slot.h"

enum { TEXT_LONGEST_LINE = 23, TEXT_LONGEST_NUMBER = 5 };
enum { TEXT_LONGEST_LIST = 14, TEXT_COLUMN_WIDTH = 3 };

enum {
    /* Ends a translation's form that is only for a count of 1. No message has the ZX81's £. */
    PACKED_SINGULAR = 0x0C,

    /* Placeholders. The code after each of these four is the same for the second number. */
    PACKED_NUMBER = 0x40,
    PACKED_COLUMN = PACKED_NUMBER + 2, /* a number, padded at its left */
    PACKED_PIN = PACKED_COLUMN + 2,    /* the number is an Arduino's pin */
    PACKED_CHARACTER = PACKED_PIN + 2, /* the number is a ZX81 code */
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

    FIRST_PHRASE,
};

enum { PAIR_LENGTH = 2 };

extern const FLASH uint8_t text_slot_firsts[SLOT_COUNT];   /* each slot's first number */
extern const FLASH uint16_t text_slot_offsets[SLOT_COUNT]; /* and where that is in the codes */
extern const FLASH uint8_t text_codes[];

/* The phrases lie end to end, shortest first. The very first are those that end a message. */
extern const FLASH uint8_t text_phrases[];
extern const FLASH uint8_t
    text_phrase_counts[];                       /* how many have each length, from PAIR_LENGTH up */
extern const FLASH uint8_t text_ending_phrases; /* how many */
