/* PRINT, into the fields of the display file.
 *
 * Text that does not fit its field, that lands on other text, or that has a character which the
 * ZX81 lacks is noted by dfile_refused(), and the tests fail on that. */
#pragma once

#include "text/text.h"
#include "view/field.h"

/* Starts at the left of a field. */
void print_open(enum field field);

/* Starts where `length` characters must, to end with a field that is aligned to the right. At the
 * right of a page, if the line has too much in it already, that is on an extra line. */
void print_open_right(enum field field, uint8_t length);

/* Starts the first of a page's extra lines that is free. */
void print_open_extra(void);

/* Goes on after what a field holds already, leaving a space. */
void print_append(enum field field);

/* These open a field, by its alignment, and print a text. More may follow. */
void print_in(enum field field, text_t text);
void print_in_with(enum field field, text_t text, uint8_t number);

/* These go on from the last. \n starts the next field, so that one text can fill a page. */
void print_text(text_t text);
void print_with(text_t text, uint8_t number); /* which stands for the % in it */
void print_code(uint8_t zx_code);
void print_digit(uint8_t digit); /* up to 15: the ZX81's A follows its 9 */
void print_number(uint16_t number);
void print_run(uint8_t zx_code, uint8_t count);

/* The listing spaces its lines with commas, and their padding is part of its display file. */
void print_commas(uint8_t count);

/* Moves the text just printed from the left of a field to its right, if it leaves any room. */
void print_align_right(enum field field);

/* Turns a field's text to inverse. */
void print_invert(enum field field);

/* Rubs out a field's text. */
void print_clear(enum field field);

/* For a text without \n or %. */
uint8_t print_length(text_t text);
