#include "view/flow.h"

#include <stddef.h>

#include "view/place.h"
#include "zx81/charset.h"
#include "zx81/dfile.h"

/* Two blanks set one message apart from the next. In a legend, a key that is not a plain digit does
 * that too, and needs only one. */
enum { GAP = 2, SMALL_GAP = 1 };

/* How far a pane has been filled. */
struct flow {
    uint8_t turn;
    uint8_t line;
    uint8_t column;
    enum slot last; /* of its latest message */
    uint8_t turn_on_show;
};

static enum layout_kind layout;
static struct flow flows[FLOWING_PANES];
static struct rows_shown rows_shown;

/* A pane with its flow. */
struct target {
    const FLASH struct pane *pane;
    struct flow *flow; /* NULL for a pane that holds one message */
};

/* The lines of a form up to its first change of turn. */
struct extent {
    uint8_t lines; /* 0 if the form cannot fit in the pane at all */
    uint8_t last_length;
};

void flow_begin(uint8_t turn) {
    for (struct flow *flow = flows; flow != flows + FLOWING_PANES; flow++) {
        *flow = (struct flow){.turn_on_show = (uint8_t)(turn % (uint8_t)(flow->turn + 1U))};
    }
    rows_shown.count = 0;
    layout = LAYOUT_PAGE;
    dfile_cls();
}

void flow_use(enum layout_kind kind) {
    layout = kind;
}

enum layout_kind flow_layout(void) {
    return layout;
}

const struct rows_shown *flow_rows_shown(void) {
    return &rows_shown;
}

uint8_t flow_latest_turn(void) {
    return flows[0].turn;
}

uint8_t flow_turn_count(void) {
    _Static_assert(FLOWING_PANES == 2, "these are the two");
    return (uint8_t)(1U + (flows[0].turn > flows[1].turn ? flows[0].turn : flows[1].turn));
}

/* False if the layout has no pane for the slot. */
static bool find_target(struct target *target, enum slot slot) {
    uint8_t index = 0;
    const FLASH struct pane *owner = lcd_layouts[layout].panes;
    for (const FLASH struct pane *pane = owner; pane->slot != slot;) {
        if ((++pane)->slot == SLOT_NONE) {
            return false;
        }
        if (pane->width != 0) {
            owner = pane;
            index++;
        }
    }
    *target = (struct target){owner, index < FLOWING_PANES ? &flows[index] : NULL};
    return true;
}

static uint8_t room_on(const FLASH struct pane *pane, uint8_t line) {
    const bool has_sign = pane->sign && (uint8_t)(line + 1U) == pane->height;
    return has_sign ? (uint8_t)(pane->width - SIGN_WIDTH) : pane->width;
}

static void next_turn(struct flow *flow) {
    flow->turn++;
    flow->line = 0;
    flow->column = 0;
}

/* Reads the form through, as if it began at the top of the pane. */
static struct extent measure(struct text_reader *reader, const FLASH struct pane *pane) {
    struct extent extent = {0, 0};
    uint8_t line = 0;
    enum text_break after = TEXT_LINE;
    do {
        after = text_read(reader);
        if (line == pane->height || reader->length > room_on(pane, line)) {
            return (struct extent){0, 0};
        }
        line++;
        if (after != TEXT_LINE) {
            if (extent.lines == 0) {
                extent = (struct extent){line, reader->length};
            }
            line = 0;
        }
    } while (after != TEXT_END);
    return extent;
}

/* Where a message of one line could start beside the last, or 0 if it cannot. */
static uint8_t column_beside(const struct target *target, enum slot slot,
                             const struct text_reader *reader) {
    const struct flow *flow = target->flow;
    const uint8_t last_start = (uint8_t)(room_on(target->pane, flow->line) - reader->length);
    const uint8_t first_code = reader->line[0];
    uint8_t column = (uint8_t)(flow->column + GAP);
    if (slot == SLOT_CHOICE && column < lcd_columns / 2U) {
        column = lcd_columns / 2U; /* a menu's second column */
    }
    const bool follows_key = SLOT_IS_LEGEND(flow->last);
    if ((first_code >= ZX_INVERSE && (follows_key || column > last_start)) ||
        (first_code < ZX_0 && follows_key && column > last_start)) {
        column = (uint8_t)(flow->column + SMALL_GAP);
    }
    return (int8_t)column <= (int8_t)last_start ? column : 0;
}

