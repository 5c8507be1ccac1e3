#include "widgets/workings.h"

#include "game/strategy.h"
#include "view/place.h"
#include "widgets/choices.h"
#include "widgets/phrases.h"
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

NOT_INLINED void workings_say_odd_places(const struct position *position) {
    if (strategy_rule_changes(position)) {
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

static void mark_binary(const struct position *position, uint8_t bits, bool is_last_page) {
    const uint16_t odd = strategy_odd_columns(position);
    if (!strategy_rule_changes(position)) {
        (void)print_bits(place_of_slot(SLOT_MARKS), bits, odd, ZX_SPACE, ZX_TOP_HALF);
        say(odd == 0 ? MSG_MARKED_EVEN : MSG_MARKED_ODD);
    } else { /* the key that leads to the new rule is named on the page before it */
        const uint8_t key = is_last_page ? choices_key_code(KEY_OK) : ZX_SPACE;
        say_number(MSG_MARKED_NEW_RULE, key);
        say_number(is_last_page ? MSG_NEXT_NEW_RULE : MSG_NEW_RULE, key);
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
    flow_use(LAYOUT_HINT);
    picture_draw(&(struct picture){.position = position, .shape = SHAPE_GROUPS}, NO_ROW);
    flow_add_rows(SHAPE_GROUPS, position->row_count, NO_ROW);
    /* A fourth row takes the marks' place. */
    if (!strategy_rule_changes(position) && position->row_count < FEW_ROWS) {
        uint8_t *marks = place_claim(place_of_slot(SLOT_MARKS), 1 + GROUPS_WIDTH);
        picture_put_groups(marks + 1, (uint8_t)strategy_odd_columns(position), ZX_TOP_HALF);
    }
}
