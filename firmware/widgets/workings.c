#include "widgets/workings.h"

#include "game/strategy.h"
#include "widgets/choices.h"
#include "widgets/phrases.h"
#include "widgets/picture.h"
#include "zx81/charset.h"
#include "zx81/dfile.h"

/* Longer rows come three to a page, and the longest two, to leave room for the words. */
enum { WIDE_BITS = 8, MOST_BITS = 11, LABEL_WIDTH = 2, FEW_ROWS = 4 };

uint8_t workings_bits(const struct position *position) {
    uint16_t largest = position->limit != NO_LIMIT ? position->limit : position_largest(position);
    uint8_t bits = 0;
    for (; largest != 0 || bits < NARROW_BITS; largest >>= 1) {
        bits++;
    }
    return bits;
}

uint8_t workings_rows_in_page(const struct position *position) {
    const uint8_t bits = workings_bits(position);
    return bits == NARROW_BITS ? MAX_ROWS : bits < WIDE_BITS ? 3 : 2;
}

/* Writes them after the place for a row's label. */
static void put_bits(uint8_t *label, uint8_t bits, uint16_t value, uint8_t one) {
    const uint8_t zero = one == ZX_TOP_HALF ? ZX_SPACE : ZX_0;
    for (uint8_t *code = label + LABEL_WIDTH + bits; bits != 0; bits--, value >>= 1) {
        *--code = (value & 1U) != 0 ? one : zero;
    }
}

static uint8_t *claim_marks(uint8_t width) {
    return dfile_claim(MARKS_LINE, MARKS_COLUMN, width);
}

void workings_say_odd_places(const struct position *position) {
    if (NEVER_SHOWN(MSG_ODD_PLACES) || strategy_rule_changes(position)) {
        return;
    }
    uint16_t odd = strategy_odd_columns(position);
    if (odd == 0) {
        say(MSG_ALL_EVEN);
    }
    uint16_t worths[NUMBERS_IN_LINE] = {0};
    uint8_t count = 0;
    for (uint16_t worth = 1U << (MOST_BITS - 1); worth != 0; worth >>= 1) {
        if ((odd & worth) != 0) {
            worths[count++] = worth;
            odd ^= worth;
            if (odd == 0 || count == NUMBERS_IN_LINE || (count == 2 && worths[0] > 128)) {
                say_with_list(worths, count);
                say(MSG_ODD_PLACES);
                count = 0;
            }
        }
    }
}

NOT_INLINED void workings_say_pairing(const struct position *position) {
    const uint8_t odd = (uint8_t)strategy_odd_columns(position);
    uint16_t sizes[NARROW_BITS];
    uint8_t count = 0;
    for (uint8_t size = 4; size != 0; size /= 2) {
        if ((odd & size) != 0) {
            sizes[count++] = size;
        }
    }
    say_with_list(sizes, count);
    say(count == 0 ? MSG_ALL_PAIR_UP : MSG_UNPAIRED);
}

static void mark_binary(const struct position *position, uint8_t bits, bool is_last_page) {
    const uint8_t width = (uint8_t)(LABEL_WIDTH + bits);
    uint8_t *marks = claim_marks(width);
    if (strategy_rule_changes(position)) { /* the page before the new rule names the key to it */
        choices_say(KEY_OK, is_last_page ? LEGEND_NEXT_NEW_RULE : LEGEND_NEW_RULE);
        return;
    }
    const uint16_t odd = strategy_odd_columns(position);
    put_bits(marks, bits, odd, ZX_TOP_HALF);
    say_with_codes(marks, width);
    say(odd == 0 ? MSG_MARKED_EVEN : MSG_MARKED_ODD);
}

void workings_draw_binary(const struct position *position, uint8_t first_row) {
    const uint8_t bits = workings_bits(position);
    const uint8_t left = (uint8_t)(position->row_count - first_row);
    const uint8_t most = workings_rows_in_page(position);
    const uint8_t count = left < most ? left : most;
    enum layout_kind layout = bits < WIDE_BITS ? LAYOUT_LONG_HINT : LAYOUT_WIDE_HINT;
    enum shape shape = SHAPE_LONG_BITS;
    if (bits == NARROW_BITS) {
        shape = SHAPE_BITS;
        layout = count <= FEW_ROWS ? LAYOUT_HINT : LAYOUT_LONG_HINT;
    }
    flow_use(layout);
    (void)dfile_cls(count);
    flow_add_rows(shape, count, NO_ROW);
    for (uint8_t i = 0, row = first_row; i < count; i++, row++) {
        uint8_t *label = dfile_row(i);
        label[0] = (uint8_t)(ZX_0 + 1U + row);
        label[1] = ZX_COLON;
        put_bits(label, bits, strategy_worth(position, row), ZX_0 + 1);
    }
    mark_binary(position, bits, count == left);
}

void workings_draw_unmarked_groups(const struct position *position) {
    picture_draw(&(struct picture){.position = position, .shape = SHAPE_GROUPS}, NO_ROW, false);
}

void workings_draw_groups(const struct position *position) {
    flow_use(LAYOUT_HINT);
    workings_draw_unmarked_groups(position);
    /* A fourth row takes the marks' place. */
    if (!strategy_rule_changes(position) && position->row_count < FEW_ROWS) {
        uint8_t *marks = claim_marks(1 + GROUPS_WIDTH);
        picture_put_groups(marks + 1, (uint8_t)strategy_odd_columns(position), ZX_TOP_HALF);
    }
}
