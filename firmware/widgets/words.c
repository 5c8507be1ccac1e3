#include "widgets/words.h"

#include "drivers/battery.h"
#include "game/strategy.h"
#include "store/store.h"
#include "view/compose.h"
#include "view/print.h"
#include "zx81/charset.h"

NOT_INLINED const char *words_name(uint8_t seat) {
    return saved.names[seat];
}

uint8_t words_name_length(const char *name) {
    uint8_t length = 0;
    while (length < NAME_LENGTH && name[length] != ' ') {
        length++;
    }
    return length;
}

void words_print_name(const char *name) {
    for (uint8_t left = words_name_length(name); left != 0; left--) {
        print_code((uint8_t)ZX_LETTER(*name++));
    }
}

void words_print_padded_name(uint8_t seat) {
    const char *name = words_name(seat);
    words_print_name(name);
    print_run(ZX_SPACE, (uint8_t)(NAME_LENGTH - words_name_length(name)));
}

void words_print_player(uint8_t seat) {
    if (saved.match.opponent == OPPONENT_PERSON) {
        words_print_name(words_name(seat));
    } else {
        print_text(seat == MACHINE_SEAT ? "MACHINE" : "YOU");
    }
}

void words_print_sizes(const struct position *position) {
    const uint8_t on_first_line = position_largest(position) > 9 ? 3 : MAX_ROWS;
    const uint16_t *size = position->rows;
    for (uint8_t row = 0, count = position->row_count; row < count; row++) {
        print_append(row < on_first_line ? FIELD_SIZES_1 : FIELD_SIZES_2);
        print_number(*size++);
    }
}

void words_ask_who_is_first(const struct position *opening) {
    print_in(FIELD_LINE_1, "DO YOU MOVE FIRST?\nLAST OBJECT ");
    print_text(opening->avoid_last ? "LOSES." : "WINS.");
    words_print_sizes(opening);
    words_state_rules(opening);
    compose_use(LAYOUT_MOVE_FIRST);
}

void words_state_rules(const struct position *position) {
    if (position->limit != NO_LIMIT) {
        print_in_with(FIELD_MOST, "MAX%", position->limit);
        print_in_with(FIELD_LIMIT, "TAKE 1-%", position->limit);
    }
    print_in(FIELD_RULE, position->avoid_last ? "LAST LOSES\n:(" : "LAST WINS\n:)");
}

void words_print_move(struct move move) {
    print_number(move.count);
    print_with(" FROM ROW %", (uint8_t)(move.row + 1U));
}

void words_print_best_move(const struct position *position) {
    words_print_move(strategy_best_move(position));
}

void words_warn_of_battery(void) {
    if (board_has_gauge() && battery_state() != BATTERY_GOOD) {
        print_in(FIELD_BATTERY, "LO BAT");
    }
}

NOT_INLINED uint16_t words_append_digit(uint16_t typed, uint8_t digit) {
    return typed > MAX_ROW_SIZE ? typed : (uint16_t)(typed * 10U + digit);
}
