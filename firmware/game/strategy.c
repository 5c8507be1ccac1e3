#include "game/strategy.h"

#include "board.h"
#include "game/random.h"
#include "game/rules.h"

/* Fair plays perfectly once this few objects or rows are left or, with a limit, this few turns. */
enum { FAIR_OBJECTS = 6, FAIR_ROWS = 2, FAIR_FULL_TURNS = 3 };

/* A lost position has at most five winning replies to any move, and at least one. Each object taken
 * is one reply fewer, so taking more than four can never leave more losing ones than taking one. */
#define MOST_WORTH_STALLING_WITH 4U

/* What the theory needs to know of a position. */
struct survey {
    uint16_t odd_columns;
    uint8_t long_rows; /* worth more than one */
};

NOT_INLINED uint16_t strategy_worth(const struct position *position, uint8_t row) {
    const uint16_t size = position->rows[row];
    return position->limit == NO_LIMIT ? size : size % (uint16_t)(position->limit + 1U);
}

static struct survey survey(const struct position *position) {
    struct survey found = {0, 0};
    for (uint8_t row = 0; row < position->row_count; row++) {
        const uint16_t worth = strategy_worth(position, row);
        found.odd_columns ^= worth;
        if (worth > 1) {
            found.long_rows++;
        }
    }
    return found;
}

uint16_t strategy_odd_columns(const struct position *position) {
    return survey(position).odd_columns;
}

bool strategy_rule_changes(const struct position *position) {
    return position->avoid_last && survey(position).long_rows <= 1;
}

bool strategy_can_win(const struct position *position) {
    const struct survey found = survey(position);
    if (position->avoid_last && found.long_rows == 0) {
        return found.odd_columns == 0; /* an even number of singles */
    }
    return found.odd_columns != 0;
}

static struct move winning_move(const struct position *position) {
    const uint16_t odd = strategy_odd_columns(position);
    const bool rule_changes = strategy_rule_changes(position);

    /* The first of the largest rows that can even out the columns. Where the rule changes, that is
     * the one long row, or else any single will do. */
    struct move move = {0, 0};
    uint16_t worth = 0;
    for (uint8_t row = 0; row < position->row_count; row++) {
        const uint16_t candidate = strategy_worth(position, row);
        if (candidate > worth && (rule_changes || (candidate ^ odd) < candidate)) {
            worth = candidate;
            move.row = row;
        }
    }
    if (worth == 0) { /* only remainders of 0: a full turn leaves a remainder of 1 */
        return (struct move){position->limit, position_longest_row(position)};
    }
    const uint16_t odd_in_other_rows = odd ^ worth;
    uint16_t leave = odd_in_other_rows; /* which evens every column */
    if (rule_changes) {
        leave = odd_in_other_rows == 0 ? 1 : 0; /* an odd number of singles in all */
    }
    move.count = (uint16_t)(worth - leave);
    return move;
}

/* How many rows could even out these odd columns. Each does so in one way. */
static uint8_t evening_rows(const struct position *position, uint16_t odd) {
    uint8_t count = 0;
    for (uint8_t row = 0; row < position->row_count; row++) {
        if ((position->rows[row] ^ odd) < position->rows[row]) {
            count++;
        }
    }
    return count;
}

/* The columns are even, so a move makes odd just those that it changes. The replies that lose are
 * then all the objects, less those taken and those that win. Among singles any move is as good. */
static struct move stalling_move(const struct position *position) {
    struct move best = {1, position_longest_row(position)};
    uint8_t fewest_spared = UINT8_MAX;
    for (uint8_t row = 0; row < position->row_count && position->limit == NO_LIMIT; row++) {
        const uint16_t size = position->rows[row];
        for (uint8_t count = 1; count <= MOST_WORTH_STALLING_WITH && count <= size; count++) {
            const uint16_t odd = size ^ (uint16_t)(size - count);
            const uint8_t spared = (uint8_t)(count + evening_rows(position, odd));
            if (spared < fewest_spared) {
                fewest_spared = spared;
                best = (struct move){count, row};
            }
        }
    }
    return best;
}

/* Every legal move is equally likely. A variant may forbid some counts, and then it draws again. */
static struct move random_move(const struct position *position) {
    uint16_t moves = 0;
    for (uint8_t row = 0; row < MAX_ROWS; row++) {
        moves = (uint16_t)(moves + rules_most(position, row));
    }
    struct move move;
    do {
        move = (struct move){(uint16_t)(1U + random_below(moves)), 0};
        for (uint16_t most; move.count > (most = rules_most(position, move.row)); move.row++) {
            move.count = (uint16_t)(move.count - most);
        }
    } while (!rules_allow(position, move));
    return move;
}

/* True if one move can leave nothing, or just the losing last object. */
static bool can_win_at_once(const struct position *position) {
    const uint16_t to_take = (uint16_t)(position_total(position) - position->avoid_last);
    return rules_allow(position, (struct move){to_take, position_longest_row(position)});
}

static bool is_endgame(const struct position *position) {
    const uint16_t total = position_total(position);
    if (position->limit != NO_LIMIT) {
        return total <= (uint8_t)(FAIR_FULL_TURNS * position->limit);
    }
    return total <= FAIR_OBJECTS || position_rows_above(position, 0) <= FAIR_ROWS;
}

struct move strategy_best_move(const struct position *position) {
    return strategy_can_win(position) ? winning_move(position) : stalling_move(position);
}

/* Kept a function of its own in the image, where `make bench` times it. */
NOT_INLINED struct move strategy_move(const struct position *position, enum opponent level) {
    if (level == OPPONENT_PERFECT || (level == OPPONENT_FAIR && is_endgame(position)) ||
        can_win_at_once(position)) {
        return strategy_best_move(position);
    }
    return random_move(position);
}
