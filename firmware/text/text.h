/* Reads the catalogue's messages, as they are packed in the image, a line at a time.
 *
 * A message has one or more forms, longest first. An image has only those that its LCD can show.
 * messages.h, which the packer writes from the catalogue, names them all. */
#pragma once

#include "board.h"
#include "messages.h"
#include "text/packed.h"

extern const FLASH enum message text_slot_firsts[SLOT_COUNT];

/* What ends a line. */
enum text_break { TEXT_LINE = PACKED_LINE, TEXT_TURN = PACKED_TURN, TEXT_END };

struct text_reader {
    const FLASH uint8_t *form;
    const FLASH uint8_t *next;
    uint16_t numbers[2]; /* for the placeholders, which the caller fills in */
    uint8_t left;        /* of the form's bytes */
    uint8_t lines_read;  /* of the form */
    uint8_t length;      /* of the latest line */
    uint8_t line[TEXT_LONGEST_LINE + TEXT_MOST_WAITING];
};

/* Starts at the message's first form, and returns its slot. */
enum slot text_open(struct text_reader *reader, enum message message);

/* Gives {name} its letters, or {list} its numbers, until this is next called. */
void text_set_series(const void *items, uint8_t count);

/* These start the same form again, and the next. False if there is no other. */
void text_rewind(struct text_reader *reader);
bool text_next_form(struct text_reader *reader);

enum text_break text_read(struct text_reader *reader);

/* Writes a number's digits, and returns the place after them. */
uint8_t *text_put_number(uint8_t *to, uint16_t number);
