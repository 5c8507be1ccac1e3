/* The words on the screens, read a ZX81 character at a time.
 *
 * In the source a text is a string, in which @ is an object, % stands for a number and \n starts
 * the next field. On the host it stays one, and plain.c reads it. An image is compiled from copies
 * in which packer/ has replaced each string with a number, and packed.c reads those. So a text can
 * be passed about and printed, but not looked into. */
#pragma once

#include "board.h"

/* What a reader gives besides characters. These are the codes of graphics that no text has. */
enum { TEXT_END = 1, TEXT_NUMBER, TEXT_NEXT_FIELD };

#define TEXT_DEEPEST_PAIR 4U

#ifdef PACKED_TEXT

typedef uint8_t text_t;

struct text_reader {
    const FLASH uint8_t *next;
    uint8_t left;
    uint8_t put_off_count;
    uint8_t put_off[TEXT_DEEPEST_PAIR]; /* the second halves of the pairs that have been begun */
};

#else

typedef const char *text_t;

struct text_reader {
    const char *next;
};

#endif

void text_open(struct text_reader *reader, text_t text);
uint8_t text_next(struct text_reader *reader);
