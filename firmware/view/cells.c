#include "view/cells.h"

#include <stddef.h>

#include "view/lcd.h"
#include "zx81/charset.h"

#define UNSENT 0x40U /* marks a cell: no ZX81 character has this bit */

static uint8_t next; /* where to look for one first, or NO_CELL if there is none */
static uint8_t cursor;

void cells_copy(uint8_t cell, const uint8_t *codes, uint8_t count, uint8_t stride) {
    for (uint8_t *held = lcd_cells + cell; count != 0; count--, cell++, held++) {
        uint8_t code = ZX_SPACE;
        if (codes != NULL) {
            code = *codes;
            codes += stride;
        }
        if (*held != code) {
            *held = code | UNSENT;
            if (next == NO_CELL) {
                next = cell;
            }
        }
        if (code == ZX_CURSOR) {
            cursor = cell;
        }
    }
}

void cells_set_cursor(uint8_t cell) {
    cursor = cell;
}

uint8_t cells_cursor(void) {
    return cursor;
}

uint8_t cells_next_unsent(void) {
    uint8_t cell = next;
    if (cell == NO_CELL) {
        return NO_CELL;
    }
    while ((lcd_cells[cell] & UNSENT) == 0) {
        if (++cell == lcd_cell_count) {
            cell = 0;
        }
        if (cell == next) {
            return next = NO_CELL;
        }
    }
    return next = cell;
}

uint8_t cells_take(uint8_t cell) {
    return lcd_cells[cell] &= (uint8_t)~UNSENT;
}
