/* All that depends on the size of the LCD. Each file in lcd/ provides the whole of this, and an
 * image is built with one of them.
 *
 * A layout covers the glass with panes, each cell once. A pane is PANE() followed by the fields
 * that it shows, each starting a new line until a link says otherwise. Empty fields take no
 * room. Text that is too wide is broken between words, and if there are more lines than the pane is
 * high they take turns. Panes reach the LCD in their order, so a prompt goes first; after that they
 * are quickest in the order of their fields in the display file. */
#pragma once

#include "view/field.h"
#include "view/layout.h"

enum {
    /* Each of these links holds until the next. */
    BESIDE = 0x80, /* a field shares the line, if there is room for it */
    RUN_ON,        /* its words fill the line, as in a paragraph */
    BELOW,         /* it starts a new line */
    OR_ELSE,       /* the same, but only if the field before has nothing to show */
    PAUSE,         /* the same as BELOW, having ended the line, even an empty one */
    BRIEFLY,       /* this pane's later turns come round twice, and then it rests on its first */

    /* Each of these ends the pane before it. */
    PANE_START = 0x88, /* plus the pane's first cell */
    THEN_START = 0xD8, /* plus an index of lcd_layouts[] */
    END = 0xFF,
};
_Static_assert((int)FIELD_NONE < (int)BESIDE, "a field must not look like a link");

enum { PANE_WIDTHS = 32 };
#define PANE_SIZE(width, height) ((width) + (height)*PANE_WIDTHS)

/* Cells are numbered as they lie in the controller, which then needs the fewest addresses. It has
 * two lines, and rows 3 and 4, if there are any, carry on from rows 1 and 2. */
#define LCD_CELL(row, column, columns, cell_count)                                                 \
    ((row) % 2 * ((cell_count) / 2) + (row) / 2 * (columns) + (column))

/* Needs COLUMNS and CELLS. */
#define PANE(row, column, width, height)                                                           \
    PANE_START + LCD_CELL(row, column, COLUMNS, CELLS), PANE_SIZE(width, height)

/* A pane that lcd_draw_picture() fills, from what follows. */
#define PICTURE(row, column, width) PANE(row, column, width, 0)

/* A pane of one cell, which has a sign if the pane before takes turns. */
#define MORE_SIGN(row, column) PANE(row, column, 0, 1)

/* A pane made of what the text of the one before has left free, if that is at least so wide. */
#define REST_OF_LINE(least_width) PANE_START + (least_width), PANE_SIZE(0, 0)

/* Instead of END: the layout goes on with panes that it shares with others. */
#define THEN(shared) (THEN_START + (shared))
enum { LCD_MOST_LAYOUTS = END - THEN_START };

/* By enum layout, and after those the shared panes. */
extern const FLASH uint8_t *const FLASH lcd_layouts[];

extern const FLASH uint8_t lcd_columns, lcd_cell_count;

/* Room for a byte a cell, for cells.c. */
extern uint8_t lcd_cells[];

static inline uint8_t lcd_cell_below(uint8_t cell) {
    const uint8_t line = lcd_cell_count / 2U;
    return (uint8_t)(cell < line ? cell + line : cell - line + lcd_columns);
}

/* How long each turn lasts. */
uint16_t lcd_turn_ms(enum layout layout);

/* Puts `width` cells from `cell` on. `picture` is what follows PICTURE(), and starts with a field.
 * The focus, if it is a row, gets the cursor on its digit. */
void lcd_draw_picture(const FLASH uint8_t *picture, uint8_t cell, uint8_t width, enum field focus);

/* The shapes that fill the glyph slots for good: how many bytes, and each of them. */
extern const FLASH uint8_t lcd_glyph_bytes;
uint8_t lcd_glyph_byte(uint8_t offset);

/* The LCD's code for what a cell holds. */
uint8_t lcd_code(uint8_t zx_code);
