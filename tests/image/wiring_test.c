/* Wiring as people really do it: strangers on the I2C bus, loose wires, slow keypads, and a
 * battery contact that falters. */
#include "image/expect.h"

enum lcd_wiring { PARALLEL, USUAL, MJKDZ, LCD_WIRINGS };

#define TWO_REPAIRS (9000 * MS)
#define REPAIR_SOON (1100 * MS)

static struct unit *new_uno(enum lcd_wiring wiring, uint8_t address) {
    return rig_new_of_kind(
        (struct unit_kind){.i2c_address = wiring == PARALLEL ? 0 : address,
                           .backpack = wiring == MJKDZ ? BACKPACK_MJKDZ : BACKPACK_USUAL,
                           .seed = 1});
}

static void expect_menu(struct unit *unit) {
    handle_await_first_screen(unit);
    expect_within(unit, "NIM 2K", 0);
}

static void start(struct unit *unit) {
    unit_power_on(unit);
    expect_menu(unit);
}

static void expect_glass(const struct unit *unit, const struct glass *right) {
    struct glass seen;
    expect_healthy(unit);
    glass_read(&unit->lcd, &seen);
    assert_memory_equal(seen.dots, right->dots, sizeof seen.dots);
}

static void hold(struct unit *unit, const char *keys, nanoseconds time) {
    handle_keys(unit, keys, true);
    unit_run(unit, time);
    handle_keys(unit, keys, false);
    unit_run(unit, 200 * MS);
}

static void expect_off(const struct unit *unit) {
    expect_healthy(unit);
    if (unit_why_not_off(unit) != NULL) {
        fail_msg("not off: %s", unit_why_not_off(unit));
    }
}

/* ---- Strangers ---- */

static void fill_bus(struct unit *unit, enum stranger_kind kind) {
    for (uint8_t address = 0x20; address <= 0x3F; address++) {
        if (address != unit->kind.i2c_address) {
            unit_add_stranger(unit, address, kind);
        }
    }
}

static unsigned most_bytes_to_a_stranger(const struct unit *unit) {
    unsigned most = 0;
    for (unsigned address = 0; address < I2C_ADDRESSES; address++) {
        const struct stranger *stranger = &unit->strangers[address];
        assert_int_equal(stranger->bytes_obeyed, 0);
        assert_true(stranger->bytes_written == 0 || backpack_address_is_possible(address));
        most = stranger->bytes_written > most ? stranger->bytes_written : most;
    }
    return most;
}

TEST(a_stranger_gets_one_harmless_byte_for_good) {
    for (enum lcd_wiring wiring = PARALLEL; wiring < LCD_WIRINGS; wiring++) {
        for (enum stranger_kind kind = 0; kind < STRANGER_KINDS; kind++) {
            struct unit *unit = new_uno(wiring, kind % 2 == 0 ? 0x22 : 0x39);
            fill_bus(unit, kind);
            start(unit);
            assert_in_range(unit_now(unit), 0, 200 * MS);
            unit_run(unit, TWO_REPAIRS);
            hold(unit, "D", 2500 * MS);
            expect_off(unit);
            handle_press(unit, "1");
            expect_within(unit, "NIM 2K", 200 * MS);
            assert_int_equal(most_bytes_to_a_stranger(unit), 1);
            expect_clean_finish(unit);
        }
    }
}

TEST(the_backpack_is_found_at_any_address_of_a_full_bus) {
    for (uint8_t address = 0x20; address <= 0x3F; address++) {
        if (backpack_address_is_possible(address)) {
            struct unit *unit = new_uno(address % 2 == 0 ? MJKDZ : USUAL, address);
            fill_bus(unit, STRANGER_MCP23008);
            start(unit);
            assert_int_equal(most_bytes_to_a_stranger(unit), address != 0x27);
            expect_clean_finish(unit);
        }
    }
}

/* A device with manners that none of the simulator's has. */
enum { ODD_ADDRESS = 0x27 };
static struct {
    struct outside bus;
    bool addressed, refuses_data, refuses_reads;
    uint8_t reads_as;
    unsigned bytes_written;
} odd;

static bool odd_write(void *context, uint8_t byte, bool is_address) {
    if (is_address) {
        odd.addressed = byte >> 1 == ODD_ADDRESS;
    }
    if (!odd.addressed) {
        return odd.bus.i2c_write(context, byte, is_address);
    }
    odd.bytes_written += !is_address;
    return is_address ? !(odd.refuses_reads && (byte & 1) != 0) : !odd.refuses_data;
}

