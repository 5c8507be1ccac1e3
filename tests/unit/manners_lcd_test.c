/* How a game ends, what is offered with help off, and what spare keys and holds do. */
#include "screens/screen.h"
#include "store/store.h"
#include "support/testing.h"
#include "unit/host.h"
#include "unit/reader.h"

/* Custom games of one row, as far as the question of the opponent. */
#define TAKE_LAST_OF_3  "D3113#"
#define AVOID_LAST_OF_3 "D3213#"

static void start(const char *keys) {
    reader_start(1);
    host_press(keys);
}

/* Counts the changes of the glass while it has those words, and returns how long it has them. */
static unsigned watch(const char *words, unsigned limit_ms, unsigned *changes) {
    char last[HOST_LCD_TEXT] = "";
    unsigned shown_ms = 0;
    *changes = 0;
    for (unsigned ms = 0; ms < limit_ms; ms += 20) {
        if (host_shows(words)) {
            const char *line = strstr(host_lcd(), words) - 2; /* with what is beside them */
            *changes += shown_ms != 0 && strncmp(last, line, 2) != 0;
            memcpy(last, line, 2);
            shown_ms += 20;
        }
        host_wait(20);
    }
    return shown_ms;
}

TEST(a_winning_move_is_cheered_for_about_a_second) {
    unsigned changes = 0;
    start(TAKE_LAST_OF_3 "1#13");
    assert_in_range(watch("WINNER", 3000, &changes), 800, 1500);
    assert_true(changes >= 3);
    reader_read();
    reader_expect("MACHINE LOSES");

    start(AVOID_LAST_OF_3 "1#13");
    assert_int_equal(watch("WINNER", 3000, &changes), 0);
    reader_read();
    reader_expect("MACHINE WINS");
}

TEST(a_hash_from_habit_does_not_wipe_the_verdict) {
    static const char *const wins[] = {TAKE_LAST_OF_3 "1#13", "D3111#1#11",
                                       AVOID_LAST_OF_3 "0##12"};
    for (size_t i = 0; i < COUNT_OF(wins); i++) {
        for (unsigned ms = 0; ms <= 900; ms += 100) { /* the count's key took 60 */
            start(wins[i]);
            host_wait(ms);
            host_press("#");
            host_wait(1500);
            if (!host_shows("MACHINE LOSES") && !host_shows("YOU WIN, ONE") &&
                !host_shows("WON. AGAIN?")) {
                fail_msg("%s and # after %u ms gave\n%s", wins[i], ms, host_lcd());
            }
        }
    }
}

static void expect_reason(const char *keys, const char *words, const char *brief_words) {
    start(keys);
    host_wait(4000);
    reader_read();
    reader_expect(HOST_IS_16X2 ? brief_words : words);
}

TEST(an_ending_says_why_when_one_object_is_left) {
    expect_reason(AVOID_LAST_OF_3 "1#12", "I MUST TAKE THE LAST", "I GET THE LAST");
    expect_reason(AVOID_LAST_OF_3 "3*", "YOU GET THE LAST ONE", "YOU GET LAST");
    expect_reason(AVOID_LAST_OF_3 "0##12", "TWO GETS THE LAST", "TWO GETS LAST");
    expect_reason(TAKE_LAST_OF_3 "1#13", "MACHINE LOSES", "MACHINE LOSES");
    assert_false(reader_saw("LAST"));
}

/* Returns how many notes the tune had. */
static unsigned win_against(const char *level, unsigned *cheers) {
    start(TAKE_LAST_OF_3);
    host_press(level);
    host_press("#13");
    while (screen_current() != SCREEN_ENDING) {
        fake.note_count = 0;
        host_wait(10);
    }
    host_wait(20);
    watch("YOU WIN", 4000, cheers);
    reader_read();
    return fake.note_count;
}

TEST(beating_perfect_has_its_own_tune_and_cheer) {
    unsigned cheers = 0;
    const unsigned usual_notes = win_against("2", &cheers);
    assert_true(usual_notes >= 3);
    assert_int_equal(cheers, 0);
    assert_false(reader_saw("PERFECT"));

    assert_true(win_against("3", &cheers) > usual_notes);
    reader_expect(HOST_IS_16X2 ? "PERFECT LOST" : "YOU BEAT PERFECT");
    assert_true(cheers >= 3);
}

