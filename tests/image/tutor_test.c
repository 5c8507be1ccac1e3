/* The tutor from its first page to the map's last mark, on the real images. The host's tests judge
 * what it teaches; this shows that the chip, with its 16-bit int and its tables in flash, agrees.
 */
#include "game/puzzle.h"
#include "game/rules.h"
#include "image/expect.h"
#include "image/small_lcd.h"

enum { MOST_KEYS = 400 };

static bool shows(const struct unit *unit, const char *text) {
    return glass_shows(&unit->lcd, text);
}

static struct position lesson_board(const struct unit *unit) {
    struct position board;
    memcpy(&board, unit->chip.avr->data + image_symbol(unit->image, "side_board")->address,
           sizeof board);
    return board;
}

static bool asks_for_a_move(const struct unit *unit) {
    return shows(unit, " ROW?") || shows(unit, "HOW MANY?");
}

static void key_move(struct unit *unit, const struct position *board, struct move move) {
    const char keys[] = {(char)('1' + move.row), (char)('0' + move.count), '\0'};
    handle_press(unit, board->limit != NO_LIMIT ? keys + 1 : keys);
    unit_run(unit, 2500 * MS); /* this move and the machine's reply are shown */
}

/* A move that throws the win away, or one of no objects if there is none. */
static struct move slip_in(const struct position *board) {
    for (uint8_t row = 0; row < board->row_count; row++) {
        for (struct move move = {1, row}; rules_allow(board, move); move.count++) {
            struct position after = *board;
            rules_apply(&after, move);
            if (strategy_can_win(&after)) {
                return move;
            }
        }
    }
    return (struct move){0};
}

/* The stage's first answer is a slip, which is then tried again. */
static void pass_stage(struct unit *unit, enum topic topic) {
    bool has_slipped = false;
    for (unsigned keys = 0; (rig_saved(unit).stages_passed >> topic & 1U) == 0; keys++) {
        assert_true(keys < MOST_KEYS);
        const struct position board = lesson_board(unit);
        if (shows(unit, "MOVE FIRST?")) {
            handle_press(unit, strategy_can_win(&board) == has_slipped ? "#" : "*");
        } else if (asks_for_a_move(unit)) {
            key_move(unit, &board, has_slipped ? strategy_best_move(&board) : slip_in(&board));
        } else {
            handle_press(unit, "#");
            unit_run(unit, 1500 * MS);
            continue;
        }
        if (!has_slipped) {
            expect_within(unit, "# AGAIN", 20000 * MS);
            has_slipped = true;
        }
    }
}

static void graduate(struct unit *unit, const char *full_map) {
    handle_press(unit, "4");
    for (enum topic topic = TOPIC_A_MOVE; topic < TOPIC_COUNT; topic++) {
        char passed[20];
        snprintf(passed, sizeof passed, "STAGE %d PASSED", topic + 1);
        pass_stage(unit, topic);
        expect_within(unit, passed, 20000 * MS);
        assert_int_equal(rig_saved(unit).stages_passed, (2U << topic) - 1);
        handle_power_cycle(unit);
        handle_press(unit, "4");
    }
    expect_within(unit, "WELL DONE", 0);
    assert_int_equal(rig_saved(unit).idea, IDEA_OF_BINARY);

    handle_press(unit, "A*"); /* 7, 5, 3, 1 is lost for whoever starts */
    while (rig_await(unit, "YOUR ROW?", 2500 * MS) != NEVER) {
        const struct position board = rig_saved(unit).match.board;
        key_move(unit, &board, strategy_best_move(&board));
    }
    handle_power_cycle(unit);
    handle_press(unit, "D534");
    expect_within(unit, full_map, 0);
    assert_true(rig_saved(unit).beat_perfect);
}

TEST(a_pupil_graduates_and_beats_perfect_on_the_20x4) {
    struct unit *unit = rig_start(RIG_PARALLEL, 1);
    graduate(unit, "PASSED *********");
    expect_within(unit, "BEAT PERFECT   *", 0);
    expect_clean_finish(unit);
}

TEST(a_pupil_graduates_and_beats_perfect_on_the_16x2) {
    struct unit *unit = small_lcd_start(RIG_I2C, 2);
    graduate(unit, "********** WON");
    small_lcd_finish(unit);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pupil_graduates_and_beats_perfect_on_the_20x4),
        cmocka_unit_test(a_pupil_graduates_and_beats_perfect_on_the_16x2),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