static uint8_t odd_read(void *context) {
    return odd.addressed ? odd.reads_as : odd.bus.i2c_read(context);
}

static struct unit *new_with_odd_device(enum lcd_wiring wiring) {
    struct unit *unit = new_uno(wiring, 0x20);
    memset(&odd, 0, sizeof odd);
    odd.bus = unit->chip.outside;
    unit->chip.outside.i2c_write = odd_write;
    unit->chip.outside.i2c_read = odd_read;
    return unit;
}

TEST(no_fixed_reading_passes_for_a_backpack) {
    for (unsigned byte = 0; byte <= UINT8_MAX; byte++) {
        struct unit *unit = new_with_odd_device(PARALLEL);
        odd.reads_as = (uint8_t)byte;
        start(unit);
        assert_in_range(odd.bytes_written, 1, 2);
        unit_free(unit);
    }
}

TEST(a_stranger_that_refuses_is_passed_over) {
    for (unsigned n = 0; n < 2 * LCD_WIRINGS; n++) {
        struct unit *unit = new_with_odd_device(n / 2);
        odd.refuses_data = n % 2 == 0;
        odd.refuses_reads = true;
        start(unit);
        unit_run(unit, TWO_REPAIRS);
        assert_int_equal(odd.bytes_written, 1);
        expect_clean_finish(unit);
    }
}

/* ---- The backpack ---- */

TEST(the_backpack_is_found_after_a_reset_whatever_its_lines) {
    for (enum lcd_wiring wiring = USUAL; wiring <= MJKDZ; wiring++) {
        struct unit *unit = new_uno(wiring, 0x27);
        start(unit);
        for (unsigned lines = 0; lines <= UINT8_MAX; lines++) {
            unit_reset(unit);
            unit->backpack.outputs = (uint8_t)lines;
            unit->backpack.light_pin_free = lines % 3 == 0;
            unit_update(unit);
            expect_menu(unit);
        }
        expect_clean_finish(unit);
    }
}

static void pull_out_backpack(struct unit *unit) {
    unit->backpack.address = 0x7F;
    lcd_excuse(&unit->lcd);
}

TEST(a_backpack_that_is_plugged_in_late_is_found) {
    struct unit *unit = new_uno(USUAL, 0x20);
    const struct stranger *stranger = unit_add_stranger(unit, 0x23, STRANGER_BH1750);
    unit_power_on(unit);
    pull_out_backpack(unit);
    unit_run(unit, 2000 * MS);
    assert_false(unit->lcd.display_on);
    unit->backpack.address = 0x20;
    expect_within(unit, "NIM 2K", 8000 * MS);
    assert_int_equal(stranger->bytes_written, 1);
    expect_clean_finish(unit);
}

/* 0x38 is the last address to be tried, and 9 changes nothing on the menu. */
TEST(a_search_that_a_key_cuts_short_is_begun_again) {
    struct unit *unit = new_uno(USUAL, 0x38);
    unit_power_on(unit);
    pull_out_backpack(unit);
    unit_run(unit, 8000 * MS);
    unit->backpack.address = 0x38;
    for (unsigned left = 10000; unit->chip.twi == TWI_FREE; left--) {
        assert_int_not_equal(left, 0);
        unit_run(unit, 100 * US);
    }
    handle_keys(unit, "9", true);
    expect_within(unit, "NIM 2K", 200 * MS);
    expect_clean_finish(unit);
}

TEST(a_key_does_not_cut_short_the_search_at_power_on) {
    struct unit *unit = new_uno(USUAL, 0x38);
    unit_power_on(unit);
    handle_keys(unit, "9", true);
    unit_run(unit, 200 * MS);
    assert_true(unit->lcd.display_on);
    expect_clean_finish(unit);
}

