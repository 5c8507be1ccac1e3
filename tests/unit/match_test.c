#include "game/match.h"
#include "support/testing.h"

static struct match match;

static void start_custom(struct position opening, enum opponent opponent, uint8_t first_seat) {
    memset(&match, 0, sizeof match);
    memcpy(match.custom.rows, opening.rows, opening.row_count * sizeof opening.rows[0]);
    match.custom.row_count = opening.row_count;
    match.custom.avoid_last = opening.avoid_last;
    games_set_out(GAME_CUSTOM, &match.custom, &match.board);
    match_start(&match, GAME_CUSTOM, opponent, first_seat);
}

static void take(uint16_t count, uint8_t row) {
    assert_true(match_move(&match, (struct move){count, row}));
}

TEST(an_illegal_move_changes_nothing) {
    static const struct move moves[] = {{0, 0}, {4, 0}, {1, 2}, {1, 255}, {65535, 1}};
    start_custom((struct position){{3, 2}, 2, false, .limit = NO_LIMIT}, OPPONENT_PERSON, 0);
    const struct match before = match;
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        assert_false(match_move(&match, moves[i]));
        assert_memory_equal(&match, &before, sizeof match);
    }
}

TEST(each_ending_has_the_right_winner) {
    static const struct {
        uint16_t size, taken;
        uint8_t avoid_last, winner;
    } endings[] = {
        {3, 3, false, 0}, {3, 3, true, 1}, {3, 2, true, 0}, {1, 1, true, 1}, {1, 1, false, 0}};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        start_custom(
            (struct position){{endings[i].size}, 1, endings[i].avoid_last, .limit = NO_LIMIT},
            OPPONENT_EASY, 0);
        assert_false(match_is_over(&match));
        take(endings[i].taken, 0);
        assert_true(match_is_over(&match));
        assert_int_equal(match_winner(&match), endings[i].winner);
        assert_false(match_move(&match, (struct move){1, 0}));
    }
}

TEST(undo_goes_back_32_moves_and_no_further) {
    struct match before[40];
    start_custom(
        (struct position){{2000, 2000, 2000, 2000, 2000, 2000, 2000}, 7, false, .limit = NO_LIMIT},
        OPPONENT_PERSON, 0);
    for (uint16_t n = 0; n < 40; n++) {
        before[n] = match;
        take(n == 39 ? 1500 : n + 1, (uint8_t)(n % 7));
    }
    for (unsigned n = 40; n-- > 40 - 32;) {
        assert_true(match_undo(&match));
        assert_memory_equal(&match, &before[n], offsetof(struct match, history));
    }
    assert_false(match_undo(&match));
}

TEST(undo_against_the_machine_returns_to_your_turn) {
    start_custom((struct position){{9}, 1, false, .limit = NO_LIMIT}, OPPONENT_FAIR, MACHINE_SEAT);
    take(1, 0);
    assert_false(match_undo(&match));
    take(2, 0);
    take(3, 0);
    take(3, 0);
    assert_true(match_undo(&match));
    assert_int_equal(match.board.rows[0], 3);
    assert_true(match_undo(&match));
    assert_int_equal(match.board.rows[0], 8);
    assert_int_equal(match.seat_to_move, PERSON_SEAT);
}

TEST(a_win_counts_once_is_taken_back_by_undo_and_stops_at_255) {
    start_custom((struct position){{2}, 1, false, .limit = NO_LIMIT}, OPPONENT_FAIR, PERSON_SEAT);
    for (unsigned wins = 1; wins < 300; wins++) {
        take(2, 0);
        assert_true(match_undo(&match));
        assert_int_equal(match_score(&match, OPPONENT_FAIR, PERSON_SEAT),
                         wins > 255 ? 255 : wins - 1);
        take(2, 0);
        assert_int_equal(match_score(&match, OPPONENT_FAIR, PERSON_SEAT), wins > 255 ? 255 : wins);
        assert_int_equal(match_score(&match, OPPONENT_FAIR, MACHINE_SEAT), 0);
        assert_int_equal(match_score(&match, OPPONENT_EASY, PERSON_SEAT), 0);
        match_put_away(&match);
        match_put_away(&match);
        games_set_out(GAME_CUSTOM, &match.custom, &match.board);
        match_start(&match, GAME_CUSTOM, OPPONENT_FAIR, PERSON_SEAT);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_illegal_move_changes_nothing),
        cmocka_unit_test(each_ending_has_the_right_winner),
        cmocka_unit_test(undo_goes_back_32_moves_and_no_further),
        cmocka_unit_test(undo_against_the_machine_returns_to_your_turn),
        cmocka_unit_test(a_win_counts_once_is_taken_back_by_undo_and_stops_at_255),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
