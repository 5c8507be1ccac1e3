#include "view/flow.h"

#include <stddef.h>
#include <string.h>

#include "zx81/charset.h"
#include "zx81/dfile.h"

/* Two blanks set one message apart from the next. A key that is not a plain digit does that too,
 * and needs only one. */
enum { GAP = 2, SMALL_GAP = 1 };

enum { NO_PANE = 0xFF };

/* How far a pane has been filled. */
struct flow {
    uint8_t turn;
    uint8_t line;
    uint8_t column;
    enum slot last; /* of its latest message */
    uint8_t turn_on_show;
};

static enum layout_kind layout;
static struct flow flows[FLOWING_PANES + 1]; /* the last is for each pane that holds one message */
static struct rows_shown rows_shown;

/* The message in hand, and the place that is being tried for it. */
struct writer {
    struct text_line text;
    const FLASH uint8_t *form;
    struct placed_pane pane;
    uint8_t first_line;
    uint8_t first_column;
};

NOT_INLINED static void empty(struct flow *flow) {
    flow->turn = flow->line = flow->column = 0;
    flow->last = SLOT_NONE;
}

NOT_INLINED void flow_begin(uint8_t turn) {
    for (struct flow *flow = flows; flow != flows + FLOWING_PANES; flow++) {
        flow->turn_on_show = (uint8_t)(turn == 0 ? 0 : turn % (uint8_t)(flow->turn + 1U));
        empty(flow);
    }
    rows_shown.end = 0;
    layout = LAYOUT_PAGE;
    (void)dfile_cls(0);
}

NOT_INLINED void flow_use(enum layout_kind kind) {
    layout = kind;
}

enum layout_kind flow_layout(void) {
    return layout;
}

const struct rows_shown *flow_rows_shown(void) {
    return &rows_shown;
}

uint8_t flow_last_turn(uint8_t flow) {
    return flows[flow].turn;
}

bool flow_is_on_first_turn(void) {
    return flows[0].turn_on_show == 0;
}

uint8_t flow_turn_count(void) {
    _Static_assert(FLOWING_PANES == 2, "these are the two");
    return (uint8_t)(1U + (flows[0].turn > flows[1].turn ? flows[0].turn : flows[1].turn));
}

/* Its place in placed_panes[], or NO_PANE if the layout has none for the slot. */
static uint8_t pane_for(enum slot slot) {
    if (slot >= FIRST_FIXED_WORDS && slot <= LAST_MESSAGE_SLOT) {
        return (uint8_t)(slot - FIRST_FIXED_WORDS);
    }
    uint8_t pane = NO_PANE;
    for (const FLASH uint8_t *list = placed_layouts[layout]; *list != SLOT_NONE; list++) {
        if (*list == slot) {
            return pane;
        }
        if (*list >= FIRST_PANE) {
            pane = (uint8_t)(*list - FIRST_PANE);
        }
    }
    return NO_PANE;
}

/* Reads a pane, and returns its flow. */
NOT_INLINED static struct flow *open_pane(struct placed_pane *pane, uint8_t index) {
    place_read_pane(pane, index);
    empty(&flows[FLOWING_PANES]);
    return &flows[pane->flow];
}

/* True if the latest line that was read fits at that place. */
static bool has_room(const struct writer *writer, uint8_t line, uint8_t column) {
    const uint8_t lines_left = (uint8_t)(writer->pane.height - line);
    uint8_t end = (uint8_t)(column + writer->text.length);
    if (lines_left == 1 && writer->pane.keeps_sign) {
        end = (uint8_t)(end + SIGN_WIDTH);
    }
    return lines_left != 0 && end <= (uint8_t)writer->pane.width;
}

/* True if the whole form would fit from that place. The form is read to its end either way. */
static bool try_at(struct writer *writer, uint8_t line, uint8_t column) {
    writer->first_line = line;
    writer->first_column = column;
    bool fits = true;
    for (const FLASH uint8_t *start = writer->form;; start = writer->text.next, column = 0) {
        text_read(&writer->text, start);
        if (!has_room(writer, line++, column)) {
            fits = false;
        }
        if (writer->text.ending >= PACKED_OR) {
            return fits;
        }
        if (writer->text.ending == PACKED_TURN) {
            line = 0;
        }
    }
}

static void print_line(const struct writer *writer, uint8_t line, uint8_t column) {
    const uint8_t length = writer->text.length;
    if (writer->pane.right) {
        column = (uint8_t)(writer->pane.width - length);
    }
    uint8_t *cells = dfile_claim((uint8_t)(writer->pane.line + line),
                                 (uint8_t)(writer->pane.column + column), length);
    if (cells != NULL) {
        memcpy(cells, writer->text.codes, length);
    }
}