TEST(a_backpack_that_comes_back_gets_the_backlight_that_it_missed) {
    for (enum lcd_wiring wiring = USUAL; wiring <= MJKDZ; wiring++) {
        struct unit *unit = new_uno(wiring, 0x27);
        start(unit);
        for (unsigned n = 0; n < 4; n++) {
            const bool was_lit = unit->lit;
            if (n < 2) {
                pull_out_backpack(unit);
            } else {
                handle_hold_sda_low(unit, 3000 * MS);
            }
            handle_press(unit, "C");
            unit_run(unit, 3000 * MS);
            assert_true(n >= 2 || unit->lit == was_lit);
            unit->backpack.address = 0x27;
            unit_run(unit, REPAIR_SOON);
            assert_true(unit->lit != was_lit);
        }
        expect_clean_finish(unit);
    }
}

/* The last byte's fate is known only as the transfer closes. */
TEST(a_write_lost_at_any_moment_is_made_good_soon) {
    struct unit *unit = new_uno(USUAL, 0x27);
    struct glass right;
    start(unit);
    unit->keypad.bounce = 0;
    handle_press(unit, KEYS_TO_NIM_2K);
    unit_run(unit, REPAIR_SOON);
    const nanoseconds down = unit_now(unit);
    handle_press(unit, "1");
    const nanoseconds last_pulse = unit->lcd.last_pulse - down;
    glass_read(&unit->lcd, &right);
    for (nanoseconds early = 0; early < 1200 * US; early += 30 * US) {
        handle_press(unit, "*");
        unit_run(unit, 100 * MS);
        handle_keys(unit, "1", true);
        unit_run(unit, last_pulse + 200 * US - early);
        handle_hold_sda_low(unit, 10 * MS);
        hold(unit, "1", REPAIR_SOON);
        expect_glass(unit, &right);
    }
    expect_clean_finish(unit);
}

/* ---- Switching off ---- */

/* The hold ends at 2 s, and the LCD is then repaired and told to go off. */
TEST(a_fault_on_the_bus_at_any_moment_of_switching_off_is_outlasted) {
    static const nanoseconds lengths[] = {200 * US, 5 * MS, 500 * MS, 3000 * MS};
    for (enum lcd_wiring wiring = USUAL; wiring <= MJKDZ; wiring++) {
        struct unit *unit = new_uno(wiring, 0x27);
        start(unit);
        handle_press(unit, KEYS_TO_NIM_2K);
        unsigned met = 0;
        for (nanoseconds at = 1960 * MS; at < 2200 * MS; at += 1900 * US) {
            handle_keys(unit, "D", true);
            unit_run(unit, at);
            met += unit->lcd.display_on && !unit->lit;
            const nanoseconds length = lengths[dice_below(&unit->dice, COUNT_OF(lengths))];
            handle_hold_sda_low(unit, length);
            hold(unit, "D", 300 * MS + length + REPAIR_SOON);
            expect_off(unit);
            handle_press(unit, "1");
            expect_within(unit, "ROW", 200 * MS);
        }
        assert_in_range(met, 10, 100); /* the sweep did cover that last repair */
        expect_clean_finish(unit);
    }
}

static bool chip_stays_off(struct unit *unit) {
    const nanoseconds awake = unit->chip.time_in[CPU_AWAKE];
    unit_run(unit, 20000 * MS);
    return unit->chip.time_in[CPU_AWAKE] == awake;
}

TEST(a_bus_that_stays_stuck_is_tried_for_a_minute) {
    for (enum lcd_wiring wiring = USUAL; wiring <= MJKDZ; wiring++) {
        struct unit *unit = new_uno(wiring, 0x27);
        start(unit);
        handle_hold_sda_low(unit, 55000 * MS);
        hold(unit, "D", 2500 * MS);
        unit_run(unit, 55000 * MS);
        expect_off(unit);

        handle_press(unit, "1");
        expect_within(unit, "NIM 2K", 200 * MS);
        handle_hold_sda_low(unit, 120000 * MS);
        hold(unit, "D", 2500 * MS);
        unit_run(unit, 70000 * MS);
        assert_true(chip_stays_off(unit));
        expect_clean_finish(unit);
    }
}

TEST(a_parallel_lcd_goes_off_at_once_with_sda_grounded) {
    struct unit *unit = new_uno(PARALLEL, 0);
    unit_add_stranger(unit, 0x23, STRANGER_BH1750); /* the fault needs a device to hold the line */
    start(unit);
    handle_hold_sda_low(unit, 1000000 * MS);
    for (unsigned n = 0; n < 3; n++) {
        hold(unit, "D", 2500 * MS);
        expect_off(unit);
        assert_true(chip_stays_off(unit));
        handle_press(unit, "1");
        expect_within(unit, "NIM 2K", 200 * MS);
    }
    expect_clean_finish(unit);
}

