/* What the glass does besides showing text: taking turns, marking a row, and naming real keys. */
#include <ctype.h>

#include "support/testing.h"
#include "unit/host.h"
#include "unit/reader.h"
#include "view/lcd.h"

static void expect_lcd_to_have(const char *words) {
    if (!host_shows(words)) {
        fail_msg("no \"%s\" in\n%s", words, host_lcd());
    }
}

TEST(a_page_begins_at_its_first_turn_and_leaves_time_to_read_it) {
    char first[HOST_LCD_TEXT];
    reader_start(1);
    host_press("D4");
    memcpy(first, host_lcd(), sizeof first);
    expect_lcd_to_have("ON YOUR TURN");
    for (unsigned turns = 1; turns <= 3; turns++) {
        host_wait(2000);
        assert_string_equal(host_lcd(), first);
        host_wait(600);
        assert_string_not_equal(host_lcd(), first);
        host_wait(turns * 2500);
        host_press("1");
    }
}

TEST(lists_and_the_small_lcd_have_a_sign_where_more_is_coming_and_only_there) {
    static const struct {
        const char *keys;
        bool is_a_list;
    } long_pages[] = {{"D", false},  {"D4", false},  {"D5", true},    {"D6", true},
                      {"D53", true}, {"D23", false}, {"D23#A", false}};
    reader_start(1);
    for (size_t i = 0; i < COUNT_OF(long_pages); i++) {
        host_press(long_pages[i].keys);
        assert_int_equal(host_shows(">\n"), HOST_IS_16X2 || long_pages[i].is_a_list);
    }
    host_press("*");
    assert_null(strstr(host_lcd(), ">"));
}

TEST(the_cursor_stands_on_the_digit_of_the_chosen_row) {
    static const struct {
        const char *keys;
        char last_row;
    } boards[] = {{"D1###", '7'}, {"D23#", '4'}, {"D3157#7#7#7#7#3#", '5'}, {"D643#", '7'}};
    reader_start(1);
    for (size_t i = 0; i < COUNT_OF(boards); i++) {
        host_press(boards[i].keys);
        for (char row = '1'; row <= boards[i].last_row; row++) {
            struct host_look look;
            host_look(&look);
            assert_int_equal(look.cursor, host_cells());
            host_press((char[]){row, '\0'});
            host_look(&look);
            assert_true(look.cursor < host_cells());
            const char *digit = &look.rows[look.cursor / lcd_columns][look.cursor % lcd_columns];
            assert_int_equal(digit[0], row);
            assert_true(islower(digit[1])); /* its objects */
            host_press("*");
        }
    }
}

/* On the 20 x 4 such a legend may be in two turns. */
static void expect_legend(const char *hold, const char *label) {
    reader_read();
    assert_non_null(strstr(reader_expect(hold), label));
}

TEST(with_a_4x3_each_legend_names_a_hold_that_does_what_it_says) {
    reader_start(1);
    host_learn_4x3();
    expect_legend("HOLD #", "HINT");
    expect_legend("HOLD 0", "UNDO");
    expect_legend("HOLD *", "MENU");
    host_press("3113#0##");
    host_hold('#', 1100);
    expect_legend("HOLD #", "MOVE");
    host_hold('#', 1100);
    host_press("#");
    host_wait(1000);
    expect_legend("HOLD #", "REVIEW");
    expect_legend("HOLD 0", "UNDO");
    host_hold('#', 1100);
    reader_read();
    reader_expect("HAD NO WIN");
    host_press("*");
    host_hold('0', 1100);
    expect_lcd_to_have("ONE ROW?");
    host_hold('*', 1100);
    expect_lcd_to_have("1 NIM 2K");
    host_press("52");
    assert_false(fake.lit);
    host_hold('*', 3100);
    host_wait(1000);
    assert_true(fake.off);
}

TEST(holding_a_key_that_has_done_something_for_good_does_no_more) {
    static const struct {
        const char *keys;
        char held;
    } cases[] = {
        {"D23", '#'},             /* starts a game */
        {"D23", '*'},             /* the same, for the machine */
        {"D31299#99#0##15", '#'}, /* makes a move */
        {"D620##AA", '#'},        /* plays a hint */
        {"D3113#0##11121A", '#'}, /* plays on from the review */
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        reader_start(1);
        host_press(cases[i].keys);
        host_hold(cases[i].held, 1500);
        reader_read();
        reader_expect("ROW?");
        assert_false(reader_saw("AGAIN?"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_page_begins_at_its_first_turn_and_leaves_time_to_read_it),
        cmocka_unit_test(lists_and_the_small_lcd_have_a_sign_where_more_is_coming_and_only_there),
        cmocka_unit_test(the_cursor_stands_on_the_digit_of_the_chosen_row),
        cmocka_unit_test(with_a_4x3_each_legend_names_a_hold_that_does_what_it_says),
        cmocka_unit_test(holding_a_key_that_has_done_something_for_good_does_no_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
