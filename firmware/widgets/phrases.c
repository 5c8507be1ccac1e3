#include "widgets/phrases.h"

#include "store/store.h"
#include "zx81/charset.h"

void say_with_player(uint8_t seat) {
    say_with_name(seat == 0 ? saved.names[0] : saved.names[1], NAME_LENGTH);
}

NOT_INLINED void say_move(enum message message, struct move move) {
    say_count(message, move.count, (uint8_t)(move.row + 1U));
}

void say_best_move(enum message message, const struct position *position) {
    say_move(message, strategy_best_move(position));
}

NOT_INLINED void say_cheer(enum message message, uint8_t frame) {
    const uint8_t left = frame % 2U == 0 ? ZX_RISING : ZX_FALLING;
    say_numbers(message, left, left ^ ZX_INVERSE); /* each chequer is the other's inverse */
}

void say_sizes(const struct position *position) {
    const uint8_t in_line = position_largest(position) <= 9 ? MAX_ROWS : NUMBERS_IN_LINE;
    enum message message = position->row_count == 1 ? MSG_ONE_ROW_OF : MSG_ROWS;
    const uint16_t *sizes = position->rows;
    for (uint8_t left = position->row_count; left != 0; message = MSG_FURTHER_ROWS) {
        const uint8_t count = left < in_line ? left : in_line;
        say_with_list(sizes, count);
        say(message);
        sizes += NUMBERS_IN_LINE;
        left = (uint8_t)(left - count);
    }
}

static uint8_t mark_for(bool is_earned) {
    return is_earned ? ZX_STAR : ZX_MINUS;
}

void say_map(void) {
    uint8_t marks[STAGE_COUNT];
    uint16_t passed = saved.stages_passed;
    for (uint8_t stage = 0; stage < STAGE_COUNT; stage++, passed >>= 1) {
        marks[stage] = mark_for((passed & 1U) != 0);
    }
    say_with_codes(marks, STAGE_COUNT);
    say_number(MSG_MAP, mark_for(saved.beat_perfect));
}