/* ---- Seven wires ---- */

static struct unit *new_with_4x3(enum rig rig, const char *ribbon) {
    struct unit_kind kind = rig_kind(rig, 1);
    kind.keypad = KEYPAD_4X3;
    struct unit *unit = rig_new_of_kind(kind);
    keypad_set_ribbon(&unit->keypad, ribbon);
    return unit;
}

static void start_self_test(struct unit *unit, const char *key) {
    handle_keys(unit, key, true);
    unit_power_on(unit);
    hold(unit, key, 1000 * MS);
}

static void answer_self_test(struct unit *unit, const char *working_keys) {
    for (const char *label = KEYPAD_LABELS; *label != '\0'; label++) {
        char question[] = "PRESS KEY ?";
        question[sizeof question - 2] = *label;
        expect_within(unit, question, 5000 * MS);
        if (strchr(working_keys, *label) != NULL) {
            handle_press(unit, (char[]){*label, '\0'});
        }
    }
    expect_within(unit, "ANY KEY GOES ON", 5000 * MS);
}

#define TWELVE_KEYS "123456789*0#"

static void learn_4x3(struct unit *unit, const char *first_key) {
    start_self_test(unit, first_key);
    answer_self_test(unit, TWELVE_KEYS);
    expect_within(unit, "ALL 12 KEYS WORK", 0);
    handle_press(unit, "#");
    expect_within(unit, "NIM 2K", 200 * MS);
    unit_run(unit, TIME_TO_SAVE);
}

TEST_ON_EACH_RIG(a_4x3_is_learnt_either_way_round_and_wakes_the_unit) {
    static const char *const ribbons[] = {"1234567-", "7654321-", "-7654321", "567-1234"};
    for (unsigned n = 0; n < 2 * COUNT_OF(ribbons); n++) {
        struct unit *unit = new_with_4x3(rig, ribbons[n / 2]);
        unit->keypad.rise_time = n % 2 == 0 ? 10 * US : 100 * US;
        learn_4x3(unit, "5");
        handle_power_cycle(unit);
        handle_press(unit, KEYS_TO_NIM_2K "1");
        expect_within(unit, "HOW MANY?", 0);
        handle_press(unit, "*");
        assert_false(glass_shows(&unit->lcd, "HOW MANY?"));
        for (const char *key = "1*0#"; *key != '\0'; key++) {
            hold(unit, "*", 3600 * MS);
            expect_off(unit);
            assert_true(chip_stays_off(unit));
            handle_press(unit, (char[]){*key, '\0'});
            expect_within(unit, "ROW?", 200 * MS);
        }
        expect_clean_finish(unit);
    }
}

TEST(a_jam_in_the_last_row_of_a_reversed_4x3_is_named_and_draws_nothing) {
    struct unit *unit = new_with_4x3(RIG_HANDHELD, "7654321-");
    learn_4x3(unit, "5");
    handle_keys(unit, "0", true);
    handle_power_cycle(unit);
    expect_within(unit, "BETWEEN PINS D3 D5", 10000 * MS);
    expect_within(unit, "NIM 2K", 10000 * MS);
    unit_run(unit, 330000 * MS);
    expect_off(unit);
    handle_press(unit, "1");
    expect_within(unit, "NIM 2K", 200 * MS);
    expect_clean_finish(unit);
}

TEST(a_reversed_4x3_can_be_learnt_again_or_changed_for_a_4x4) {
    struct unit *unit = new_with_4x3(RIG_PARALLEL, "7654321-");
    learn_4x3(unit, "5");
    learn_4x3(unit, "#");

    start_self_test(unit, "5"); /* one that is left alone changes nothing */
    expect_within(unit, "NIM 2K", 40000 * MS);
    handle_press(unit, KEYS_TO_NIM_2K);
    expect_within(unit, "ROW?", 0);

    keypad_plug_in(&unit->keypad, KEYPAD_4X4);
    keypad_set_ribbon(&unit->keypad, "56781234");
    start_self_test(unit, "5");
    answer_self_test(unit, KEYPAD_LABELS);
    expect_within(unit, "ALL 16 KEYS WORK", 0);
    handle_press(unit, "1D");
    expect_within(unit, "5 SETTINGS", 0);
    expect_clean_finish(unit);
}

