#include "text/packer/cutting.h"

#include <stddef.h>

#include "view/lcd.h"

/* Takes the slot out of the first pane that has it. */
static void leave_out(struct layout *layout, enum slot slot) {
    for (struct pane *pane = layout->panes; pane != layout->panes + MOST_PANES; pane++) {
        size_t kept = 0;
        for (size_t n = 0; n < MOST_SLOTS_IN_PANE; n++) {
            if (pane->slots[n] != slot) {
                pane->slots[kept++] = pane->slots[n];
            }
        }
        if (kept != MOST_SLOTS_IN_PANE) {
            pane->slots[kept] = SLOT_NONE;
            return;
        }
    }
}

static void keep_clear(struct pane *pane, const uint8_t *margins) {
    const uint8_t last_row = (uint8_t)(lcd_rows - 1U);
    const uint8_t right_edge = (uint8_t)(pane->column + pane->width);
    if (margins[0] == lcd_columns && pane->row != last_row) {
        pane->row++;
        if (pane->row + pane->height > last_row) {
            pane->height--;
        }
    }
    for (uint8_t row = pane->row; row < pane->row + pane->height && row < lcd_rows; row++) {
        pane->column = margins[row] > pane->column ? margins[row] : pane->column;
    }
    if (pane->row == last_row &&
        margins[last_row] != 0) { /* as far from the picture as it can be */
        pane->right = true;
    }
    pane->width = pane->column < right_edge ? (uint8_t)(right_edge - pane->column) : 0;
}

const struct layout *cut_layout(enum layout_kind kind) {
    static struct layout cuts[LAYOUT_COUNT];
    struct layout *cut = &cuts[kind];
    if (cut->panes[0].slots[0] != SLOT_NONE) {
        return cut;
    }
    const struct layout_use *use = &lcd_layouts[kind];
    struct layout whole = *use->layout;
    for (size_t n = 0; n < MOST_LEFT_OUT && use->without[n] != SLOT_NONE; n++) {
        leave_out(&whole, use->without[n]);
    }
    struct pane *next = cut->panes;
    for (struct pane *pane = whole.panes; pane != whole.panes + MOST_PANES; pane++) {
        if (pane->slots[0] != SLOT_NONE) {
            if (!SLOT_IS_FIXED(pane->slots[0])) {
                keep_clear(pane, use->margins);
            }
            *next++ = *pane;
        }
    }
    return cut;
}
