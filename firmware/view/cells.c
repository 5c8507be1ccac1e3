#include "view/cells.h"

#include "zx81/charset.h"

#define UNSENT 0x40U /* marks a cell: no ZX81 character has this bit */

static uint8_t cells[LCD_CELLS];
static uint8_t next; /* no cell before this one is marked */
static uint8_t cursor;

void cells_show(const uint8_t *frame, uint8_t cursor_cell) {
    /* cppcheck-suppress ctuPointerArith ; it is just past the end, and steps back before a read */
    const uint8_t *wanted = frame + LCD_CELLS;
    uint8_t *held = cells + LCD_CELLS;
    uint8_t cell = LCD_CELLS;
    do {
        const uint8_t code = *--wanted;
        cell--;
        if (*--held != code) {
            *held = code | UNSENT;
            next = cell;
        }
        if (code == ZX_CURSOR) {
            cursor_cell = cell;
        }
    } while (cell != 0);
    cursor = cursor_cell;
}

uint8_t cells_cursor(void) {
    return cursor;
}

uint8_t cells_next_unsent(void) {
    for (; next < LCD_CELLS; next++) {
        if ((cells[next] & UNSENT) != 0) {
            return next;
        }
    }
    return NO_CELL;
}

uint8_t cells_take(uint8_t cell) {
    return cells[cell] &= (uint8_t)~UNSENT;
}
