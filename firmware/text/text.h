/* Reads the catalogue's messages, as they are packed in the image, a line at a time.
 *
 * A message has one or more forms, longest first. An image has only those that its LCD can show.
 * messages.h, which the packer writes from the catalogue, gives each message its number. One that
 * this LCD never shows has the number 0, and is in SLOT_NONE. */
#pragma once

#include "board.h"
#include "messages.h"
#include "text/packed.h"

/* What the placeholders are filled with. A series must last for as long as it is being read. */
struct text_values {
    uint8_t numbers[2];
    uint16_t count;
    const void *series;
    uint8_t series_length;
};

extern struct text_values text_values;

/* The latest line that was read. Set `start` to NO_TEXT before the first. */
struct text_line {
    const FLASH uint8_t *start;
    const FLASH uint8_t *next; /* the line or the form that follows */
    uint8_t ending;            /* one of the breaks of packed.h */
    uint8_t length;
    uint8_t *waiting; /* the next of the phrases' codes, while the line is being read */
    uint8_t codes[TEXT_LONGEST_LINE + 2]; /* text.c says why it needs the two */
};

#define NO_TEXT ((const FLASH uint8_t *)0)

/* `last_slot` is LAST_MESSAGE_SLOT or LAST_LEGEND_SLOT, by what the number is of. */
enum slot text_slot_of(uint8_t number, enum slot last_slot);

/* Where the first form starts. */
const FLASH uint8_t *text_find(uint8_t number, enum slot slot);

/* Reading the same line again costs nothing. */
void text_read(struct text_line *line, const FLASH uint8_t *start);

/* Writes a number's digits, and returns the place after them. */
uint8_t *text_put_number(uint8_t *to, uint16_t number);