TEST(with_help_off_neither_the_menu_nor_the_review_offers_it) {
    for (unsigned help = 0; help <= 1; help++) {
        start(help ? "D" : "56D");
        reader_read();
        assert_int_equal(reader_saw("HINT"), help);
        assert_int_equal(reader_saw("UNDO"), help);
        reader_expect("D MENU");
        host_press(TAKE_LAST_OF_3 "0##1112");
        host_wait(2000);
        host_press("A");
        reader_read();
        reader_expect("FROM ROW");
        assert_int_equal(reader_saw("# PLAY"), help);
        host_press("#");
        assert_int_equal(screen_current(), help ? SCREEN_PLAY : SCREEN_REVIEW);
    }
}

TEST(a_key_with_no_meaning_turns_the_page) {
    static const char *const pages[] = {"D5", "D4"};
    for (size_t i = 0; i < COUNT_OF(pages); i++) {
        char second[HOST_LCD_TEXT];
        start(pages[i]);
        host_wait(2600);
        memcpy(second, host_lcd(), sizeof second);
        start(pages[i]);
        assert_string_not_equal(host_lcd(), second);
        host_press("B");
        assert_string_equal(host_lcd(), second);
    }
}

TEST(holding_star_clears_a_typed_name_and_only_then_goes_to_the_menu) {
    for (unsigned is_4x3 = 0; is_4x3 <= 1; is_4x3++) {
        reader_start(1);
        if (is_4x3) {
            host_learn_4x3();
        }
        host_press("1#");
        host_hold('*', 1100);
        if (is_4x3) { /* where the press itself deletes nothing */
            assert_true(host_shows("1 NIM 2K"));
        }
        host_press(screen_current() == SCREEN_MENU ? "1#" : "");
        host_press("258");
        assert_true(host_shows("AJT"));
        host_hold('*', 1100);
        assert_true(host_shows("NAME-PLAYER 1?"));
        assert_false(host_shows("AJ"));
        host_press("9");
        assert_true(host_shows("\nW "));
        host_hold('*', 1100);
        assert_true(host_shows("NAME-PLAYER 1?"));
        host_hold('*', 1100);
        assert_true(host_shows("1 NIM 2K"));
    }
}

TEST(a_row_beside_the_longest_prompts_still_shows_every_object) {
    start("D3147#7#7#7#3#");
    assert_true(host_shows(HOST_IS_16X2 ? "4g" : "\n4ooooooo "));
    host_press("4");
    assert_true(host_shows(HOST_IS_16X2 ? "4g" : "\n4ooooooo 4 HOW MANY?"));
    host_press("*11");
    host_wait(1100);
    assert_true(
        host_shows(HOST_IS_16X2 ? "4g" : "\n4ooooob 1 FROM ROW ")); /* b is a cell with two */
}

TEST(seven_rows_say_how_many_may_be_taken) {
    start("D66217"
          "7#7#7#7#7#7#7#"
          "3#");
    reader_read();
    reader_expect(HOST_IS_16X2 ? "MAX2" : "1-2");
}

/* Such a key is often the start of one move too many. */
TEST(at_an_ending_the_key_of_a_row_brings_the_verdict_back) {
    char first[HOST_LCD_TEXT];
    start(AVOID_LAST_OF_3 "0##12");
    while (screen_current() != SCREEN_ENDING) {
        host_wait(10);
    }
    host_wait(100);
    memcpy(first, host_lcd(), sizeof first);
    host_press("8");
    assert_string_not_equal(host_lcd(), first);
    host_press("1");
    assert_string_equal(host_lcd(), first);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_winning_move_is_cheered_for_about_a_second),
        cmocka_unit_test(a_hash_from_habit_does_not_wipe_the_verdict),
        cmocka_unit_test(an_ending_says_why_when_one_object_is_left),
        cmocka_unit_test(beating_perfect_has_its_own_tune_and_cheer),
        cmocka_unit_test(with_help_off_neither_the_menu_nor_the_review_offers_it),
        cmocka_unit_test(a_key_with_no_meaning_turns_the_page),
        cmocka_unit_test(holding_star_clears_a_typed_name_and_only_then_goes_to_the_menu),
        cmocka_unit_test(a_row_beside_the_longest_prompts_still_shows_every_object),
        cmocka_unit_test(seven_rows_say_how_many_may_be_taken),
        cmocka_unit_test(at_an_ending_the_key_of_a_row_brings_the_verdict_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
