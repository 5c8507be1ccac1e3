#include "view/compose.h"

#include <string.h>

#include "view/cells.h"
#include "view/flow.h"
#include "view/place.h"
#include "zx81/charset.h"

static void copy_pane(uint8_t *frame, const FLASH struct pane *pane, bool takes_turns) {
    uint8_t *cells = frame + (uint8_t)(pane->row * lcd_columns + pane->column);
    for (uint8_t line = 0; line < pane->height; line++, cells += lcd_columns) {
        const struct place place = SLOT_IS_FIXED(pane->slot)
                                       ? place_of_slot(pane->slot)
                                       : place_of_pane(flow_layout(), pane, line);
        const struct span text = place_read(place, pane->width);
        memcpy(cells, text.codes, text.length);
    }
    if (pane->sign && takes_turns) {
        cells[pane->width - 1 - lcd_columns] = ZX_GREATER;
    }
}

/* Not inlined, so that the frame is on the stack only for as long as it is needed. */
NOT_INLINED void compose(void) {
    uint8_t frame[LCD_CELLS];
    memset(frame, ZX_SPACE, sizeof frame);
    const bool takes_turns = flow_turn_count() > 1;
    for (const FLASH struct pane *pane = lcd_layouts[flow_layout()].panes; pane->slot != SLOT_NONE;
         pane++) {
        if (pane->slot != SLOT_ROWS) {
            copy_pane(frame, pane, takes_turns);
        }
    }
    cells_show(frame, lcd_draw_rows(frame, flow_rows_shown()));
}
