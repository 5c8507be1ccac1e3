#include "assembly/unit.h"

#include <stdlib.h>

#define PORT_PINS (0xFFU * PB(0) | 0x3FU * PC(0) | 0xFFU * PD(0))
enum { LADDER_CHANNEL = 0, GAUGE_CHANNEL = 5, DATA_LINES = 4 };
#define FRESH_VOLTS 4.5

static bool has(const struct unit *unit, uint32_t pins, enum signal signal) {
    return (pins & unit->map.pins[signal]) != 0;
}

/* From a set of the chip's pins to a bit for each of some signals, and back. */
static uint8_t to_signals(const struct unit *unit, uint32_t pins, enum signal first,
                          unsigned count) {
    unsigned bits = 0;
    for (unsigned i = 0; i < count; i++) {
        bits |= (unsigned)has(unit, pins, first + i) << i;
    }
    return (uint8_t)bits;
}

static uint8_t to_keypad(const struct unit *unit, uint32_t pins) {
    return to_signals(unit, pins, SIGNAL_ROW_1, RIBBON_WIRES);
}

static uint32_t from_keypad(const struct unit *unit, uint8_t bits) {
    uint32_t pins = 0;
    for (unsigned i = 0; bits >> i != 0; i++) {
        pins |= (bits >> i & 1) != 0 ? unit->map.pins[SIGNAL_ROW_1 + i] : 0;
    }
    return pins;
}

/* With no pin, it is wired to the supply. */
static bool has_switched_backlight(const struct unit *unit) {
    return unit->kind.i2c_address != 0 || unit->map.pins[SIGNAL_BACKLIGHT] != NOT_WIRED;
}

static void meter(struct unit *unit, nanoseconds now) {
    const nanoseconds passed = now - unit->metered_at;
    unit->metered_at = now;
    unit->lcd_time += unit->lcd.powered ? passed : 0;
    unit->lit_time += unit->lit ? passed : 0;
    unit->key_time += unit->keypad.drawing_pins != 0 ? passed : 0;
}

static void update_lcd(struct unit *unit, nanoseconds now, uint32_t low, uint32_t high) {
    lcd_set_power(&unit->lcd, now,
                  unit->kind.board != BOARD_HANDHELD || has(unit, low, SIGNAL_LCD_SUPPLY));
    if (unit->kind.i2c_address != 0) {
        lcd_set_lines(&unit->lcd, now, backpack_lcd_lines(&unit->backpack));
        unit->lit = backpack_lit(&unit->backpack);
    } else {
        lcd_set_lines(
            &unit->lcd, now,
            (struct lcd_lines){.e = has(unit, high, SIGNAL_LCD_E),
                               .rs = has(unit, high, SIGNAL_LCD_RS),
                               .data = to_signals(unit, high, SIGNAL_LCD_D4, DATA_LINES)});
        unit->lit = has(unit, high, SIGNAL_BACKLIGHT) || !has_switched_backlight(unit);
    }
}

/* The shield pulls its backlight's transistor on, and has no resistor between that and the pin. */
static void update_shield(struct unit *unit, nanoseconds now, uint32_t low, uint32_t high) {
    if (has(unit, high, SIGNAL_BACKLIGHT)) {
        problem_note(&unit->problem, "D10 was driven high, which is a short on many shields");
    }
    if ((high & PC(LADDER_CHANNEL)) != 0) {
        problem_note(&unit->problem, "A0 was driven high, which the button Right would short");
    }
    unit->lit = !has(unit, low, SIGNAL_BACKLIGHT);
    ladder_update(&unit->ladder, now, unit->keypad.closed);
}

