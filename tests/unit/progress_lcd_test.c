/* The tutor's beginning, map and end: where it carries on, what counts, and what it then offers. */
#include "store/store.h"
#include "support/testing.h"
#include "unit/classroom.h"
#include "unit/host.h"
#include "unit/pupil.h"

/* Custom games against Perfect, up to the player's first move. Twice 1 from row 2 wins the second.
 */
#define ONE_OBJECT  "D3111#3#"
#define ROWS_OF_1_2 "D3121#2#3#"

static void expect_words(const char *words) {
    reader_read();
    reader_expect(words);
}

static void expect_stage(unsigned stage) {
    char words[16];
    snprintf(words, sizeof words, "STAGE %u.", stage);
    expect_words(words);
}

/* Stops at the screen that says so. */
static void pass_stages(unsigned first, unsigned last) {
    for (unsigned stage = first; stage <= last; stage++) {
        host_press(stage == first ? "D4" : "#");
        classroom_pass_stage(stage, classroom_read_lesson(stage), NULL);
    }
}

static void cut_power(void) {
    host_wait(700);
    host_power_on();
}

/* The marks are those of the nine stages, and then Perfect's. */
static void expect_map(const char *marks) {
    char words[64];
    snprintf(words, sizeof words,
             HOST_IS_16X2 ? "123456789P STAGE %.9s%c WON"
                          : "STAGES 123456789 PASSED %.9s BEAT PERFECT %c",
             marks, marks[STAGES]);
    expect_words(words);
}

static void expect_map_in_scores(const char *marks) {
    host_press("D534");
    expect_map(marks);
}

TEST(progress_outlives_the_power_and_the_game_is_untouched) {
    reader_start(1);
    host_press("1###2345");
    host_wait(2000);
    char board[HOST_LCD_TEXT];
    host_press("D#");
    memcpy(board, host_lcd(), sizeof board);
    const struct match game = saved.match;
    for (unsigned stage = 1; stage < STAGES; stage++) {
        host_press("D4");
        classroom_pass_stage(stage, classroom_read_lesson(stage), NULL);
        host_power_on();
        assert_string_equal(host_lcd(), board);
        assert_memory_equal(&saved.match, &game, sizeof game);
        host_press("D4");
        expect_stage(stage + 1);
    }
}

TEST(it_carries_on_at_the_last_stage_played_or_else_the_first_not_passed) {
    reader_start(1);
    pass_stages(1, 5);
    host_press("###");
    classroom_pass_stage(1, classroom_open_stage(1), NULL);
    cut_power();
    host_press("4");
    expect_stage(6);
    reader_expect("BIGGEST");
    classroom_open_stage(8);
    cut_power();
    host_press("4");
    expect_stage(8);
    classroom_pass_stage(8, classroom_read_lesson(8), NULL);
    host_press("D4");
    expect_stage(6);
}

TEST(the_pages_on_binary_are_owed_until_both_have_been_read) {
    reader_start(1);
    pass_stages(1, 5);
    cut_power();
    host_press("4");
    expect_words("BINARY HAS 1");
    host_press("#");
    expect_words("A HINT IS IN BINARY");
    cut_power();
    host_press("4");
    expect_words("BINARY HAS 1");
    host_press("##");
    cut_power();
    host_press("4");
    expect_words("BIGGEST");
}

static void win_a_board_of_stage_3(const char *then_says) {
    assert_true(classroom_play_board(3, NO_MOVE).right);
    reader_expect(then_says);
    host_press("#");
}

TEST(a_hint_or_a_slip_starts_the_count_again) {
    reader_start(1);
    classroom_open_stage(3);
    win_a_board_of_stage_3("WON 1/3");
    win_a_board_of_stage_3("WON 2/3");
    host_press("A*");
    expect_words("WON 0/3");
    win_a_board_of_stage_3("NO SLIP OR HINT");
    win_a_board_of_stage_3("WON 1/3");
    const struct position board = classroom_read_board();
    reader_key_move((struct move){1, board.rows[0] > board.rows[1]}); /* from the shorter */
    host_press("#");
    win_a_board_of_stage_3("NO SLIP OR HINT");
    win_a_board_of_stage_3("WON 1/3");
    assert_int_equal(saved.stages_passed, 0);
}

TEST(reading_the_lesson_again_keeps_the_count_which_every_board_shows) {
    for (unsigned stage = 1; stage <= STAGES; stage++) {
        reader_start(stage);
        struct move mine = classroom_open_stage(stage);
        expect_words("WON 0/3");
        classroom_play_board(stage, mine);
        mine = classroom_next_board();
        expect_words("WON 1/3");
        classroom_play_board(stage, mine);
        host_press("*");
        mine = classroom_read_lesson(stage);
        expect_words("WON 2/3");
        if (!classroom_asked_who_is_first()) { /* there * is the answer no */
            assert_true(HOST_IS_16X2 || reader_saw("* LESSON"));
            host_press("*");
            mine = classroom_read_lesson(stage);
        }
        classroom_play_board(stage, mine);
        reader_expect("PASSED");
    }
}

TEST(another_stage_or_erasing_all_starts_from_none) {
    reader_start(1);
    classroom_play_board(1, classroom_open_stage(1));
    host_press("D55");
    expect_words("STAGES");
    host_press("#");
    classroom_open_stage(1);
    expect_words("WON 0/3");
    classroom_play_board(1, NO_MOVE);
    classroom_open_stage(3);
    expect_words("WON 0/3");
}

