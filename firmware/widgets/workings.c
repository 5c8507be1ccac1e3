#include "widgets/workings.h"

#include "game/strategy.h"
#include "view/place.h"
#include "widgets/choices.h"
#include "widgets/picture.h"
#include "zx81/charset.h"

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

/* Returns where the label goes. */
static uint8_t *print_bits(struct place place, uint8_t bits, uint16_t value, uint8_t zero,
                           uint8_t one) {
    uint8_t *start = place_claim(place, (uint8_t)(LABEL_WIDTH + bits));
    for (uint8_t *code = start + LABEL_WIDTH + bits; bits != 0; bits--, value >>= 1) {
        *--code = (value & 1U) != 0 ? one : zero;
    }
    return start;
}

/* For an LCD with no room for marks under the rows: what each odd place is worth. */
static void say_odd_places(uint16_t odd) {
    uint16_t worths[MOST_BITS];
    uint8_t count = 0;
    for (uint16_t worth = 1U << (MOST_BITS - 1); worth != 0; worth >>= 1) {
        if ((odd & worth) != 0) {
            worths[count++] = worth;
        }
    }
    say_list(MSG_ODD_PLACES, MSG_FURTHER_PLACES, worths, count);
    if (count == 0) {
        say(MSG_ALL_EVEN);
    }
}

static void mark_binary(const struct position *position, uint8_t bits, bool is_last_page) {
    const uint16_t odd = strategy_odd_columns(position);
    if (!strategy_rule_changes(position)) {
        (void)print_bits(place_of_slot(SLOT_MARKS), bits, odd, ZX_SPACE, ZX_TOP_HALF);
        say(odd == 0 ? MSG_MARKED_EVEN : MSG_MARKED_ODD);
        say_odd_places(odd);
    } else if (is_last_page) {
        choices_say(KEY_OK, MSG_MARKED_NEXT_NEW_RULE);
        choices_say(KEY_OK, MSG_NEXT_NEW_RULE);
    } else {
        say(MSG_MARKED_NEW_RULE);
        say(MSG_NEW_RULE);
    }
}

void workings_draw_binary(const struct position *position, uint8_t first_row) {
    const uint8_t bits = workings_bits(position);
    const uint8_t left = (uint8_t)(position->row_count - first_row);
    const uint8_t most = workings_rows_in_page(position);
    const uint8_t count = left < most ? left : most;
    const bool is_small = bits == NARROW_BITS && count <= FEW_ROWS;
    flow_use(is_small ? LAYOUT_HINT : bits < WIDE_BITS ? LAYOUT_LONG_HINT : LAYOUT_WIDE_HINT);
    for (uint8_t i = 0; i < count; i++) {
        const uint8_t row = (uint8_t)(first_row + i);
        uint8_t *label =
            print_bits(place_of_row(i), bits, strategy_worth(position, row), ZX_0, ZX_0 + 1);
        label[0] = (uint8_t)(ZX_0 + 1U + row);
        label[1] = ZX_COLON;
    }
    flow_add_rows(bits == NARROW_BITS ? SHAPE_BITS : SHAPE_LONG_BITS, count, NO_ROW);
    mark_binary(position, bits, count == left);
}

void workings_draw_groups(const struct position *position) {
    const uint8_t odd = (uint8_t)strategy_odd_columns(position);
    flow_use(LAYOUT_HINT);
    picture_draw(&(struct picture){.position = position, .shape = SHAPE_GROUPS}, NO_ROW);
    flow_add_rows(SHAPE_GROUPS, position->row_count, NO_ROW);
    if (!strategy_rule_changes(position)) {
        if (position->row_count < FEW_ROWS) { /* a fourth row takes the marks' place */
            uint8_t *marks = place_claim(place_of_slot(SLOT_MARKS), 1 + GROUPS_WIDTH);
            picture_put_groups(marks + 1, odd, ZX_TOP_HALF);
        }
        say_odd_places(odd);
    }
}