void unit_update(struct unit *unit) {
    struct chip *chip = &unit->chip;
    const nanoseconds now = chip_now(chip);
    const uint32_t low = chip_driven_low(chip);
    const uint32_t high = chip_driven_high(chip);
    const uint32_t pulled_up = chip_pulled_up(chip);
    meter(unit, now);
    if ((high & unit->keypad_pins) != 0) {
        problem_note(&unit->problem, "a keypad line was driven high, which two keys would short");
    }
    update_lcd(unit, now, low, high);
    piezo_set_level(&unit->piezo, now, has(unit, high, SIGNAL_PIEZO));
    chip_set_alarm(
        chip, ALARM_OUTSIDE,
        keypad_update(&unit->keypad, now, to_keypad(unit, low), to_keypad(unit, pulled_up)));
    if (unit->kind.board == BOARD_SHIELD) {
        update_shield(unit, now, low, high);
    }

    uint32_t levels =
        (high | pulled_up | unit->keypad_pins) & ~from_keypad(unit, unit->keypad.low_pins);
    if (unit->kind.i2c_address != 0 || unit->has_strangers) { /* each brings its own pull-ups */
        const uint32_t sda = unit->map.pins[SIGNAL_SDA];
        const uint32_t scl = unit->map.pins[SIGNAL_SCL];
        if ((high & (sda | scl)) != 0) {
            problem_note(&unit->problem, "an I2C line was driven high");
        }
        levels |= (sda | scl) & ~low;
        if (backpack_holds_sda(&unit->backpack, now, (levels & scl) != 0)) {
            levels &= ~sda;
        }
    }
    if (unit->on_levels != NULL && levels != chip->levels) {
        unit->on_levels(now, levels);
    }
    chip_set_levels(chip, levels);
}

static void on_update(void *context) {
    unit_update(context);
}

static bool backpack_is_addressed(const struct unit *unit) {
    return unit->kind.i2c_address != 0 && unit->addressed == unit->backpack.address;
}

static bool on_i2c_write(void *context, uint8_t byte, bool is_address) {
    struct unit *unit = context;
    if (is_address) {
        unit->addressed = byte >> 1;
    }
    if (backpack_is_addressed(unit)) {
        unit->backpack.outputs = is_address ? unit->backpack.outputs : byte;
        unit_update(unit);
        return true;
    }
    struct stranger *stranger = &unit->strangers[unit->addressed];
    if (stranger->present && is_address) {
        stranger_select(stranger);
    } else if (stranger->present) {
        stranger_write(stranger, byte);
    }
    return stranger->present;
}

static uint8_t on_i2c_read(void *context) {
    struct unit *unit = context;
    unit_update(unit);
    return backpack_is_addressed(unit) ? backpack_read(&unit->backpack, &unit->lcd)
                                       : stranger_read(&unit->strangers[unit->addressed]);
}

static double on_analog(void *context, unsigned channel) {
    struct unit *unit = context;
    if (unit->kind.board == BOARD_SHIELD && channel == LADDER_CHANNEL) {
        ladder_update(&unit->ladder, unit_now(unit), unit->keypad.closed);
        return unit->ladder.mv / LADDER_SUPPLY_MV;
    }
    if (unit->kind.board != BOARD_HANDHELD || channel != GAUGE_CHANNEL) {
        problem_note(&unit->problem, "nothing is wired to ADC channel %u", channel);
    }
    return cells_gauge_share(&unit->cells, unit_now(unit));
}

struct unit *unit_new(const struct image *image, struct unit_kind kind) {
    struct unit *unit = must_have(calloc(1, sizeof *unit));
    unit->kind = kind;
    unit->image = image;
    unit->map = kind.pins != NULL            ? *kind.pins
                : kind.board == BOARD_SHIELD ? shield_pins
                                             : usual_pins;
    unit->keypad_pins = from_keypad(unit, UINT8_MAX);
    unit->dice.state = kind.seed;
    unit->lcd.problem = unit->chip.problem = &unit->problem;
    unit->lcd.dice = unit->chip.dice = &unit->dice;
    unit->backpack = (struct backpack){.wiring = kind.backpack, .address = kind.i2c_address};
    unit->cells.volts = FRESH_VOLTS;
    ladder_init(&unit->ladder);
    keypad_init(&unit->keypad, &unit->dice);
    keypad_plug_in(&unit->keypad, kind.keypad);
    unit->lcd.controller = kind.controller;
    unit->lcd.size = kind.size;
    unit->chip.outside = (struct outside){unit, on_update, on_i2c_write, on_i2c_read, on_analog};
    unit->chip.has_crystal = kind.board != BOARD_HANDHELD;
    unit->chip.mhz = kind.board != BOARD_HANDHELD ? 16 : 8;
    chip_init(&unit->chip, image->flash);
    return unit;
}

