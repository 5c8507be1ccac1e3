#include "view/compose.h"

#include <stddef.h>

#include "drivers/timer.h"
#include "view/cells.h"
#include "view/lcd.h"
#include "zx81/charset.h"

enum { BRIEF_ROUNDS = 2, SHORT_WORD = 4 };

/* A link besides those of lcd.h: text that has one line to itself keeps its indent. */
enum { ALONE = 0 };

enum { NEXT_PIECE = 0x7F }; /* no text has so many lines */

static enum layout layout_in_use;
static enum field focus;
static uint8_t turn;
static const FLASH uint8_t *next_pane;

/* The pane in hand. Its text flows through lines without end, of which `height` are on show. */
static struct {
    uint8_t cell, width, height;
    int8_t line; /* how far the text has got, from the first line on show */
    uint8_t column;
    uint8_t line_cell;   /* where that line starts, once it is on show */
    uint8_t focus_line;  /* where the focus starts: a line, or NEXT_PIECE */
    uint8_t last_length; /* of its last line */
    uint8_t sign;        /* ZX_GREATER if it has more to show, or ZX_SPACE */
} pane;

void compose_use(enum layout layout) {
    layout_in_use = layout;
}

void compose_focus(enum field field) {
    focus = field;
}

/* Adds codes to the line, or spaces if there are none. */
static void add(const uint8_t *codes, uint8_t count) {
    const uint8_t cell = (uint8_t)(pane.line_cell + pane.column);
    pane.column = (uint8_t)(pane.column + count);
    if ((uint8_t)pane.line < pane.height) {
        cells_copy(cell, codes, count, 1);
    }
}

static void end_line(void) {
    add(NULL, (uint8_t)(pane.width - pane.column));
    pane.column = 0;
    if (++pane.line > 0) {
        pane.line_cell = lcd_cell_below(pane.line_cell);
    }
}

/* How much of a text goes on in one piece: a word if it runs on, and otherwise all that fits.
 *
 * A legend is best broken at a wide gap or before a key, which is a word of one character, unless
 * that strands one short word such as HOLD. Failing that, it is broken at the last space. ROW, the
 * only word here to end in W, keeps its digit. */
NOT_INLINED static uint8_t first_piece(struct span text, uint8_t link) {
    uint8_t fits = pane.width;
    if (text.length <= fits) {
        fits = text.length;
        if (link != RUN_ON) {
            return fits;
        }
    }
    uint8_t best = 0;
    uint8_t at_any_space = fits;
    const uint8_t *code = text.codes;
    for (uint8_t at = 1; at <= fits; at++, code++) {
        if (code[1] != ZX_SPACE) {
            continue;
        }
        if (link == RUN_ON) {
            return at;
        }
        if (code[0] != ZX_SPACE && code[0] != ZX_LETTER('W')) {
            at_any_space = at;
            if (code[2] == ZX_SPACE ||
                (at > SHORT_WORD && (uint8_t)(at + 2U) < text.length && code[3] == ZX_SPACE)) {
                best = at;
            }
        }
    }
    return best != 0 ? best : at_any_space;
}

/* Adds a field's text, which is not empty, a piece at a time. */
static void flow(struct span text, uint8_t link) {
    if (text.length <= pane.width && link != RUN_ON && (link != BESIDE || pane.column == 0)) {
        link = ALONE;
    }
    do {
        uint8_t count = 1;
        if (link == ALONE || *text.codes != ZX_SPACE) {
            count = first_piece(text, link);
            if (pane.column != 0) {
                if ((link == BESIDE || link == RUN_ON) &&
                    (uint8_t)(pane.column + count) < pane.width) {
                    add(NULL, 1);
                } else {
                    end_line();
                }
            }
            if (pane.focus_line == NEXT_PIECE) {
                pane.focus_line = (uint8_t)pane.line;
            }
            add(text.codes, count);
        }
        text.codes += count;
        text.length = (uint8_t)(text.length - count);
    } while (text.length != 0);
}

