#include "game/rules.h"

#include "board.h"

uint16_t rules_most(const struct position *position, uint8_t row) {
    if (row >= position->row_count) {
        return 0;
    }
    const uint16_t size = position->rows[row];
    return position->limit != NO_LIMIT && position->limit < size ? position->limit : size;
}

bool rules_allow(const struct position *position, struct move move) {
    return move.count <= rules_most(position, move.row) && move.count != 0;
}

NOT_INLINED void rules_apply(struct position *position, struct move move) {
    position->rows[move.row] = (uint16_t)(position->rows[move.row] - move.count);
}

NOT_INLINED void rules_take_back(struct position *position, struct move move) {
    move.count = (uint16_t)-move.count; /* taking a negative count puts objects back */
    rules_apply(position, move);
}

enum verdict rules_verdict(const struct position *position) {
    const uint16_t left = position_total(position);
    const uint16_t left_by_winner = position->avoid_last;
    if (left > left_by_winner) {
        return VERDICT_NONE_YET;
    }
    return left == left_by_winner ? VERDICT_WON : VERDICT_LOST;
}
