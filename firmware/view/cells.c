#include "view/cells.h"

#include "zx81/charset.h"

#define UNSENT 0x40U /* marks a cell: no ZX81 character has this bit */

static uint8_t cells[LCD_CELLS];
static uint8_t next; /* no cell before this one is marked */
static uint8_t cursor;

uint8_t cells_count(void) {
    return (uint8_t)(lcd_rows * lcd_columns);
}

void cells_show(const uint8_t *frame, uint8_t cursor_in_frame) {
    cursor = NO_CELL;
    next = 0;
    uint8_t index = 0;
    for (uint8_t row = 0; row < lcd_rows; row++) {
        uint8_t cell =
            (uint8_t)((row % 2 != 0 ? cells_count() / 2 : 0) + (row < 2 ? 0 : lcd_columns));
        uint8_t *held = &cells[cell];
        for (uint8_t left = lcd_columns; left != 0; left--, held++, cell++, index++) {
            const uint8_t code = *frame++;
            if (*held != code) {
                *held = code | UNSENT;
            }
            if (code == ZX_CURSOR || index == cursor_in_frame) {
                cursor = cell;
            }
        }
    }
}

uint8_t cells_cursor(void) {
    return cursor;
}

uint8_t cells_next_unsent(void) {
    uint8_t cell = next;
    for (const uint8_t *held = &cells[cell]; cell < cells_count() && (*held & UNSENT) == 0;
         held++) {
        cell++;
    }
    next = cell;
    return cell < cells_count() ? cell : NO_CELL;
}

uint8_t cells_take(uint8_t cell) {
    return cells[cell] &= (uint8_t)~UNSENT;
}
