#include "view/place.h"

#include <stddef.h>
#include <string.h>

#include "view/lcd.h"
#include "zx81/charset.h"
#include "zx81/dfile.h"

enum { UNDER_PICTURE = 18, INPUT_AREA = 22 };

struct place place_of_slot(enum slot slot) {
    static const FLASH struct place places[] = {
        {2, 1},  /* SLOT_ROWS */
        {16, 1}, /* SLOT_MARKS */
        {7, 7},  /* SLOT_BANNER */
        {9, 16}, /* SLOT_CREDIT */
        {11, 0}, /* SLOT_ASK_NAME_1 */
        {12, 0}, /* SLOT_ASK_NAME_2 */
        {17, 0}, /* SLOT_LISTING_TURN */
        {21, 0}, /* SLOT_LISTING_PROMPT */
    };
    _Static_assert(sizeof places / sizeof places[0] == SLOT_COUNT - SLOT_ROWS, "one for each");
    const FLASH struct place *place = &places[slot - SLOT_ROWS];
    return (struct place){place->line, place->column};
}

struct place place_of_row(uint8_t row) {
    struct place place = place_of_slot(SLOT_ROWS);
    place.line = (uint8_t)(place.line + 2 * row);
    return place;
}

struct place place_of_pane(enum layout_kind kind, const FLASH struct pane *pane, uint8_t line) {
    const FLASH struct pane *other = lcd_layouts[kind].panes;
    if (!LAYOUT_IS_LISTING(kind)) {
        const uint8_t top = LAYOUT_IS_PAGE(kind) ? 0 : UNDER_PICTURE;
        return (struct place){(uint8_t)(top + pane->row + line), pane->column};
    }
    /* Each pane goes on the upper line of the input area if it fits there. */
    struct place upper = {INPUT_AREA, 0};
    struct place lower = {INPUT_AREA + 1, 0};
    for (;; other++) {
        const uint8_t size = (uint8_t)(other->width * other->height);
        const bool fits_above = (uint8_t)(upper.column + size) <= DFILE_COLUMNS;
        if (other == pane) {
            struct place place = fits_above ? upper : lower;
            place.column = (uint8_t)(place.column + pane->width * line);
            return place;
        }
        if (fits_above) {
            upper.column = (uint8_t)(upper.column + size);
        } else {
            lower.column = (uint8_t)(lower.column + size);
        }
    }
}

struct span place_read(struct place place, uint8_t width) {
    uint8_t *start = dfile_line(place.line);
    uint8_t length = dfile_skip_line();
    if (length <= place.column) {
        return (struct span){start, 0};
    }
    start += place.column;
    length = (uint8_t)(length - place.column);
    if (length > width) {
        length = width;
    }
    for (const uint8_t *end = start + length; length != 0 && *--end == ZX_SPACE;) {
        length--;
    }
    return (struct span){start, length};
}

uint8_t *place_claim(struct place place, uint8_t length) {
    dfile_at(place.line, place.column);
    return dfile_claim(length);
}

void place_print(struct place place, const uint8_t *codes, uint8_t length) {
    uint8_t *cells = place_claim(place, length);
    if (cells != NULL) {
        memcpy(cells, codes, length);
    }
}