TEST(the_self_test_names_what_is_dead_on_a_4x3) {
    struct unit *unit = new_with_4x3(RIG_PARALLEL, "7654321-");
    start_self_test(unit, "5");
    answer_self_test(unit, "123456789*#");
    expect_within(unit, "DEAD KEYS:", 0);
    expect_within(unit, "ABC0D", 0);

    start_self_test(unit, "1");
    answer_self_test(unit, "123789*0#");
    expect_within(unit, "DEAD ROW: PIN D7", 0);
    expect_clean_finish(unit);
}

/* ---- Slow rows ---- */

/* Every key, in an order in which each does something that does not depend on chance. */
static const char every_key[] = KEYS_TO_NIM_2K "23B4*56A*7*CD3278#90#";

static struct unit *start_with_rise(enum rig rig, nanoseconds rise_time) {
    struct unit *unit = rig_new(rig, (uint32_t)(rise_time / US));
    unit->keypad.rise_time = rise_time;
    start(unit);
    return unit;
}

TEST_ON_EACH_RIG(slow_rows_play_as_tidy_ones_do) {
    static struct glass right[sizeof every_key];
    static const unsigned rise_us[] = {10, 1, 13, 14, 25, 50, 75, 99, 100};
    for (unsigned n = 0; n < sizeof rise_us / sizeof *rise_us; n++) {
        struct unit *unit = start_with_rise(rig, rise_us[n] * US);
        for (unsigned key = 0; every_key[key] != '\0'; key++) {
            handle_press(unit, (char[]){every_key[key], '\0'});
            unit_run(unit, 1500 * MS);
            struct glass seen;
            glass_read(&unit->lcd, &seen);
            if (n == 0) {
                right[key] = seen;
            }
            /* By the text, since a repair may have the cursor off at this moment. */
            for (unsigned row = 0; row < seen.rows; row++) {
                assert_string_equal(seen.text[row], right[key].text[row]);
            }
        }
        expect_clean_finish(unit);
    }
}

TEST_ON_EACH_RIG(slow_rows_make_no_ghosts_and_let_a_jammed_unit_sleep) {
    for (nanoseconds rise_time = 20 * US; rise_time <= 100 * US; rise_time += 40 * US) {
        struct unit *unit = start_with_rise(rig, rise_time);
        struct glass board;
        handle_press(unit, KEYS_TO_NIM_2K "11*"); /* after a move the board stands still */
        handle_keys(unit, "89", true);
        unit_run(unit, 200 * MS);
        glass_read(&unit->lcd, &board);
        handle_press(unit, "2"); /* the third corner, which closes 3 as well */
        expect_glass(unit, &board);

        hold(unit, "D", 2500 * MS);
        unit_run(unit, 11000 * MS);
        expect_off(unit);
        handle_press(unit, "7");
        unit_run(unit, 200 * MS);
        expect_glass(unit, &board);
        handle_press(unit, "7");
        expect_within(unit, "HOW MANY?", 0);
        expect_clean_finish(unit);
    }
}

TEST(a_row_that_never_rises_does_not_stop_the_clock) {
    struct unit *unit = start_with_rise(RIG_PARALLEL, 10 * US);
    unit->keypad.rise_time = 100000 * MS;
    handle_press(unit, "*");
    const uint64_t resets = unit->lcd.resets;
    unit_run(unit, TWO_REPAIRS);
    assert_int_equal(unit->lcd.resets, resets + 2);
    expect_clean_finish(unit);
}

/* ---- The LCD's start ---- */

/* Waking plays no tune, which would keep the chip from napping through the wait. */
TEST_ON_EACH_RIG(the_lcds_40_ms_do_not_depend_on_the_watchdog) {
    nanoseconds took[2];
    for (unsigned n = 0; n < 2; n++) {
        struct unit *unit = rig_start(rig, 1);
        unit->chip.watchdog.percent = n == 0 ? 80 : 120;
        hold(unit, "D", 3000 * MS);
        expect_off(unit);
        handle_keys(unit, "1", true);
        took[n] = expect_within(unit, "NIM 2K", 200 * MS);
        expect_clean_finish(unit);
    }
    assert_in_range(took[1], took[0] - MS, took[0] + MS);
}

/* ---- The gauge ---- */

