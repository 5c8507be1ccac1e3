/* Saving, on the real images. */
#include "image/expect.h"
#include "support/save_trials.h"

static struct dice dice;

static bool comes_back_as(const struct unit *unit, const struct saved *state) {
    const struct saved now = rig_saved(unit);
    return memcmp((const uint8_t *)&now, (const uint8_t *)state, sizeof now) == 0;
}

/* Leaves the key that changes the state down, and returns the state before it. */
static struct saved begin_next_change(struct unit *unit) {
    const struct saved before = rig_saved(unit);
    if (match_is_over(&before.match)) {
        handle_press(unit, "#");
        handle_keys(unit, "*", true);
    } else {
        const struct move move = strategy_move(&before.match.board, OPPONENT_EASY);
        handle_press(unit, (char[]){(char)('1' + move.row), '\0'});
        handle_keys(unit, (char[]){(char)('0' + move.count), '\0'}, true);
    }
    return before;
}

static void cut_power(struct unit *unit) {
    handle_keys(unit, KEYPAD_LABELS, false);
    handle_power_cycle(unit);
    expect_healthy(unit);
}

TEST_ON_EACH_RIG(a_power_cut_brings_back_the_state_before_or_after) {
    struct unit *unit = rig_start(rig, 1);
    unsigned spoilt = 0;
    unsigned kept = 0;
    const unsigned long cuts = 200 * testing_setting("SOAK", 1);
    dice.state = testing_setting("SEED", 1);
    handle_press(unit, KEYS_TO_NIM_2K);
    unit_run(unit, TIME_TO_SAVE);
    for (unsigned long cut = 0; cut < cuts; cut++) {
        const struct saved before = begin_next_change(unit);
        unit_run(unit, 10 * MS);
        const struct saved after = rig_saved(unit);
        assert_false(comes_back_as(unit, &before));
        unit_run(unit, dice_below(&dice, cut % 2 == 0 ? 10000 : 60000) * US);
        spoilt += chip_eeprom_busy(&unit->chip);
        cut_power(unit);
        assert_true(comes_back_as(unit, &before) || comes_back_as(unit, &after));
        kept += comes_back_as(unit, &after);
        assert_true(glass_shows(&unit->lcd, " ROW?") || glass_shows(&unit->lcd, "AGAIN?"));
    }
    assert_true(spoilt > cuts / 5 && kept > cuts / 5);
    expect_clean_finish(unit);
}

/* Over other data, so that every byte of a move has to be written. */
TEST_ON_EACH_RIG(a_cut_60_ms_after_the_key_keeps_the_move) {
    struct unit *unit = rig_new(rig, 1);
    memset(unit->chip.eeprom.bytes, 0xA5, EEPROM_SIZE);
    handle_power_cycle(unit);
    handle_press(unit, KEYS_TO_NIM_2K);
    for (unsigned move = 0; move < 20; move++) {
        unit_run(unit, (550 + 10 * move) * MS); /* so that some saves meet the LCD's first repair */
        begin_next_change(unit);
        unit_run(unit, 60 * MS);
        const struct saved after = rig_saved(unit);
        unit_run(unit, match_has_moves(&after.match) ? 0 : 540 * MS); /* a new game has 600 */
        cut_power(unit);
        assert_true(comes_back_as(unit, &after));
    }
    expect_clean_finish(unit);
}

/* The bench runs these two with more seeds. */
TEST_ON_EACH_RIG(a_move_is_safe_in_60_ms) {
    struct unit *unit = rig_new(rig, 11);
    assert_in_range(save_trial_of_moves(unit), 7 * MS, 60 * MS);
    expect_clean_finish(unit);
}

TEST_ON_EACH_RIG(any_change_is_safe_in_600_ms) {
    struct unit *unit = rig_new(rig, 11);
    assert_in_range(save_trial_of_haste(unit, 50 * MS), 100 * MS, 600 * MS);
    expect_clean_finish(unit);
}

TEST_ON_EACH_RIG(worn_cells_are_stepped_round) {
    struct unit *unit = rig_new(rig, 1);
    chip_wear_out(&unit->chip, 197, 7, false);
    chip_wear_out(&unit->chip, 96, 0, true);
    for (unsigned address = 672; address < EEPROM_SIZE; address += 16) {
        chip_wear_out(&unit->chip, address, address / 16 % 8, address / 48 % 2);
    }
    handle_power_cycle(unit);
    handle_press(unit, KEYS_TO_NIM_2K);
    for (unsigned change = 0; change < 120; change++) {
        begin_next_change(unit);
        unit_run(unit, 1000 * MS);
        const struct saved after = rig_saved(unit);
        cut_power(unit);
        assert_true(comes_back_as(unit, &after));
    }
    expect_clean_finish(unit);
}

/* ---- Seven rows of 2000, against a friend ---- */

