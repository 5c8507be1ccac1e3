#include "widgets/phrases.h"

#include "game/strategy.h"

NOT_INLINED void say_move(enum message message, struct move move) {
    say_numbers(message, move.count, (uint8_t)(move.row + 1U));
}

NOT_INLINED void say_best_move(enum message message, const struct position *position) {
    say_move(message, strategy_best_move(position));
}

void say_sizes(const struct position *position) {
    const enum message label = position->row_count == 1 ? MSG_ONE_ROW_OF : MSG_ROWS;
    say_list(label, MSG_FURTHER_ROWS, position->rows, position->row_count);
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
