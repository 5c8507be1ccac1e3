/* The strategy and the hint, against a solver that knows only the rules. */
#include "game/puzzle.h"
#include "game/random.h"
#include "support/recordings.h"
#include "support/testing.h"
#include "unit/host.h"
#include "unit/reader.h"

/* A position of seven rows of up to seven is a number in base 8. Every move makes it smaller. */
enum { POSITIONS = 1 << 21 };
static bool mover_wins[2][POSITIONS];

static unsigned after(unsigned index, struct move move) {
    return index - ((unsigned)move.count << 3 * move.row);
}

static struct position position_at(unsigned index, unsigned avoid_last) {
    struct position position = {.avoid_last = (uint8_t)avoid_last};
    for (; index != 0; index /= 8) {
        position.rows[position.row_count++] = index % 8;
    }
    return position;
}

static unsigned count_moves(unsigned index, unsigned avoid_last, bool winning) {
    unsigned moves = 0;
    for (uint8_t row = 0; row < MAX_ROWS; row++) {
        for (uint16_t count = index >> 3 * row & 7; count != 0; count--) {
            moves += mover_wins[avoid_last][after(index, (struct move){count, row})] != winning;
        }
    }
    return moves;
}

static int solve(void **state) {
    (void)state;
    for (unsigned avoid_last = 0; avoid_last < 2; avoid_last++) {
        mover_wins[avoid_last][0] = avoid_last; /* the other player took the last object */
        for (unsigned index = 1; index < POSITIONS; index++) {
            mover_wins[avoid_last][index] = count_moves(index, avoid_last, true) != 0;
        }
    }
    return 0;
}

static bool is_legal(const struct position *position, struct move move) {
    return move.row < position->row_count && move.count >= 1 &&
           move.count <= position->rows[move.row];
}

static unsigned objects_in(unsigned index) {
    unsigned objects = 0;
    for (; index != 0; index /= 8) {
        objects += index % 8;
    }
    return objects;
}

static bool is_sorted(unsigned index) {
    while (index != 0 && index % 8 >= index / 8 % 8) {
        index /= 8;
    }
    return index == 0;
}

TEST(every_level_moves_legally_and_perfect_wins_all_it_can) {
    for (unsigned n = 2; n < 2 * POSITIONS; n++) {
        const unsigned index = n / 2;
        const struct position position = position_at(index, n % 2);
        const bool *wins = mover_wins[n % 2];
        const struct move perfect = strategy_move(&position, OPPONENT_PERFECT);
        if (strategy_can_win(&position) != wins[index] || !is_legal(&position, perfect) ||
            (wins[index] && wins[after(index, perfect)]) ||
            !is_legal(&position, strategy_move(&position, OPPONENT_EASY)) ||
            !is_legal(&position, strategy_move(&position, OPPONENT_FAIR))) {
            fail_msg("option %u, rows %o (the first is last)", n % 2 + 1, index);
        }
    }
}

/* Runs a check on one of each set of positions that differ only in their order. */
static void for_each_sorted(void (*check)(unsigned index, const struct position *position)) {
    unsigned checked = 0;
    for (unsigned n = 2; n < 2 * POSITIONS; n++) {
        if (is_sorted(n / 2)) {
            const struct position position = position_at(n / 2, n % 2);
            check(n / 2, &position);
            checked++;
        }
    }
    assert_int_equal(checked, 2 * 3431);
}

static void check_stalling(unsigned index, const struct position *position) {
    const unsigned option = position->avoid_last;
    if (mover_wins[option][index]) {
        return;
    }
    const unsigned left = count_moves(after(index, strategy_best_move(position)), option, false);
    for (uint8_t row = 0; row < position->row_count; row++) {
        for (uint16_t count = 1; count <= position->rows[row]; count++) {
            assert_true(count_moves(after(index, (struct move){count, row}), option, false) <=
                        left);
        }
    }
}

TEST(from_a_lost_position_perfect_leaves_the_most_ways_to_go_wrong) {
    for_each_sorted(check_stalling);
}

static void check_weaker_levels(unsigned index, const struct position *position) {
    const bool *wins = mover_wins[position->avoid_last];
    bool can_end = false;
    for (uint8_t row = 0; row < position->row_count; row++) {
        for (uint16_t count = 1; count <= position->rows[row]; count++) {
            can_end |= objects_in(index) - count == position->avoid_last;
        }
    }
    const struct move easy = strategy_move(position, OPPONENT_EASY);
    assert_int_equal(objects_in(after(index, easy)) == position->avoid_last, can_end);
    if (wins[index] && (objects_in(index) <= 6 || position->row_count <= 2)) {
        assert_false(wins[after(index, strategy_move(position, OPPONENT_FAIR))]);
    }
}

TEST(easy_takes_a_win_in_one_and_fair_wins_its_endgames) {
    for_each_sorted(check_weaker_levels);
}

