/* The words on the screens, read as runs of ZX81 characters.
 *
 * In the source a text is a string, in which @ is an object, % stands for a number and \n starts
 * the next field. On the host it stays one, and plain.c reads it. An image is compiled from copies
 * in which packer/ has replaced each string with a number, and packed.c reads those. So a text can
 * be passed about and printed, but not looked into. */
#pragma once

#include "board.h"

enum { TEXT_LONGEST_RUN = 20 };

/* What ends a run. These are the codes of graphics that no text has. */
enum text_break {
    TEXT_END = 1,
    TEXT_NUMBER,
    TEXT_NEXT_FIELD,
    TEXT_FAULT, /* a character that the ZX81 lacks, or one too many. The packer refuses these */
};

#ifdef PACKED_TEXT
typedef uint8_t text_t;
#else
typedef const char *text_t;
#endif

struct text_reader {
    uint8_t run[TEXT_LONGEST_RUN];
    uint8_t length; /* of the run */
    uint8_t left;   /* of the text */
    const FLASH uint8_t *next;
};

void text_open(struct text_reader *reader, text_t text);
enum text_break text_read(struct text_reader *reader);
