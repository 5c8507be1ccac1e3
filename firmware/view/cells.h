/* What each cell of the LCD should show, as ZX81 codes, and which of them it has yet to be sent.
 * Cells are numbered in reading order. */
#pragma once

#include "view/lcd.h"

/* Takes a whole frame. Only cells that change are marked to be sent. The cursor goes to a ZX_CURSOR
 * if there is one, and otherwise to the cell given, which may be NO_CELL. */
void cells_show(const uint8_t *frame, uint8_t cursor_cell);

/* The cell where the cursor should blink, or NO_CELL. */
uint8_t cells_cursor(void);

/* The first cell that has changed since it was taken, or NO_CELL. */
uint8_t cells_next_unsent(void);

/* Returns a cell's code, and counts it as sent. */
uint8_t cells_take(uint8_t cell);
