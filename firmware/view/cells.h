/* What each cell of the LCD should show, as ZX81 codes, and which of them it has yet to be sent.
 *
 * Cells are numbered as they lie in the controller, which then needs the fewest addresses. It has
 * two lines, and rows 3 and 4, if there are any, carry on from rows 1 and 2. */
#pragma once

#include "view/lcd.h"

uint8_t cells_count(void);

/* Takes a whole frame, in reading order. Only cells that change are marked to be sent. The cursor
 * goes to a ZX_CURSOR if there is one, and otherwise to that cell of the frame or NO_CELL. */
void cells_show(const uint8_t *frame, uint8_t cursor_in_frame);

/* The cell where the cursor should blink, or NO_CELL. */
uint8_t cells_cursor(void);

/* A cell that has changed since it was taken, or NO_CELL. Neighbours come in order. */
uint8_t cells_next_unsent(void);

/* Returns a cell's code, and counts it as sent. */
uint8_t cells_take(uint8_t cell);