static struct unit *start_long_game(enum rig rig, uint32_t seed) {
    struct unit *unit = rig_start(rig, seed);
    handle_press(unit, "3172000#2000#2000#2000#2000#2000#2000#0###");
    unit_run(unit, TIME_TO_SAVE);
    return unit;
}

/* Cuts the power that long after the last of the keys. True if their change was kept. */
static bool cut_after(struct unit *unit, const char *first_keys, const char *key,
                      nanoseconds delay) {
    const struct saved before = rig_saved(unit);
    handle_press(unit, first_keys);
    handle_keys(unit, key, true);
    unit_run(unit, delay);
    const struct saved after = rig_saved(unit);
    cut_power(unit);
    assert_true(comes_back_as(unit, &before) || comes_back_as(unit, &after));
    return comes_back_as(unit, &after);
}

/* A cut that loses its change is followed by a later one, and one that keeps it by an earlier one.
 * So the cuts hover about the write that makes the change safe. */
static nanoseconds hover(nanoseconds delay, bool kept) {
    const nanoseconds step = dice_below(&dice, 3000) * US;
    return kept && delay > 10 * MS ? delay - step : delay + step;
}

TEST_ON_EACH_RIG(a_loose_battery_loses_no_move_that_was_safe) {
    struct unit *unit = start_long_game(rig, (uint32_t)testing_setting("SEED", 1));
    const unsigned long cuts = 200 * testing_setting("SOAK", 1);
    nanoseconds delay = 16 * MS;
    unsigned kept = 0;
    for (unsigned long cut = 0; cut < cuts; cut++) {
        const bool was_kept =
            cut_after(unit, (char[]){(char)('1' + cut % 7), '1', '\0'}, "#", delay);
        delay = hover(delay, was_kept);
        kept += was_kept;
    }
    const struct saved end = rig_saved(unit);
    assert_int_equal(position_total(&end.match.board), 14000 - kept);
    assert_in_range(kept, cuts / 3, 2 * cuts / 3);
    expect_clean_finish(unit);
}

/* The dead cell is met within these moves, and each is cut while a snapshot for that could be on
 * its way. */
TEST_ON_EACH_RIG(a_dead_cell_in_the_journal_loses_no_move_that_was_safe) {
    struct unit *unit = start_long_game(rig, 1);
    for (unsigned bit = 0; bit < 8; bit++) {
        chip_wear_out(&unit->chip, 941, bit, true);
    }
    const uint32_t wear = unit->chip.eeprom.wear[941];
    for (unsigned move = 0; move < 30; move++) {
        handle_press(unit, "11#");
        unit_run(unit, 1000 * MS);
    }
    unsigned moves = 30;
    for (unsigned cut = 0; cut < 60; cut++) {
        moves += cut_after(unit, "11", "#", (300 + 10 * cut) * MS);
        assert_int_equal(rig_saved(unit).match.board.rows[0], 2000 - moves);
    }
    assert_true(unit->chip.eeprom.wear[941] > wear + 1 && moves > 80);
    expect_clean_finish(unit);
}

TEST_ON_EACH_RIG(a_cut_in_an_undo_never_brings_back_a_move_that_was_lost) {
    struct unit *unit = start_long_game(rig, (uint32_t)testing_setting("SEED", 1));
    nanoseconds take_delay = 20 * MS;
    nanoseconds undo_delay = 40 * MS;
    unsigned both_lost = 0;
    for (unsigned long round = 0; round < 60 * testing_setting("SOAK", 1); round++) {
        handle_press(unit, "11#");
        const bool taken = cut_after(unit, "25", "#", take_delay);
        const bool undone = cut_after(unit, "", "B", undo_delay);
        take_delay = hover(take_delay, taken);
        undo_delay = hover(undo_delay, undone);
        both_lost += !taken && !undone;
        assert_int_equal(rig_saved(unit).match.board.rows[1], taken && !undone ? 1995 : 2000);
        while (rig_saved(unit).match.history.length != 0) {
            handle_press(unit, "B");
        }
    }
    assert_true(both_lost > 3);
    expect_clean_finish(unit);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_EACH_RIG(a_power_cut_brings_back_the_state_before_or_after),
        ON_EACH_RIG(a_cut_60_ms_after_the_key_keeps_the_move),
        ON_EACH_RIG(a_move_is_safe_in_60_ms),
        ON_EACH_RIG(any_change_is_safe_in_600_ms),
        ON_EACH_RIG(worn_cells_are_stepped_round),
        ON_EACH_RIG(a_loose_battery_loses_no_move_that_was_safe),
        ON_EACH_RIG(a_dead_cell_in_the_journal_loses_no_move_that_was_safe),
        ON_EACH_RIG(a_cut_in_an_undo_never_brings_back_a_move_that_was_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
