/* All that depends on the size of the LCD. Each file in lcd/ provides the whole of this, and an
 * image is built with one of them. */
#pragma once

#include "board.h"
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
extern const struct layout_use lcd_layouts[LAYOUT_COUNT];

/* How long a turn lasts, counting the turns from the latest event. 0 if it is to stay. */
uint16_t lcd_turn_ms(enum layout_kind kind, uint8_t turn, uint8_t turn_count);

/* How the rows of a picture are written in the display file. */
enum shape {
    SHAPE_OBJECTS,   /* the listing's: a digit, two spaces, and objects two columns apart */
    SHAPE_HEAP,      /* one row in fives, as three: fifteen objects, the rest, and the total */
    SHAPE_GROUPS,    /* 1@@@@ @@ @, with each group in a place of its own */
    SHAPE_NUMBERS,   /* 1:2000 */
    SHAPE_BITS,      /* 1:101 */
    SHAPE_LONG_BITS, /* the same, for more than three bits */
};

/* The rows that are on show. */
struct rows_shown {
    enum shape shape;
    uint8_t chosen; /* or NO_ROW */
    uint8_t first;
    uint8_t end;  /* the row after the last */
    uint8_t cell; /* of their pane */
};

/* The most that one turn can show. It goes by `shape` and `chosen`. */
uint8_t lcd_rows_at_once(const struct rows_shown *rows);

/* Adds the rows to a frame that has its words already. A frame is the glass's cells in reading
 * order. Returns the cell of the chosen row's digit, or NO_CELL. */
uint8_t lcd_draw_rows(uint8_t *frame, const struct rows_shown *rows);

/* How to show the characters that the LCD's ROM lacks, up to one that is ZX_SPACE. */
extern const FLASH struct glyph lcd_glyphs[];