void unit_free(struct unit *unit) {
    chip_free(&unit->chip);
    free(unit);
}

struct stranger *unit_add_stranger(struct unit *unit, uint8_t address, enum stranger_kind kind) {
    struct stranger *stranger = &unit->strangers[address];
    *stranger = (struct stranger){.present = true, .kind = kind};
    stranger_power_on(stranger);
    unit->has_strangers = true;
    return stranger;
}

static void start(struct unit *unit, enum reset_cause cause) {
    unit->started_at = unit_now(unit);
    unit->lcd_resets_at_start = unit->lcd.resets;
    chip_reset(&unit->chip, cause);
}

void unit_power_on(struct unit *unit) {
    keypad_settle(&unit->keypad); /* the power has been off for a while */
    if (unit->kind.board == BOARD_SHIELD) {
        ladder_update(&unit->ladder, unit_now(unit), unit->keypad.closed);
        ladder_settle(&unit->ladder);
    }
    backpack_power_on(&unit->backpack);
    for (size_t address = 0; address < I2C_ADDRESSES; address++) {
        stranger_power_on(&unit->strangers[address]);
    }
    cells_insert(&unit->cells, unit_now(unit));
    lcd_set_power(&unit->lcd, unit_now(unit), false);
    unit->lcd.excused = unit->backpack.clocks_to_free > 0;
    unit->lcd.deaf_until = 0;
    unit->lcd.lines.e = unit->kind.i2c_address != 0; /* it comes up with the supply: no edge */
    start(unit, RESET_POWER_ON);
}

void unit_reset(struct unit *unit) {
    lcd_excuse(&unit->lcd);
    start(unit, RESET_EXTERNAL);
}

nanoseconds unit_now(const struct unit *unit) {
    return chip_now(&unit->chip);
}

void unit_run(struct unit *unit, nanoseconds duration) {
    chip_run_until(&unit->chip, unit_now(unit) + duration);
    unit_update(unit);
}

/* An Arduino's crystal has the top two pins of port B. */
static uint32_t pins_to_settle(const struct unit *unit) {
    return unit->kind.board == BOARD_HANDHELD ? PORT_PINS : PORT_PINS & ~(PB(6) | PB(7));
}

const char *unit_why_not_off(const struct unit *unit) {
    const struct chip *chip = &unit->chip;
    const uint32_t settled = chip_driven_low(chip) | chip_driven_high(chip) | chip_pulled_up(chip) |
                             chip_buffers_off(chip);
    const bool handheld = unit->kind.board == BOARD_HANDHELD;
    if ((unit->lit && has_switched_backlight(unit)) ||
        (handheld ? unit->lcd.powered : unit->lcd.display_on)) {
        return "the LCD or its backlight is on";
    }
    if ((pins_to_settle(unit) & ~settled) != 0) {
        return "an input is floating";
    }
    if (unit->keypad.drawing_pins != 0 || unit->piezo.high) {
        return "a key or the piezo is drawing current";
    }
    if (unit->kind.board == BOARD_SHIELD) { /* it must wake after each nap, to look at its ladder */
        return chip->state == CPU_IDLE ? "the CPU is not in power-down" : NULL;
    }
    return chip_why_not_off(chip);
}

const uint8_t *unit_display_file(const struct unit *unit, size_t *capacity) {
    const struct symbol *symbol = image_symbol(unit->image, "display_file");
    if (symbol == NULL || !symbol->in_ram) {
        return NULL;
    }
    *capacity = symbol->size;
    return unit->chip.avr->data + symbol->address;
}