static void check_hint(unsigned index, const struct position *position) {
    const bool *wins = mover_wins[position->avoid_last];
    reader_set_up(position);
    host_press("0##A");
    host_expect_nothing_lost();
    assert_non_null(strstr(host_lcd(), wins[index] ? "CAN WIN" : "NO WIN"));
    for (unsigned row = 0; row < position->row_count; row++) {
        const unsigned size = position->rows[row];
        char binary[40];
        snprintf(binary, sizeof binary, "%u:%u%u%u", row + 1, size / 4, size / 2 % 2, size % 2);
        assert_non_null(strstr(host_lcd(), binary));
    }
    host_press("A");
    host_expect_nothing_lost();
    const char *words = strstr(host_lcd(), " FROM ROW ");
    assert_non_null(words);
    const struct move move = {.count = (uint16_t)(words[-1] - '0'),
                              .row = (uint8_t)(words[10] - '1')};
    assert_true(is_legal(position, move));
    assert_int_equal(!host_shows("NO MOVE WINS"), wins[index]);
    assert_int_equal(!wins[after(index, move)], wins[index]);
}

TEST(the_hint_on_the_lcd_agrees_with_the_solver) {
    reader_start(1);
    for_each_sorted(check_hint);
}

TEST(makes_the_moves_of_the_1978_program) {
    struct tsv tsv;
    for (tsv_open(&tsv, "moves.tsv"); tsv_next(&tsv);) {
        struct position position;
        const struct move recorded = recordings_move(&tsv, &position);
        const struct move move = strategy_move(&position, OPPONENT_PERFECT);
        if (move.row != recorded.row || move.count != recorded.count) {
            fail_msg("line %u: took %u from row %u", tsv.line_number, move.count, move.row + 1);
        }
    }
    assert_int_equal(tsv.line_number, 635);
}

TEST(perfect_converts_every_win_with_rows_up_to_2000) {
    struct dice dice = {2};
    for (unsigned game = 0; game < 5000; game++) {
        struct position position = {.row_count = (uint8_t)(1 + dice_below(&dice, MAX_ROWS)),
                                    .avoid_last = game % 2};
        for (unsigned row = 0; row < position.row_count; row++) {
            position.rows[row] = (uint16_t)(1 + dice_below(&dice, MAX_ROW_SIZE));
        }
        const unsigned favourite = strategy_can_win(&position) ? 0 : 1;
        unsigned turn = 0;
        for (; position_total(&position) != 0; turn ^= 1) {
            assert_int_equal(strategy_can_win(&position), turn == favourite);
            const struct move move = strategy_move(
                &position, turn == favourite ? OPPONENT_PERFECT : 1 + dice_below(&dice, 3));
            assert_true(is_legal(&position, move));
            position.rows[move.row] -= move.count;
        }
        assert_int_equal(position.avoid_last ? turn : turn ^ 1, favourite);
    }
}

TEST(a_seed_fixes_the_chance_and_every_move_gets_a_turn) {
    const struct position position = {{7, 5, 3, 1}, 4, false, .limit = NO_LIMIT};
    unsigned seen[4][8] = {0};
    for (uint16_t seed = 0; seed < 1600; seed++) {
        random_seed(seed);
        random_stir(seed);
        const struct move first = strategy_move(&position, OPPONENT_EASY);
        random_seed(seed);
        random_stir(seed);
        const struct move again = strategy_move(&position, OPPONENT_EASY);
        assert_true(first.row == again.row && first.count == again.count);
        seen[first.row][first.count]++;
    }
    for (unsigned row = 0; row < 4; row++) {
        for (unsigned count = 1; count <= position.rows[row]; count++) {
            assert_in_range(seen[row][count], 50, 150);
        }
    }
}

TEST(puzzles_can_be_won_and_grow_with_the_streak) {
    unsigned long totals[256] = {0};
    for (unsigned n = 0; n < 256 * 200; n++) {
        struct position position;
        puzzle_deal(&position, (uint8_t)n);
        assert_true(strategy_can_win(&position));
        assert_int_equal(position_rows_above(&position, 0), position.row_count);
        assert_true(position_largest(&position) <= MAX_ROW_SIZE);
        totals[n % 256] += position_total(&position);
    }
    for (unsigned streak = 4; streak <= 24; streak += 4) {
        assert_true(totals[streak] > totals[streak - 4]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_moves_legally_and_perfect_wins_all_it_can),
        cmocka_unit_test(from_a_lost_position_perfect_leaves_the_most_ways_to_go_wrong),
        cmocka_unit_test(easy_takes_a_win_in_one_and_fair_wins_its_endgames),
        cmocka_unit_test(the_hint_on_the_lcd_agrees_with_the_solver),
        cmocka_unit_test(makes_the_moves_of_the_1978_program),
        cmocka_unit_test(perfect_converts_every_win_with_rows_up_to_2000),
        cmocka_unit_test(a_seed_fixes_the_chance_and_every_move_gets_a_turn),
        cmocka_unit_test(puzzles_can_be_won_and_grow_with_the_streak),
    };
    return cmocka_run_group_tests(tests, solve, NULL);
}
