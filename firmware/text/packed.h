/* The tables that the packer writes.
 *
 * A text is a row of codes. One below FIRST_PAIR is a character or a break. Any other stands for a
 * pair of codes, each a character or a pair in its turn. The texts lie end to end and are numbered
 * from the shortest up, so that none needs a pointer or a terminator. */
#pragma once

#include "board.h"

enum {
    PACKED_OBJECT = 7, /* its own code is among the pairs' */
    FIRST_PAIR = 0x40,
};

extern const FLASH uint8_t text_pairs[][2];
extern const FLASH uint8_t text_codes[];
extern const FLASH uint8_t texts_of_length[];
