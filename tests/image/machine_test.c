/* The computer's play on the real image, where int is 16 bits. */
#include "image/expect.h"
#include "support/recordings.h"

TEST(makes_the_1978_programs_moves_from_the_keypad) {
    struct unit *unit = rig_start(RIG_PARALLEL, 1);
    unsigned possible = 0;
    struct tsv tsv;
    for (tsv_open(&tsv, "moves.tsv"); tsv_next(&tsv);) {
        struct position position;
        const struct move move = recordings_move(&tsv, &position);
        /* A game cannot be set up with an empty row. */
        if (position_rows_above(&position, 0) == position.row_count && possible++ % 4 == 0) {
            char named[32];
            snprintf(named, sizeof named, "%u FROM ROW %u", move.count, move.row + 1U);
            rig_set_up_custom(unit, &position, OPPONENT_PERFECT);
            handle_press(unit, "*");
            expect_within(unit, named, 0);
            assert_int_equal(rig_saved(unit).match.board.rows[move.row],
                             position.rows[move.row] - move.count);
            handle_press(unit, "D");
        }
    }
    assert_true(possible > 200);
    expect_clean_finish(unit);
}

static void play_to_the_end(struct unit *unit, enum opponent skill) {
    for (unsigned turns = 0; rig_await(unit, "YOUR ROW?", 2500 * MS) != NEVER; turns++) {
        const struct position board = rig_saved(unit).match.board;
        assert_true(turns < 200);
        rig_key_move(unit, strategy_move(&board, skill));
    }
    expect_within(unit, "AGAIN?", 0);
}

TEST_ON_EACH_RIG(whole_games_at_each_level) {
    struct unit *unit = rig_start(rig, 2);
    for (char level = '1'; level <= '3'; level++) {
        /* 7, 5, 3, 1 is lost for whoever starts. */
        handle_press(unit, (char[]){'2', level, '*', '\0'});
        play_to_the_end(unit, OPPONENT_PERFECT);
        expect_within(unit, "MACHINE LOSES", 0);
        assert_true(piezo_heard(&unit->piezo, unit->piezo.tone_count - 4, 1047));
        handle_press(unit, "#");
        play_to_the_end(unit, OPPONENT_PERFECT);
        expect_within(unit, "YOU 2 ", 0);
        handle_press(unit, "*");
    }
    handle_press(unit, "23#");
    play_to_the_end(unit, OPPONENT_PERFECT);
    expect_within(unit, "MACHINE WINS", 0);
    expect_within(unit, "MACHINE 1", 0);
    handle_press(unit, "*");
    rig_set_up_custom(
        unit, &(struct position){{2000, 350, 7, 17, 1024, 1, 1999}, 7, true, .limit = NO_LIMIT},
        OPPONENT_PERFECT);
    handle_press(unit, "*");
    play_to_the_end(unit, OPPONENT_EASY);
    expect_within(unit, "MACHINE WINS", 0);
    expect_clean_finish(unit);
}

static void time_reply(enum rig rig, unsigned watchdog_percent) {
    struct unit *unit = rig_start(rig, 1);
    unit->chip.watchdog.percent = watchdog_percent;
    handle_press(unit, "23#1");
    const nanoseconds key_down = unit_now(unit);
    handle_press(unit, "7");
    expect_within(unit, "3 FROM ROW 2", 2500 * MS);
    const nanoseconds named_at = unit_now(unit);
    unit_run(unit, 1000 * MS);
    expect_within(unit, "3 FROM ROW 2", 0);
    expect_within(unit, "YOUR ROW?", 1500 * MS);
    assert_true(named_at > key_down && unit_now(unit) - key_down <= 2500 * MS);
    expect_clean_finish(unit);
}

TEST_ON_EACH_RIG(its_move_is_named_for_a_second_and_your_prompt_is_back_in_two_and_a_half) {
    time_reply(rig, 90);
    time_reply(rig, 120);
}

TEST(its_chance_comes_from_the_timing_of_keys) {
    bool opened_with[4][8] = {0};
    unsigned different = 0;
    struct unit *unit = rig_start(RIG_PARALLEL, 1);
    for (unsigned game = 0; game < 30; game++) {
        handle_power_cycle(unit);
        handle_press(unit, "D21*");
        const struct position board = rig_saved(unit).match.board;
        for (unsigned row = 0; row < 4; row++) {
            different += board.rows[row] != 7 - 2 * row && !opened_with[row][board.rows[row]];
            opened_with[row][board.rows[row]] = true;
        }
    }
    assert_in_range(different, 10, 16);
    expect_clean_finish(unit);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(makes_the_1978_programs_moves_from_the_keypad),
        ON_EACH_RIG(whole_games_at_each_level),
        ON_EACH_RIG(its_move_is_named_for_a_second_and_your_prompt_is_back_in_two_and_a_half),
        cmocka_unit_test(its_chance_comes_from_the_timing_of_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
