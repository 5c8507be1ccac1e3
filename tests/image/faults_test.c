/* Faults at seeded random moments, on the real image. */
#include "image/expect.h"

static struct dice dice = {4};

static void zap(struct unit *unit, unsigned kind) {
    if (kind == 0) {
        lcd_stray_pulse(&unit->lcd, unit_now(unit));
        handle_press(unit, "D#"); /* what is sent now lands as random instructions */
    } else if (kind == 1) {
        lcd_scramble_glyphs(&unit->lcd);
        unit->lcd.rightwards = false; /* the worst that slipped nibbles can do, which is rare */
        unit->lcd.entry_shifts = true;
    } else if (kind == 2) {
        lcd_lose_power(&unit->lcd, unit_now(unit));
    } else if (kind == 3 || unit->kind.i2c_address == 0) {
        assert_true(handle_reset_between_nibbles(unit));
    } else {
        const nanoseconds duration = (1 + dice_below(&dice, 3000)) * MS;
        handle_hold_sda_low(unit, duration);
        unit_run(unit, duration);
    }
}

/* The watchdog is 20% slow. */
static struct unit *start_game(enum rig rig, struct glass *right) {
    struct unit *unit = rig_start(rig, 1);
    unit->chip.watchdog.percent = 120;
    handle_press(unit, KEYS_TO_NIM_2K "23");
    unit_run(unit, 1200 * MS);
    glass_read(&unit->lcd, right);
    return unit;
}

static void expect_glass(const struct unit *unit, const struct glass *right) {
    struct glass seen;
    expect_healthy(unit);
    glass_read(&unit->lcd, &seen);
    assert_memory_equal(&seen, right, sizeof seen);
}

/* Half of the faults strike in the middle of a repair. */
TEST_ON_EACH_RIG(the_lcd_is_right_10_s_after_any_fault) {
    struct glass right;
    struct unit *unit = start_game(rig, &right);
    for (unsigned n = 0; n < 100; n++) {
        const nanoseconds last_pulse = unit->lcd.last_pulse;
        while (n % 2 == 0 && unit->lcd.last_pulse == last_pulse && !problem_found(&unit->problem)) {
            unit_run(unit, MS);
        }
        unit_run(unit, dice_below(&dice, n % 2 != 0       ? 9000000
                                         : rig == RIG_I2C ? 70000
                                                          : 20000) *
                           US);
        zap(unit, n / 2 % 5);
        unit_run(unit, 10000 * MS);
        expect_glass(unit, &right);
    }
    expect_clean_finish(unit);
}

/* Each key changes cells, at 5 to 20 keys a second. After half of the faults the first key waits
 * for the repair, so as to cut its reset short. */
TEST_ON_EACH_RIG(the_lcd_is_right_10_s_after_any_fault_while_keys_are_pressed) {
    struct glass right;
    struct unit *unit = start_game(rig, &right);
    for (unsigned n = 0; n < 30; n++) {
        unit_run(unit, dice_below(&dice, 9000000) * US);
        zap(unit, n / 2 % 5);
        const nanoseconds deadline = unit_now(unit) + 10000 * MS;
        const nanoseconds half_pace = (25 + dice_below(&dice, 76)) * MS;
        const nanoseconds last_pulse = unit->lcd.last_pulse;
        while (n % 2 == 0 && unit->lcd.last_pulse == last_pulse && unit_now(unit) < deadline &&
               !problem_found(&unit->problem)) {
            unit_run(unit, MS);
        }
        while (unit_now(unit) + 4 * half_pace <= deadline && !problem_found(&unit->problem)) {
            handle_press_paced(unit, "1*", half_pace, half_pace);
        }
        expect_glass(unit, &right);
    }
    expect_clean_finish(unit);
}

TEST(finds_the_backpack_at_every_address) {
    for (uint8_t address = 0x20; address <= 0x3F; address++) {
        if (backpack_address_is_possible(address)) {
            struct unit *unit = rig_new(RIG_I2C, 1);
            char found[20];
            unit->backpack.address = address;
            handle_power_cycle(unit);
            handle_press(unit, "54");
            snprintf(found, sizeof found, "I2C AT 0X%02X", address);
            expect_within(unit, found, 5000 * MS);
            expect_clean_finish(unit);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_EACH_RIG(the_lcd_is_right_10_s_after_any_fault),
        ON_EACH_RIG(the_lcd_is_right_10_s_after_any_fault_while_keys_are_pressed),
        cmocka_unit_test(finds_the_backpack_at_every_address),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
