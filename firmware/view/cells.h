/* What each cell of the LCD should show, as ZX81 codes, and which of them it has yet to be sent.
 * lcd.h numbers the cells. Putting what a cell holds already sends nothing. */
#pragma once

#include <stdint.h>

#define NO_CELL 0xFFU

/* Puts every `stride`th code, or spaces if `codes` is NULL. A ZX_CURSOR among them gets the LCD's
 * cursor. */
void cells_copy(uint8_t cell, const uint8_t *codes, uint8_t count, uint8_t stride);

/* The cell where the LCD's cursor stands, plus this unless it is to blink. */
enum { CURSOR_HIDDEN = 0x80 };
void cells_set_cursor(uint8_t cell);
uint8_t cells_cursor(void);

/* A cell that has changed since it was taken, or NO_CELL. Neighbours come in order. */
uint8_t cells_next_unsent(void);

/* Returns a cell's code, and counts it as sent. */
uint8_t cells_take(uint8_t cell);
