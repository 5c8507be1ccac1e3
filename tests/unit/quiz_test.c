/* The quiz deals at random, so it is played here by reading the board, and not from a script. */
#include "store/store.h"
#include "support/testing.h"
#include "unit/host.h"
#include "widgets/table.h"

static void expect_text(const char *text) {
    host_expect_nothing_lost();
    if (!host_shows(text)) {
        fail_msg("no \"%s\" in\n%s", text, host_lcd());
    }
}

/* Takes from the last row that has such a move, where the hint would take from the largest. */
static void answer(bool rightly) {
    const struct position *puzzle = table_now()->picture.position;
    expect_text("WINNING ROW?");
    for (unsigned row = puzzle->row_count; row-- > 0;) {
        for (unsigned count = 1; count <= puzzle->rows[row]; count++) {
            struct position after = *puzzle;
            after.rows[row] = (uint16_t)(after.rows[row] - count);
            if (strategy_can_win(&after) != rightly) {
                char keys[24];
                snprintf(keys, sizeof keys, "%u%u%s", row + 1, count,
                         table_now()->picture.shape == SHAPE_NUMBERS ? "#" : "");
                host_press(keys);
                return;
            }
        }
    }
    fail();
}

static int open_quiz(void **state) {
    (void)state;
    fake_new();
    host_power_on();
    host_press("1###234");
    saved.idea = IDEA_OF_BINARY;
    host_press("D40");
    return 0;
}

TEST(any_winning_move_counts_and_the_best_streak_is_kept) {
    const struct match game = saved.match;
    for (unsigned streak = 1; streak <= 30; streak++) {
        char text[24];
        answer(true);
        snprintf(text, sizeof text, "STREAK %u ", streak);
        expect_text(text);
        host_press("#");
    }
    assert_true(position_largest(table_now()->picture.position) > 255);
    host_wait(250);
    host_power_on();
    assert_memory_equal(&saved.match, &game, offsetof(struct match, history));
    host_press("D53#");
    expect_text("BEST STREAK 30");
}

TEST(a_miss_shows_why_it_loses_and_ends_the_streak) {
    answer(true);
    host_press("#");
    answer(false);
    const struct move reply = strategy_best_move(table_now()->picture.position);
    char text[32];
    snprintf(text, sizeof text, "%u FROM ROW %u", reply.count, reply.row + 1U);
    expect_text(text);
    host_press("A");
    expect_text("^");
    expect_text("I WIN");
    host_press("*#");
    answer(true);
    expect_text("STREAK 1 ");
}

TEST(a_hint_does_not_add_to_the_streak) {
    host_press("AA*");
    answer(true);
    expect_text("STREAK 0 ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(any_winning_move_counts_and_the_best_streak_is_kept, open_quiz),
        cmocka_unit_test_setup(a_miss_shows_why_it_loses_and_ends_the_streak, open_quiz),
        cmocka_unit_test_setup(a_hint_does_not_add_to_the_streak, open_quiz),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