/* The gauge's capacitor draws a dip out, so two readings close together would both see it. The dips
 * are 4.2 s apart and the readings 4 s, so they meet at every offset. */
/* A key's first touch can be as short as 100 us, and must count. */
TEST(a_spike_on_a_keypad_wire_is_no_press) {
    for (const char *key = "123456"; *key != '\0'; key++) {
        const char keys[] = {*key, '\0'};
        struct unit *unit = new_uno(PARALLEL, 0);
        start(unit);
        unit->keypad.bounce = 0;
        for (nanoseconds length = 5 * US; length <= 40 * US; length += 5 * US) {
            hold(unit, keys, length);
            expect_within(unit, "5 SETTINGS", 0);
        }
        const nanoseconds before = unit->lcd.last_cell_change;
        hold(unit, keys, 100 * US);
        assert_true(unit->lcd.last_cell_change > before);
        expect_clean_finish(unit);
    }
}

TEST(a_dip_in_the_cells_does_not_switch_off) {
    struct unit *unit = rig_start(RIG_HANDHELD, 1);
    handle_press(unit, KEYS_TO_NIM_2K "23");
    unit_run(unit, 3000 * MS);
    const uint64_t changes = unit->lcd.visible_changes;
    for (unsigned dip = 0; dip < 25; dip++) {
        cells_set_volts(&unit->cells, unit_now(unit), 2.9);
        unit_run(unit, 600 * MS);
        cells_set_volts(&unit->cells, unit_now(unit), 4.5);
        unit_run(unit, 3600 * MS);
        assert_int_equal(unit->lcd.visible_changes, changes);
    }
    expect_clean_finish(unit);
}

TEST(flat_cells_are_reported_within_6_s_whenever_they_fail) {
    for (nanoseconds delay = 0; delay < 4000 * MS; delay += 200 * MS) {
        struct unit *unit = rig_start(RIG_HANDHELD, 1);
        unit_run(unit, 3000 * MS + delay);
        cells_set_volts(&unit->cells, unit_now(unit), 3.4);
        expect_within(unit, "FLAT", 6000 * MS);
        expect_clean_finish(unit);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stranger_gets_one_harmless_byte_for_good),
        cmocka_unit_test(the_backpack_is_found_at_any_address_of_a_full_bus),
        cmocka_unit_test(no_fixed_reading_passes_for_a_backpack),
        cmocka_unit_test(a_stranger_that_refuses_is_passed_over),
        cmocka_unit_test(the_backpack_is_found_after_a_reset_whatever_its_lines),
        cmocka_unit_test(a_backpack_that_is_plugged_in_late_is_found),
        cmocka_unit_test(a_search_that_a_key_cuts_short_is_begun_again),
        cmocka_unit_test(a_key_does_not_cut_short_the_search_at_power_on),
        cmocka_unit_test(a_backpack_that_comes_back_gets_the_backlight_that_it_missed),
        cmocka_unit_test(a_write_lost_at_any_moment_is_made_good_soon),
        cmocka_unit_test(a_fault_on_the_bus_at_any_moment_of_switching_off_is_outlasted),
        cmocka_unit_test(a_bus_that_stays_stuck_is_tried_for_a_minute),
        cmocka_unit_test(a_parallel_lcd_goes_off_at_once_with_sda_grounded),
        ON_EACH_RIG(a_4x3_is_learnt_either_way_round_and_wakes_the_unit),
        cmocka_unit_test(a_jam_in_the_last_row_of_a_reversed_4x3_is_named_and_draws_nothing),
        cmocka_unit_test(a_reversed_4x3_can_be_learnt_again_or_changed_for_a_4x4),
        cmocka_unit_test(the_self_test_names_what_is_dead_on_a_4x3),
        ON_EACH_RIG(slow_rows_play_as_tidy_ones_do),
        ON_EACH_RIG(slow_rows_make_no_ghosts_and_let_a_jammed_unit_sleep),
        cmocka_unit_test(a_row_that_never_rises_does_not_stop_the_clock),
        ON_EACH_RIG(the_lcds_40_ms_do_not_depend_on_the_watchdog),
        cmocka_unit_test(a_spike_on_a_keypad_wire_is_no_press),
        cmocka_unit_test(a_dip_in_the_cells_does_not_switch_off),
        cmocka_unit_test(flat_cells_are_reported_within_6_s_whenever_they_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
