/* Where each pane's words are kept in the display file, and the tables that say so.
 *
 * The pictures and the listing's own words have the places that NIM 2K gives them. The packer finds
 * a place for every other pane of a layout, so that no two messages overlap. */
#pragma once

#include "board.h"
#include "view/layout.h"

/* Lines of the display file, and the columns where they do not start at the left. */
enum {
    BANNER_LINE = 7,
    BANNER_COLUMN = 7,
    CREDIT_LINE = 9,
    CREDIT_COLUMN = 16,
    ASK_NAME_LINE = 11, /* and the next, for the second player */
    MARKS_LINE = 16,
    MARKS_COLUMN = 1,
    LISTING_TURN_LINE = 17,
    LISTING_PROMPT_LINE = 21,
};

/* A pane as the image holds it, in four bytes. */
struct placed_pane {
    uint8_t cell; /* of its top left corner, counting the glass's cells in reading order */
    uint8_t width : 5;
    bool right : 1;
    bool shows_sign : 1;
    bool keeps_sign : 1;
    uint8_t line : 5;   /* in the display file */
    uint8_t height : 3; /* 0 if it shows only rows */
    uint8_t column : 5;
    uint8_t flow : 3; /* which of the layout's it has, or FLOWING_PANES if it holds one message */
};

/* Every pane that any layout has. The first few are the fixed slots that hold words, in order. */
extern const FLASH struct placed_pane placed_panes[];

/* Copies one of those into RAM, where it is cheaper to read. */
void place_read_pane(struct placed_pane *pane, uint8_t index);

/* A layout is listed as each of its panes, followed by that pane's slots. A pane is there as
 * FIRST_PANE plus its place in placed_panes[]. SLOT_NONE ends the list. */
enum { FIRST_PANE = SLOT_COUNT };

extern const FLASH uint8_t *const FLASH placed_layouts[LAYOUT_COUNT];