TEST(the_map_follows_each_pass_and_is_three_keys_from_the_menu) {
    reader_start(1);
    expect_map_in_scores("----------");
    classroom_pass_stage(3, classroom_open_stage(3), NULL);
    expect_map("--*-------");
    classroom_pass_stage(9, classroom_open_stage(9), NULL);
    expect_map("--*-----*-");
    cut_power();
    expect_map_in_scores("--*-----*-");
    host_press("D53#");
    expect_words("4 SEE STAGES");
    host_press("D55#");
    expect_map_in_scores("----------");
}

TEST(a_graduate_is_offered_perfect_beats_it_and_is_told_that_going_second_was_right) {
    reader_start(1);
    pass_stages(1, STAGES);
    host_press("#");
    expect_words("A PLAY PERFECT");
    cut_power();
    host_press("4");
    expect_words("WELL DONE");
    host_press("A");
    struct position board = classroom_read_board();
    assert_false(pupil_goes_first(&board));
    host_press("*");
    for (struct move mine = reader_watch_moves(); classroom_asked_for_a_move();) {
        reader_count_objects(&board);
        reader_key_move(pupil_move(STAGES, &board, mine));
        mine = reader_watch_moves();
    }
    expect_words("MACHINE LOSES");
    host_press("A");
    expect_words("YOU WERE RIGHT TO GO SECOND");
    assert_false(reader_saw("SHOULD"));
    cut_power();
    expect_map_in_scores("**********");
}

static void play(const char *keys) {
    for (; *keys != '\0'; keys++) {
        if (*keys == '!') {
            cut_power();
        } else {
            host_press((char[]){*keys, '\0'});
            host_wait(2500);
        }
    }
}

TEST(only_a_win_over_perfect_with_no_hint_or_undo_earns_the_last_mark) {
    static const char *const helped[] = {
        "D3111#2#11",           /* against Fair */
        ONE_OBJECT "A*11",      /* with a hint */
        ONE_OBJECT "A*!11",     /* the same, and a cut */
        ROWS_OF_1_2 "22B2121",  /* undone from the ending */
        ROWS_OF_1_2 "22A#2121", /* played on from the review */
        ROWS_OF_1_2 "21B2121"   /* undone on the board */
    };
    for (size_t i = 0; i < COUNT_OF(helped); i++) {
        reader_start(1);
        play(helped[i]);
        expect_words("MACHINE LOSES");
        expect_map_in_scores("----------");
    }
    play(ONE_OBJECT "11A");
    expect_words("YOU WERE RIGHT TO GO FIRST");
    expect_map_in_scores("---------*");
}

TEST(waking_from_the_tutor_in_an_old_game_says_so_once) {
    reader_start(1);
    host_press("1###23D4##");
    cut_power();
    assert_non_null(strstr(host_lcd(), "TWO ROW?"));
    host_wait(1000);
    assert_non_null(strstr(host_lcd(), "THIS IS AN OLD"));
    host_wait(5000);
    assert_non_null(strstr(host_lcd(), "TWO ROW?"));
    cut_power();
    host_wait(1000);
    assert_non_null(strstr(host_lcd(), "TWO ROW?"));

    host_press("D4D#"); /* whoever goes back to the game knows where they are */
    host_wait(1000);
    assert_non_null(strstr(host_lcd(), "TWO ROW?"));
    host_press("D4");
    cut_power();
    host_wait(1000);
    host_press("3"); /* the notice costs no key */
    assert_non_null(strstr(host_lcd(), "3 HOW MANY?"));
}

TEST(digits_are_harmless_on_the_page_that_speaks_of_pressing_them) {
    reader_start(1);
    host_press("4");
    expect_words("PUZZLES");
    reader_expect("1-9 JUMP");
    host_press("#35");
    expect_words("PRESS THE ROW");
    assert_false(reader_saw("JUMP"));
}

TEST(a_hinted_puzzle_says_why_the_streak_stands_still) {
    reader_start(1);
    host_press("40");
    classroom_play_board(STAGES, NO_MOVE);
    host_press("#AA#");
    expect_words("NO POINT");
    reader_expect("STREAK 1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(progress_outlives_the_power_and_the_game_is_untouched),
        cmocka_unit_test(it_carries_on_at_the_last_stage_played_or_else_the_first_not_passed),
        cmocka_unit_test(the_pages_on_binary_are_owed_until_both_have_been_read),
        cmocka_unit_test(a_hint_or_a_slip_starts_the_count_again),
        cmocka_unit_test(reading_the_lesson_again_keeps_the_count_which_every_board_shows),
        cmocka_unit_test(another_stage_or_erasing_all_starts_from_none),
        cmocka_unit_test(the_map_follows_each_pass_and_is_three_keys_from_the_menu),
        cmocka_unit_test(
            a_graduate_is_offered_perfect_beats_it_and_is_told_that_going_second_was_right),
        cmocka_unit_test(only_a_win_over_perfect_with_no_hint_or_undo_earns_the_last_mark),
        cmocka_unit_test(waking_from_the_tutor_in_an_old_game_says_so_once),
        cmocka_unit_test(digits_are_harmless_on_the_page_that_speaks_of_pressing_them),
        cmocka_unit_test(a_hinted_puzzle_says_why_the_streak_stands_still),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
