#include "view/compose.h"

#include <string.h>

#include "view/cells.h"
#include "view/flow.h"
#include "zx81/charset.h"
#include "zx81/dfile.h"

static uint8_t corner_code;

void compose_corner(uint8_t code) {
    corner_code = code;
}

/* Spaces are not copied, so a pane that has nothing to show hides nothing. */
static void copy_line(uint8_t *cells, const uint8_t *line, uint8_t column, uint8_t width) {
    for (; column != 0; column--) {
        if (*line++ == ZX_NEWLINE) {
            return;
        }
    }
    for (; width != 0 && *line != ZX_NEWLINE; width--, line++, cells++) {
        if (*line != ZX_SPACE) {
            *cells = *line;
        }
    }
}

static void copy_pane(uint8_t *frame, uint8_t index) {
    struct placed_pane pane;
    place_read_pane(&pane, index);
    uint8_t *cells = frame + pane.cell;
    uint8_t line = pane.line;
    for (uint8_t left = pane.height; left != 0; left--, cells += lcd_columns) {
        copy_line(cells, dfile_line(line++), pane.column, pane.width);
    }
    if (!BOARD_HAS_BUTTONS && pane.shows_sign && flow_last_turn(pane.flow) != 0) {
        uint8_t *corner = cells - lcd_columns + pane.width - SIGN_WIDTH;
        if ((corner[0] | corner[1]) == ZX_SPACE) {
            corner[1] = ZX_GREATER;
        }
    }
}

/* Not inlined, so that the frame is on the stack only for as long as it is needed. */
NOT_INLINED void compose(void) {
    uint8_t frame[LCD_CELLS];
    memset(frame, ZX_SPACE, sizeof frame);
    for (const FLASH uint8_t *list = placed_layouts[flow_layout()]; *list != SLOT_NONE; list++) {
        if (*list >= FIRST_PANE) {
            copy_pane(frame, (uint8_t)(*list - FIRST_PANE));
        }
    }
    const uint8_t cursor = lcd_draw_rows(frame, flow_rows_shown());
    if (BOARD_HAS_BUTTONS && corner_code != ZX_SPACE) {
        frame[LCD_CELLS - 1] = corner_code;
    }
    cells_show(frame, cursor);
}