/* Moves the flow on past the form, from the place last tried, and prints what is on show. */
static void write_form(struct writer *writer, struct flow *flow) {
    flow->line = writer->first_line;
    flow->column = writer->first_column;
    for (const FLASH uint8_t *start = writer->form;; start = writer->text.next) {
        text_read(&writer->text, start);
        if (flow->turn == flow->turn_on_show) {
            print_line(writer, flow->line, flow->column);
        }
        if (writer->text.ending >= PACKED_OR) {
            break;
        }
        flow->column = 0;
        flow->line++;
        if (writer->text.ending == PACKED_TURN) {
            flow->line = 0;
            flow->turn++;
        }
    }
    flow->column = (uint8_t)(flow->column + writer->text.length);
}

static bool try_beside(struct writer *writer, const struct flow *flow, enum slot slot) {
    if (slot == SLOT_TEXT || writer->pane.right ||
        (flow->last == SLOT_CHOICE && slot == SLOT_KEYS)) {
        return false;
    }
    /* Up and Down move a pointer, so its choices go one under another. Yes and no are a pair. */
    if (BOARD_HAS_BUTTONS && SLOT_IS_LEGEND(slot)) {
        return slot == SLOT_ANSWER && try_at(writer, flow->line, (uint8_t)(flow->column + GAP));
    }
    uint8_t column = (uint8_t)(flow->column + GAP);
    if (slot == SLOT_CHOICE && column < lcd_columns / 2U) {
        column = lcd_columns / 2U; /* a menu's second column */
    }
    /* A row of keys closes up to leave room for the rest. Anything else does so only if it must. */
    const uint8_t first_code = writer->text.codes[0];
    if (SLOT_IS_LEGEND(flow->last) && first_code >= ZX_INVERSE) {
        column = (uint8_t)(flow->column + SMALL_GAP);
    }
    if (try_at(writer, flow->line, column)) {
        return true;
    }
    return SLOT_IS_LEGEND(slot) && (int8_t)first_code < ZX_0 &&
           try_at(writer, flow->line, (uint8_t)(flow->column + SMALL_GAP));
}

/* A turn holds rows, or sentences, or a legend, not some of each. */
static bool may_share_turn(const struct writer *writer, enum slot last, enum slot slot) {
    if (last == SLOT_ROWS) {
        return false;
    }
    if (!writer->pane.keeps_sign || SLOT_IS_HEADING(last)) {
        return true;
    }
    return SLOT_IS_LEGEND(slot) ? SLOT_IS_LEGEND(last) : !SLOT_IS_LEGEND(last);
}

void flow_add(uint8_t number, enum slot last_slot) {
    const enum slot slot = text_slot_of(number, last_slot);
    const uint8_t pane = pane_for(slot);
    if (pane == NO_PANE) {
        return;
    }
    struct writer writer;
    writer.text.start = NO_TEXT;
    writer.form = text_find(number, slot);
    struct flow *flow = open_pane(&writer.pane, pane);
    while (!try_at(&writer, 0, 0)) {
        if (writer.text.ending == PACKED_END) {
            dfile_refuse(); /* only for a value that is longer than its placeholder allows */
            return;
        }
        writer.form = writer.text.next;
    }
    if (flow->last != SLOT_NONE &&
        !(may_share_turn(&writer, flow->last, slot) &&
          (try_beside(&writer, flow, slot) || try_at(&writer, (uint8_t)(flow->line + 1U), 0)))) {
        if (slot == SLOT_ASIDE) {
            return;
        }
        flow->turn++;
        writer.first_line = writer.first_column = 0;
    }
    flow->last = slot;
    write_form(&writer, flow);
}

void flow_add_rows(enum shape shape, uint8_t count, uint8_t chosen) {
    rows_shown.shape = shape;
    rows_shown.chosen = chosen;
    const uint8_t index = pane_for(SLOT_ROWS);
    if (index == NO_PANE) {
        return;
    }
    struct placed_pane pane;
    struct flow *flow = open_pane(&pane, index);
    rows_shown.cell = pane.cell;
    const uint8_t at_once = lcd_rows_at_once(&rows_shown);
    rows_shown.first = (uint8_t)(flow->turn_on_show * at_once);
    const uint8_t end = (uint8_t)(rows_shown.first + at_once);
    rows_shown.end = end < count ? end : count;
    flow->turn = (uint8_t)(count - 1U) / at_once;
    flow->last = SLOT_ROWS;
}
