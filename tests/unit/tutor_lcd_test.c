/* The teaching: pupils who read the LCD, and know only what its pages have said so far. */
#include "store/store.h"
#include "support/testing.h"
#include "unit/classroom.h"
#include "unit/host.h"
#include "unit/pupil.h"
#include "unit/solver.h"

static unsigned seeds(unsigned usual) {
    return usual * (unsigned)testing_setting("SOAK", 1);
}

TEST(each_stages_pupil_passes_at_once_on_boards_that_vary) {
    static bool dealt[STAGES + 1][4096];
    for (unsigned seed = 0; seed < seeds(200); seed++) {
        reader_start(seed);
        host_press("4");
        for (unsigned stage = 1; stage <= STAGES; stage++) {
            classroom_pass_stage(stage, classroom_read_lesson(stage), dealt[stage]);
            host_press("#");
        }
        assert_int_equal(saved.stages_passed, (1U << STAGES) - 1);
    }
    for (unsigned stage = 1; stage <= STAGES; stage++) {
        unsigned kinds = 0;
        for (size_t i = 0; i < sizeof dealt[0]; i++) {
            kinds += dealt[stage][i];
        }
        assert_in_range(kinds, stage == 9 ? 8 : 15, 4096);
    }
}

TEST(the_first_board_comes_within_three_keys) {
    reader_start(1);
    host_press("4##");
    assert_true(classroom_asked_for_a_move());
}

static void expect_true_reason(const struct position *left) {
    const int reasons = (reader_saw("YOU TOOK THE LAST") && position_total(left) == 0) +
                        (reader_saw("I GET THE LAST") && position_rows_above(left, 0) == 1) +
                        (reader_saw("NOT EQUAL") && left->rows[0] != left->rows[1]) +
                        (reader_saw("NOT PAIRS") && !pupil_sees_pairs_or_1_2_3(left)) +
                        (reader_saw("HAS NO PAIR") && !pupil_sees_all_groups_paired(left)) +
                        (reader_saw("NOT ODD SINGLES") && !pupil_sees_odd_singles(left)) +
                        (reader_saw("NOT 17, 13") && !pupil_sees_a_number_of_21(left));
    if (reasons != 1) {
        fail_msg("no true reason in: %s", reader_expect(""));
    }
}

static void expect_same_rows(const struct position *one, const struct position *other) {
    for (unsigned row = 0; row < MAX_ROWS; row++) {
        assert_int_equal(row < one->row_count ? one->rows[row] : 0,
                         row < other->row_count ? other->rows[row] : 0);
    }
}

static void expect_true_explanation(const struct attempt *slip) {
    if (slip->move.count == 0) {
        const bool first = solver_wins(&slip->before);
        const char *then = reader_expect(first ? "HAS NO PAIR" : "PAIR UP");
        const char *advice = first ? " SO GO FIRST" : " SO GO SECOND";
        assert_memory_equal(then + 1, advice, strlen(advice)); /* after a comma or a full stop */
        return;
    }
    const struct position left = solver_after(&slip->before, slip->move);
    struct position said = left;
    reader_rows_at(reader_expect("YOU LEFT"), &said);
    expect_same_rows(&said, &left);
    expect_true_reason(&left);
    if (position_total(&left) != 0) {
        assert_true(solver_move_wins(&left, reader_move_at(reader_expect("I TAKE "))));
    }
}

/* A slip gives another go at the same position. */
static bool random_player_passes(unsigned stage, unsigned goes) {
    classroom_open_stage(stage);
    for (; goes != 0; goes--) {
        const struct attempt attempt = classroom_play_board(RANDOM_PLAYER, NO_MOVE);
        if (reader_saw("PASSED")) {
            return true;
        }
        if (!attempt.right) {
            expect_true_explanation(&attempt);
            reader_expect("# AGAIN");
        }
        classroom_next_board();
        if (!attempt.right) {
            const struct position again = classroom_read_board();
            expect_same_rows(&again, &attempt.before);
        }
    }
    return false;
}

TEST(a_random_player_mostly_fails_and_each_slip_is_truly_explained) {
    classroom_dice.state = testing_setting("SEED", 1);
    for (unsigned stage = 1; stage <= STAGES; stage++) {
        unsigned passes = 0;
        for (unsigned seed = 0; seed < seeds(50); seed++) {
            reader_start(seed);
            passes += random_player_passes(stage, 15);
            assert_true(passes != 0 || saved.stages_passed == 0);
        }
        assert_true(stage < 3 || passes <= seeds(50) / 10);
    }
}

TEST(a_graduate_beats_perfect_in_every_ready_made_game) {
    static const char *const games[] = {"D23", "D613", "D623", "D633", "D643", "D653", "D653"};
    for (unsigned seed = 0; seed < seeds(350); seed++) {
        reader_start(seed);
        host_press(games[seed % COUNT_OF(games)]);
        struct position board = classroom_read_board();
        host_press(pupil_goes_first(&board) ? "#" : "*");
        struct move mine = reader_watch_moves();
        while (!host_shows("MACHINE")) {
            if (classroom_asked_for_a_move()) {
                reader_count_objects(&board);
                reader_key_move(pupil_move(STAGES, &board, mine));
                mine = reader_watch_moves();
            } else {
                host_wait(500);
            }
        }
        reader_read();
        reader_expect("MACHINE LOSES");
    }
}

TEST(a_graduate_finds_a_win_wherever_there_is_one) {
    for (unsigned n = 2; n < 2 * 4096; n++) {
        const struct position board = {{n / 2 % 8, n / 16 % 8, n / 128 % 8, (uint16_t)(n / 1024)},
                                       4,
                                       n % 2,
                                       .limit = NO_LIMIT};
        if (solver_wins(&board)) {
            assert_true(solver_move_wins(&board, pupil_move(STAGES, &board, NO_MOVE)));
        }
    }
}

/* Returns a bit for each of stages 7 to 9 whose question came up. A graduate answers them all. */
static unsigned late_puzzles(void) {
    unsigned stages = 0;
    for (unsigned i = 0; i < 60; i++) {
        host_press(i % 6 == 0 ? "D40" : "#");
        const bool question = classroom_asked_who_is_first();
        const struct attempt attempt = classroom_play_board(STAGES, NO_MOVE);
        assert_true(attempt.right);
        if (question || attempt.opening.avoid_last) {
            stages |= 1U << (question ? 7 : 8 + (attempt.opening.limit != NO_LIMIT));
        }
    }
    return stages;
}

TEST(puzzles_gain_a_late_stages_question_only_once_it_is_passed) {
    for (unsigned stage = 6; stage <= STAGES; stage++) {
        reader_start(stage);
        const struct move mine = classroom_open_stage(stage);
        classroom_play_board(stage, mine);
        assert_int_equal(late_puzzles(), 0);
        classroom_pass_stage(stage, classroom_open_stage(stage), NULL);
        host_power_on();
        assert_int_equal(late_puzzles(), stage == 6 ? 0 : 1U << stage);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_board_comes_within_three_keys),
        cmocka_unit_test(each_stages_pupil_passes_at_once_on_boards_that_vary),
        cmocka_unit_test(a_random_player_mostly_fails_and_each_slip_is_truly_explained),
        cmocka_unit_test(a_graduate_beats_perfect_in_every_ready_made_game),
        cmocka_unit_test(a_graduate_finds_a_win_wherever_there_is_one),
        cmocka_unit_test(puzzles_gain_a_late_stages_question_only_once_it_is_passed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
