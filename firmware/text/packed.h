/* The tables that the packer writes.
 *
 * A text is a run of codes. One below FIRST_PAIR is a character. Any other stands for a pair of
 * codes, each of which may be a pair in its turn. The texts lie end to end and are numbered from
 * the shortest up, so that none needs a pointer or a terminator. */
#pragma once

#include "board.h"

enum {
    PACKED_OBJECT = 4, /* its own code is among the pairs' */
    FIRST_PAIR = 0x40,
};

extern const FLASH uint8_t text_pairs[][2];
extern const FLASH uint8_t text_codes[];
extern const FLASH uint8_t texts_of_length[];
