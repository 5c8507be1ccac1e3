/* The three levels where a turn has a limit, against the solver. */
#include "game/strategy.h"
#include "support/testing.h"
#include "unit/solver.h"

static void for_each_limit(struct position position, void (*check)(const struct position *)) {
    for (position.limit = LEAST_LIMIT; position.limit <= GREATEST_LIMIT; position.limit++) {
        for (position.avoid_last = 0; position.avoid_last < 2; position.avoid_last++) {
            check(&position);
        }
    }
}

static void for_each_position(void (*check)(const struct position *)) {
    for (unsigned index = 1; index < 8 * 8 * 8 * 8; index++) {
        struct position position = {.row_count = 0};
        for (unsigned rest = index; rest != 0; rest /= 8) {
            position.rows[position.row_count++] = rest % 8;
        }
        for_each_limit(position, check);
    }
    for (uint16_t size = 1; size <= MAX_ROW_SIZE; size++) {
        for_each_limit((struct position){{size}, .row_count = 1}, check);
    }
}

static void check_perfect(const struct position *position) {
    const bool wins = solver_wins(position);
    if (strategy_can_win(position) != wins ||
        solver_move_wins(position, strategy_move(position, OPPONENT_PERFECT)) != wins) {
        fail_msg("limit %u, option %u, rows %u %u %u %u", position->limit, position->avoid_last + 1,
                 position->rows[0], position->rows[1], position->rows[2], position->rows[3]);
    }
}

TEST(perfect_wins_all_that_can_be_won) {
    for_each_position(check_perfect);
}

static void check_weaker_levels(const struct position *position) {
    const uint16_t to_end = (uint16_t)(position_total(position) - position->avoid_last);
    bool can_end = false;
    for (uint8_t row = 0; row < position->row_count; row++) {
        can_end |= solver_allows(position, (struct move){to_end, row});
    }
    const struct move easy = strategy_move(position, OPPONENT_EASY);
    const struct move fair = strategy_move(position, OPPONENT_FAIR);
    assert_true(solver_allows(position, easy) && solver_allows(position, fair));
    assert_true(!can_end || easy.count == to_end);
    if (solver_wins(position) && position_total(position) <= 3 * position->limit) {
        assert_true(solver_move_wins(position, fair));
    }
}

TEST(easy_takes_a_win_in_one_and_fair_wins_its_endgames) {
    for_each_position(check_weaker_levels);
}

TEST(the_weaker_levels_can_be_beaten_at_21) {
    const struct position position = {{20}, 1, true, .limit = 3};
    for (enum opponent level = OPPONENT_EASY; level < OPPONENT_PERFECT; level++) {
        unsigned taken[4] = {0};
        for (unsigned i = 0; i < 900; i++) {
            taken[strategy_move(&position, level).count]++;
        }
        for (unsigned count = 1; count <= 3; count++) {
            assert_in_range(taken[count], 230, 370);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(perfect_wins_all_that_can_be_won),
        cmocka_unit_test(easy_takes_a_win_in_one_and_fair_wins_its_endgames),
        cmocka_unit_test(the_weaker_levels_can_be_beaten_at_21),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
