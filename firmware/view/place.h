/* Where in the display file each slot's words are kept. No two places of a layout overlap.
 *
 * The pictures and the listing's own words have fixed places, which are those of NIM 2K. Any other
 * pane's words lie in the file as they will on the glass: a page's at the top, and a board's under
 * its picture. NIM 2K's screens have only the input area to spare, lines 22 and 23, so there the
 * panes lie end to end. */
#pragma once

#include "view/layout.h"

struct place {
    uint8_t line;
    uint8_t column;
};

/* For a fixed slot. That of SLOT_ROWS is the first row's. */
struct place place_of_slot(enum slot slot);
struct place place_of_row(uint8_t row);

/* For one line of a pane in that layout. */
struct place place_of_pane(enum layout_kind kind, const FLASH struct pane *pane, uint8_t line);

/* Characters of the display file. They hold until the next PRINT. */
struct span {
    uint8_t *codes;
    uint8_t length;
};

/* What is at a place, up to that width, without the spaces that end it. */
struct span place_read(struct place place, uint8_t width);

/* Makes sure that the line has that many characters from the place on, and returns them. */
uint8_t *place_claim(struct place place, uint8_t length);

void place_print(struct place place, const uint8_t *codes, uint8_t length);
