#include "front/script/faults.h"

#include "assembly/handling.h"

static void power_cycle(struct run *run, const struct step *step) {
    (void)step;
    run->tones_before = run->unit->piezo.tone_count;
    handle_power_cycle(run->unit);
}

static void reset(struct run *run, const struct step *step) {
    (void)step;
    unit_reset(run->unit);
    handle_await_first_screen(run->unit);
}

static void reset_mid_byte(struct run *run, const struct step *step) {
    (void)step;
    if (handle_reset_between_nibbles(run->unit)) {
        handle_await_first_screen(run->unit);
    } else {
        problem_note(&run->unmet, "nothing was sent to the LCD in 10 s");
    }
}

static void lcd_deaf(struct run *run, const struct step *step) {
    unit_power_on(run->unit);
    lcd_stay_deaf(&run->unit->lcd, unit_now(run->unit) + step_time(step, 0));
    handle_await_first_screen(run->unit);
}

static void lcd_pulse(struct run *run, const struct step *step) {
    (void)step;
    lcd_stray_pulse(&run->unit->lcd, unit_now(run->unit));
}

static void lcd_scramble(struct run *run, const struct step *step) {
    (void)step;
    lcd_scramble_glyphs(&run->unit->lcd);
}

static void lcd_power_loss(struct run *run, const struct step *step) {
    (void)step;
    lcd_lose_power(&run->unit->lcd, unit_now(run->unit));
}

static void sda_low(struct run *run, const struct step *step) {
    handle_hold_sda_low(run->unit, step_time(step, 0));
}

static void i2c_device(struct run *run, const struct step *step) {
    unit_add_stranger(run->unit, (uint8_t)step->numbers[0], (enum stranger_kind)step->numbers[1]);
}

static void bounce(struct run *run, const struct step *step) {
    run->unit->keypad.bounce = step_time(step, 0);
}

static void row_rise(struct run *run, const struct step *step) {
    run->unit->keypad.rise_time = (nanoseconds)step->numbers[0] * US;
}

static void keypad(struct run *run, const struct step *step) {
    keypad_plug_in(&run->unit->keypad, (enum keypad_kind)step->numbers[0]);
    unit_update(run->unit);
}

static void ribbon(struct run *run, const struct step *step) {
    keypad_set_ribbon(&run->unit->keypad, step->text);
}

static void cut_wire(struct run *run, const struct step *step) {
    run->unit->keypad.cut_wires |= (uint8_t)(1U << (step->numbers[0] - 1));
}

static void watchdog(struct run *run, const struct step *step) {
    run->unit->chip.watchdog.percent = (unsigned)step->numbers[0];
}

static void battery(struct run *run, const struct step *step) {
    cells_set_volts(&run->unit->cells, unit_now(run->unit), step->numbers[0] / 1000.0);
}

static void gauge_leak(struct run *run, const struct step *step) {
    cells_set_leak(&run->unit->cells, unit_now(run->unit), step->numbers[0] * 1e-9);
}

static void gauge_glitch(struct run *run, const struct step *step) {
    (void)step;
    chip_spoil_conversion(&run->unit->chip);
}

static void worn_cell(struct run *run, const struct step *step) {
    chip_wear_out(&run->unit->chip, (unsigned)step->numbers[0], (unsigned)step->numbers[1],
                  step->numbers[2] != 0);
}

/* clang-format off */
const struct command fault_commands[] = {
    {"power-cycle", NOTHING, FOR_ANY, power_cycle, "", "cut the power; wait for the first screen"},
    {"reset", NOTHING, FOR_ANY, reset, "", "the same, but reset the chip alone"},
    {"reset-mid-byte", NOTHING, FOR_ANY, reset_mid_byte, "", "reset it between the LCD's next two nibbles"},
    {"lcd-deaf", {NUMBER(0, 1500)}, FOR_ANY, lcd_deaf, "MS", "power-cycle, with the LCD deaf that long"},
    {"lcd-stray-pulse", NOTHING, FOR_ANY, lcd_pulse, "", "one extra pulse on E"},
    {"lcd-scramble", NOTHING, FOR_ANY, lcd_scramble, "", "fill glyph memory with noise"},
    {"lcd-power-loss", NOTHING, FOR_ANY, lcd_power_loss, "", "the LCD alone loses power for a moment"},
    {"sda-low", {DURATION(1)}, FOR_I2C, sda_low, "MS", "jam the I2C bus; the script goes on"},
    {"i2c-device", {JUST(A_FREE_ADDRESS), CHOICE(stranger_names)}, FOR_UNO, i2c_device, "ADDRESS KIND", "add a stranger to the bus"},
    {"bounce", {NUMBER(0, 100)}, FOR_ANY, bounce, "MS", "how long contacts bounce (at first 5)"},
    {"row-rise", {NUMBER(1, 10000)}, FOR_KEYPAD, row_rise, "MICROSECONDS", "how long a keypad line takes to rise (at first 10)"},
    {"keypad", {JUST(A_KEYPAD)}, FOR_KEYPAD, keypad, "4x4|4x3", "plug in a new keypad, from D2 up"},
    {"ribbon", {JUST(A_RIBBON)}, FOR_KEYPAD, ribbon, "ORDER", "the wires on D2 to D9; 87654321 or 7654321- is reversed"},
    {"cut-wire", {JUST(A_WIRE)}, FOR_KEYPAD, cut_wire, "WIRE", "1 to 4 are the rows, 5 to 8 the columns"},
    {"watchdog", {NUMBER(50, 200)}, FOR_ANY, watchdog, "PERCENT", "the watchdog's period, against nominal"},
    {"worn-cell", {NUMBER(0, EEPROM_SIZE - 1), NUMBER(0, 7), NUMBER(0, 1)}, FOR_ANY, worn_cell, "ADDRESS BIT VALUE", "that bit of the EEPROM is stuck at 0 or 1"},
    {"battery", {NUMBER(2800, 6000)}, FOR_HANDHELD, battery, "MILLIVOLTS", "the cells' voltage (at first 4500)"},
    {"gauge-leak", {NUMBER(-1000, 1000)}, FOR_HANDHELD, gauge_leak, "NANOAMPS", "leakage out of the gauge's pin, or into it if below 0"},
    {"gauge-glitch", NOTHING, FOR_HANDHELD, gauge_glitch, "", "the gauge's next reading is 0 V"},
    {0},
};
/* clang-format on */
