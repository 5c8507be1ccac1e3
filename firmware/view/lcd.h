/* All that depends on the size of the LCD. Each file in lcd/ provides the whole of this, and an
 * image is built with one of them. The packer reads its layouts too, to see that every message
 * fits.
 */
#pragma once

#include "view/glyphs.h"
#include "view/layout.h"

#ifdef LCD_16X2
enum { LCD_CELLS = 16 * 2 };
#else
enum { LCD_CELLS = 20 * 4 };
#endif

enum { NO_CELL = 0xFF, NO_ROW = 0xFF };

extern const FLASH uint8_t lcd_columns, lcd_rows;

/* By enum layout_kind. */
extern const FLASH struct layout lcd_layouts[LAYOUT_COUNT];

/* How the rows of a picture are written in the display file. */
enum shape {
    SHAPE_OBJECTS,   /* the listing's: a digit, two spaces, and objects two columns apart */
    SHAPE_HEAP,      /* one row in fives: fifteen objects and their total, and then the rest */
    SHAPE_GROUPS,    /* 1@@@@ @@ @, with each group in a place of its own */
    SHAPE_NUMBERS,   /* 1:2000 */
    SHAPE_BITS,      /* 1:101 */
    SHAPE_LONG_BITS, /* the same, for more than three bits */
};

/* The rows that are on show. */
struct rows_shown {
    enum shape shape;
    uint8_t first;
    uint8_t count;
    uint8_t chosen; /* or NO_ROW */
};

/* The most that fit in a pane of that height. */
uint8_t lcd_rows_at_once(enum shape shape, uint8_t height);

/* Adds the rows to a frame that has its words already. A frame is the glass's cells in reading
 * order. Returns the cell of the chosen row's digit, or NO_CELL. */
uint8_t lcd_draw_rows(uint8_t *frame, const struct rows_shown *rows);

/* How to show the characters that the LCD's ROM lacks, up to one that is ZX_SPACE. */
extern const FLASH struct glyph lcd_glyphs[];
