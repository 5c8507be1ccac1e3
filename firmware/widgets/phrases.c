#include "widgets/phrases.h"

#include "game/strategy.h"
#include "zx81/charset.h"

NOT_INLINED void say_move(enum message message, struct move move) {
    say_numbers(message, move.count, (uint8_t)(move.row + 1U));
}

NOT_INLINED void say_best_move(enum message message, const struct position *position) {
    say_move(message, strategy_best_move(position));
}

void say_cheer(enum message message, uint8_t frame) {
    const bool is_even = frame % 2U == 0;
    say_numbers(message, is_even ? ZX_RISING : ZX_FALLING, is_even ? ZX_FALLING : ZX_RISING);
}

void say_sizes(const struct position *position) {
    const uint8_t in_line = position_largest(position) <= 9 ? MAX_ROWS : NUMBERS_IN_LINE;
    enum message message = position->row_count == 1 ? MSG_ONE_ROW_OF : MSG_ROWS;
    for (uint8_t row = 0; row < position->row_count; row = (uint8_t)(row + in_line)) {
        const uint8_t left = (uint8_t)(position->row_count - row);
        say_with_list(&position->rows[row], left < in_line ? left : in_line);
        say(message);
        message = MSG_FURTHER_ROWS;
    }
}

void say_who_is_first(const struct position *opening) {
    flow_use(LAYOUT_QUESTION);
    say(MSG_ASK_WHO_IS_FIRST);
    say(opening->avoid_last ? MSG_LAST_OBJECT_LOSES : MSG_LAST_OBJECT_WINS);
    say_sizes(opening);
    if (opening->limit != NO_LIMIT) {
        say_number(MSG_TAKE_UP_TO, opening->limit);
    }
}
