#include "assembly/handling.h"

#define QUIET_TIME (10 * MS)

void handle_keys(struct unit *unit, const char *keys, bool down) {
    for (; *keys != '\0'; keys++) {
        if (!keypad_has(unit->keypad.kind, *keys)) {
            problem_note(&unit->problem, "there is no key '%c'", *keys);
            return;
        }
        keypad_set_key(&unit->keypad, unit_now(unit),
                       (unsigned)keypad_find(unit->keypad.kind, *keys), down);
    }
    unit_update(unit);
}

void handle_press_paced(struct unit *unit, const char *keys, nanoseconds down, nanoseconds up) {
    for (; *keys != '\0'; keys++) {
        const char key[] = {*keys, '\0'};
        handle_keys(unit, key, true);
        unit_run(unit, down);
        handle_keys(unit, key, false);
        unit_run(unit, up);
    }
}

void handle_press(struct unit *unit, const char *keys) {
    for (; *keys != '\0'; keys++) {
        handle_press_paced(unit, (char[]){*keys, '\0'},
                           PRESS_DOWN_TIME + dice_below(&unit->dice, 15000) * US, PRESS_UP_TIME);
    }
}

void handle_await_first_screen(struct unit *unit) {
    const struct lcd *lcd = &unit->lcd;
    const unsigned limit_ms = unit->has_strangers ? 2000 : 1500;
    while (!problem_found(&unit->problem) &&
           (lcd->resets == unit->lcd_resets_at_start || !lcd->display_on ||
            unit_now(unit) - lcd->last_pulse < QUIET_TIME)) {
        if (unit_now(unit) - unit->started_at > limit_ms * MS) {
            problem_note(&unit->problem,
                         "no first screen within %g s: is the image for this board and LCD?",
                         limit_ms / 1000.0);
        }
        unit_run(unit, MS);
    }
}

bool handle_screen_is_whole(const struct unit *unit) {
    return unit_now(unit) - unit->lcd.last_cell_change >= QUIET_TIME;
}

void handle_await_whole_screen(struct unit *unit) {
    while (!handle_screen_is_whole(unit) && !problem_found(&unit->problem)) {
        unit_run(unit, MS);
    }
}

void handle_power_cycle(struct unit *unit) {
    unit_power_on(unit);
    handle_await_first_screen(unit);
}

bool handle_reset_between_nibbles(struct unit *unit) {
    const nanoseconds limit = unit_now(unit) + 10000 * MS;
    while (!unit->lcd.half_byte_taken) {
        if (unit_now(unit) > limit || problem_found(&unit->problem)) {
            return false;
        }
        /* The two halves are about a microsecond apart, but never while the clock is stopped. */
        unit_run(unit, unit->chip.state > CPU_IDLE ? 20 * US : US / 2);
    }
    unit_reset(unit);
    return true;
}

void handle_hold_sda_low(struct unit *unit, nanoseconds duration) {
    backpack_jam_sda(&unit->backpack, unit_now(unit) + duration);
    lcd_excuse(&unit->lcd);
    unit_update(unit);
}