/* Shows a pane's text from that line on, and returns the line where it ends. */
static uint8_t show_from(const FLASH uint8_t *entry, uint8_t first_line) {
    pane.line = (int8_t)-first_line;
    pane.column = 0;
    pane.line_cell = pane.cell;
    pane.focus_line = 0;
    uint8_t shown = 0;
    for (uint8_t link = BELOW; *entry < PANE_START; entry++) {
        if (*entry >= BESIDE) {
            link = *entry;
            if (link == PAUSE) {
                end_line();
            }
        } else if (link != OR_ELSE || shown == 0) {
            const struct span text = field_read((enum field)(*entry));
            shown = text.length;
            if (shown != 0) {
                if (*entry == focus) {
                    pane.focus_line = NEXT_PIECE;
                }
                flow(text, link);
            }
        }
    }
    pane.last_length = pane.column;
    const uint8_t last_line = (uint8_t)pane.line;
    while (pane.line < (int8_t)pane.height) {
        end_line();
    }
    return last_line;
}

static void show_text(const FLASH uint8_t *entry) {
    const uint8_t height = pane.height;
    const uint8_t last_line = show_from(entry, 0);
    if (last_line < height) {
        return;
    }
    const uint8_t pages = (uint8_t)(last_line / height + 1U);
    if (*entry == BRIEFLY && turn >= (uint8_t)(BRIEF_ROUNDS * pages)) {
        return;
    }
    pane.sign = ZX_GREATER;
    timer_start(TIMER_TURN, lcd_turn_ms(layout_in_use));
    const uint8_t page = (uint8_t)(turn + pane.focus_line / height) % pages;
    if (page != 0) {
        show_from(entry, (uint8_t)(page * height));
    }
}

/* Narrows the pane to what its text has left free. False if that would be too little. */
static bool take_rest_of_line(uint8_t least_width) {
    uint8_t taken = pane.last_length;
    if (taken != 0) {
        taken++; /* for a space */
    }
    if ((uint8_t)(taken + least_width) > pane.width) {
        return false;
    }
    pane.cell = (uint8_t)(pane.cell + taken);
    pane.width = (uint8_t)(pane.width - taken);
    return true;
}

/* The size says which kind of pane it is: see the macros of lcd.h. */
NOT_INLINED static void show_pane(const FLASH uint8_t *at) {
    if (*at >= THEN_START) {
        at = lcd_layouts[*at - THEN_START];
    }
    const uint8_t start = (uint8_t)(*at - PANE_START);
    const uint8_t size = *++at;
    const FLASH uint8_t *entry = at + 1;
    while (*++at < PANE_START) {
    }
    next_pane = at;

    if (size == PANE_SIZE(0, 1)) {
        cells_copy(start, &pane.sign, 1, 0);
        return;
    }
    pane.sign = ZX_SPACE;
    if (size != PANE_SIZE(0, 0)) {
        pane.cell = start;
        pane.width = size % PANE_WIDTHS;
        pane.height = size / PANE_WIDTHS;
    } else if (!take_rest_of_line(start)) {
        return;
    }
    if (pane.height == 0) {
        lcd_draw_picture(entry, start, size, focus);
    } else {
        show_text(entry);
    }
}

void compose_begin(uint8_t on_turn) {
    turn = on_turn;
    next_pane = lcd_layouts[layout_in_use];
    /* The first pane is the likeliest to change next, and will then need no address. */
    cells_set_cursor((uint8_t)(*next_pane - PANE_START + CURSOR_HIDDEN));
    timer_stop(TIMER_TURN);
}

void compose_take_turns(void) {
    if (timer_expired(TIMER_TURN)) {
        compose_begin((uint8_t)(turn + 1U));
    }
}

bool compose_next_pane(void) {
    if (*next_pane == END) {
        return false;
    }
    show_pane(next_pane);
    return true;
}