/* Moves the flow to where the message is to start. */
static void make_room(const struct target *target, enum slot slot, struct extent extent,
                      const struct text_reader *reader) {
    const FLASH struct pane *pane = target->pane;
    struct flow *flow = target->flow;
    const enum slot last = flow->last;
    if (last == SLOT_NONE) {
        return;
    }
    /* A turn holds sentences or a legend, not some of each. */
    const bool legend_begins =
        SLOT_IS_LEGEND(slot) != SLOT_IS_LEGEND(last) && !SLOT_IS_HEADING(last);
    if (last == SLOT_ROWS || (pane->sign && legend_begins)) {
        next_turn(flow);
        return;
    }
    const bool may_follow = reader->lines_read == 1 && slot != SLOT_TEXT && !pane->right &&
                            !(last == SLOT_CHOICE && slot == SLOT_KEYS);
    flow->column = may_follow ? column_beside(target, slot, reader) : 0;
    if (flow->column == 0) {
        const uint8_t last_line = (uint8_t)(flow->line + extent.lines);
        flow->line++;
        if (last_line >= pane->height || extent.last_length > room_on(pane, last_line)) {
            next_turn(flow);
        }
    }
}

static void print_in_pane(const FLASH struct pane *pane, uint8_t line, uint8_t column,
                          const struct text_reader *reader) {
    struct place place = place_of_pane(layout, pane, line);
    place.column = (uint8_t)(place.column + (pane->right ? pane->width - reader->length : column));
    place_print(place, reader->line, reader->length);
}

static void print_alone(const FLASH struct pane *pane, struct text_reader *reader) {
    text_rewind(reader);
    for (enum text_break after = TEXT_LINE; after == TEXT_LINE;) {
        const uint8_t line = reader->lines_read;
        after = text_read(reader);
        print_in_pane(pane, line, 0, reader);
    }
}

static void print_line(const struct target *target, const struct text_reader *reader) {
    struct flow *flow = target->flow;
    if (flow->turn == flow->turn_on_show) {
        print_in_pane(target->pane, flow->line, flow->column, reader);
    }
    flow->column = (uint8_t)(flow->column + reader->length);
}

static void print_form(const struct target *target, struct text_reader *reader) {
    enum text_break after = TEXT_END;
    if (reader->lines_read != 1) { /* a single line is still there from being measured */
        text_rewind(reader);
        after = text_read(reader);
    }
    print_line(target, reader);
    while (after != TEXT_END) {
        target->flow->line++;
        target->flow->column = 0;
        if (after == TEXT_TURN) {
            next_turn(target->flow);
        }
        after = text_read(reader);
        print_line(target, reader);
    }
}

/* A fixed slot has one line, and a message follows whatever has been drawn there. */
static void add_to_fixed_slot(enum slot slot, struct text_reader *reader) {
    struct place place = place_of_slot(slot);
    const uint8_t used = place_read(place, DFILE_COLUMNS).length;
    if (used != 0) {
        place.column = (uint8_t)(place.column + used + 1);
    }
    (void)text_read(reader);
    place_print(place, reader->line, reader->length);
}

void flow_add(enum message message, uint16_t first, uint16_t second) {
    struct text_reader reader;
    struct target target;
    const enum slot slot = text_open(&reader, message);
    reader.numbers[0] = first;
    reader.numbers[1] = second;
    if (SLOT_IS_FIXED(slot)) {
        add_to_fixed_slot(slot, &reader);
        return;
    }
    if (!find_target(&target, slot)) {
        return;
    }
    struct extent extent;
    while ((extent = measure(&reader, target.pane)).lines == 0) {
        if (!text_next_form(&reader)) {
            dfile_refuse(); /* only for a value that is longer than its placeholder allows */
            return;
        }
    }
    if (target.flow == NULL) {
        print_alone(target.pane, &reader);
        return;
    }
    make_room(&target, slot, extent, &reader);
    target.flow->last = slot;
    print_form(&target, &reader);
}

void flow_add_rows(enum shape shape, uint8_t count, uint8_t chosen) {
    struct target target;
    if (!find_target(&target, SLOT_ROWS)) {
        return;
    }
    struct flow only_turn = {0};
    struct flow *flow = target.flow != NULL ? target.flow : &only_turn;
    const uint8_t at_once = lcd_rows_at_once(shape, target.pane->height);
    rows_shown = (struct rows_shown){shape, 0, 0, chosen};
    flow->last = SLOT_ROWS;
    if (shape == SHAPE_NUMBERS && chosen != NO_ROW && at_once <= 2) {
        rows_shown.first = chosen; /* the others are left out */
        rows_shown.count = flow->turn == flow->turn_on_show;
        return;
    }
    for (uint8_t first = 0;; first = (uint8_t)(first + at_once), flow->turn++) {
        const uint8_t left = (uint8_t)(count - first);
        if (flow->turn == flow->turn_on_show) {
            rows_shown.first = first;
            rows_shown.count = left < at_once ? left : at_once;
        }
        if (left <= at_once) {
            return;
        }
    }
}
