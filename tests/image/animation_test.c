/* How objects leave the board, watched on the LCD of the real images. */
#include "image/expect.h"
#include "image/small_lcd.h"

#define KEYS_TO_21_WITH_A_FRIEND "610##"

/* Presses the key, and follows those cells of the LCD's memory, which are in reading order, as
 * their objects go. */
static void watch_objects(struct unit *unit, const char *key, const uint8_t *addresses,
                          unsigned count) {
    static const uint8_t frames[] = {0, 1, 2, 1, '*', '.', ' '}; /* the disc, then B$ */
    unit_run(unit, 1000 * MS);
    handle_keys(unit, key, true);
    const nanoseconds start = unit_now(unit);
    unsigned frame[7] = {0};
    nanoseconds since[7] = {0};
    while (unit_now(unit) - start < 1200 * MS && !problem_found(&unit->problem)) {
        unit_run(unit, 200 * US);
        for (unsigned object = 0; object < count; object++) {
            const uint8_t shown = unit->lcd.cells[addresses[object]];
            if (shown != frames[frame[object]]) {
                assert_true(frame[object] < 6);
                assert_int_equal(shown, frames[++frame[object]]);
                assert_in_range(unit_now(unit) - since[object], 50 * MS, NEVER);
                assert_true(frame[object] > 1 || object == count - 1 || frame[object + 1] > 0);
                since[object] = unit_now(unit);
            }
        }
    }
    handle_keys(unit, key, false);
    for (unsigned object = 0; object < count; object++) {
        assert_int_equal(frame[object], 6);
    }
}

static void watch_a_whole_row(enum rig rig, unsigned watchdog_percent) {
    struct unit *unit = rig_start(rig, 1);
    unit->chip.watchdog.percent = watchdog_percent;
    handle_press(unit, KEYS_TO_NIM_2K "1");
    watch_objects(unit, "7", (const uint8_t[]){1, 2, 3, 4, 5, 6, 7}, 7);
    expect_within(unit, "TWO ROW?", 0);
    expect_clean_finish(unit);
}

TEST_ON_EACH_RIG(each_object_shows_six_frames_of_at_least_50_ms) {
    watch_a_whole_row(rig, 90);
    watch_a_whole_row(rig, 120);
}

/* The first move crosses the gap between two groups, and the second the end of a line. */
TEST_ON_EACH_RIG(the_heap_of_21_leaves_by_the_same_frames) {
    struct unit *unit = rig_start(rig, 1);
    handle_press(unit, KEYS_TO_21_WITH_A_FRIEND);
    watch_objects(unit, "3", (const uint8_t[]){0x43, 0x44, 0x46}, 3);
    handle_press(unit, "*2");
    watch_objects(unit, "3", (const uint8_t[]){0x0F, 0x10, 0x40}, 3);
    expect_within(unit, " 13", 0);
    expect_clean_finish(unit);
}

static unsigned dots_in(const struct unit *unit, unsigned first_column, unsigned columns) {
    unsigned dots = 0;
    for (unsigned column = first_column; column < first_column + columns; column++) {
        dots += small_lcd_dots(unit, column);
    }
    return dots;
}

/* Presses the key, and returns the set of counts that those cells showed for 50 ms or more. */
static uint32_t watch_dots(struct unit *unit, const char *key, unsigned first_column,
                           unsigned columns) {
    unit_run(unit, 1000 * MS);
    handle_keys(unit, key, true);
    uint32_t seen = 0;
    unsigned shown = 0;
    unsigned shown_ms = 0;
    for (unsigned ms = 0; ms < 1200; ms++) {
        const unsigned dots = dots_in(unit, first_column, columns);
        shown_ms = dots == shown ? shown_ms + 1 : 0;
        shown = dots;
        seen |= shown_ms >= 50 ? 1U << dots : 0;
        unit_run(unit, MS);
    }
    handle_keys(unit, key, false);
    return seen;
}

static void watch_the_16x2(enum rig rig) {
    struct unit *unit = small_lcd_start(rig, 1);
    handle_press(unit, KEYS_TO_NIM_2K "1");
    assert_int_equal(watch_dots(unit, "7", 1, 1) | 1U << 7, 0xFF);
    assert_int_equal(dots_in(unit, 1, 1), 0);
    handle_press(unit, "*D" KEYS_TO_21_WITH_A_FRIEND);
    assert_int_equal(dots_in(unit, 0, 5), 21);
    assert_int_equal(watch_dots(unit, "3", 0, 5) | 1U << 21, 0xFU << 18);
    assert_int_equal(dots_in(unit, 0, 5), 18);
    small_lcd_finish(unit);
}

TEST(dots_on_the_16x2_pass_through_every_count_on_their_way) {
    watch_the_16x2(RIG_PARALLEL);
    watch_the_16x2(RIG_I2C);
}

TEST(only_changed_cells_are_sent) {
    struct unit *unit = rig_start(RIG_PARALLEL, 1);
    handle_press(unit, KEYS_TO_NIM_2K);
    handle_press(unit, "31"); /* so that the glyphs for a move in this row have been drawn */
    unit_run(unit, 1000 * MS);
    const uint64_t writes = unit->lcd.cell_writes;
    const uint64_t changes = unit->lcd.visible_changes;
    handle_press(unit, "34");
    unit_run(unit, 1000 * MS);
    assert_true(unit->lcd.cell_writes - writes > 24);
    const uint64_t cursor_changes = 2; /* onto the row's digit, and off again */
    assert_int_equal(unit->lcd.cell_writes - writes + cursor_changes,
                     unit->lcd.visible_changes - changes);
    expect_clean_finish(unit);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_EACH_RIG(each_object_shows_six_frames_of_at_least_50_ms),
        ON_EACH_RIG(the_heap_of_21_leaves_by_the_same_frames),
        cmocka_unit_test(dots_on_the_16x2_pass_through_every_count_on_their_way),
        cmocka_unit_test(only_changed_cells_are_sent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
