#include "power.h"

#include "board.h"
#include "drivers/battery.h"
#include "drivers/debounce.h"
#include "drivers/sound.h"
#include "drivers/timer.h"
#include "store/store.h"
#include "view/painter.h"

enum {
    IDLE_SPELL_MS = 30000, /* a costly backlight goes out after one spell without a key, */
    IDLE_SPELLS = 10,      /* and the unit after five minutes */
    LET_GO_MS = 10000,
    GAUGE_EVERY_MS = 4000,
};

static enum { OFF, ON, ON_BUT_FLAT } state;
static uint8_t idle_spells;
static bool key_relit; /* the latest key brought a timed-out backlight back */

static bool light_timed_out(void) {
    return board_backlight_is_costly() && idle_spells > 0;
}

void power_note_key(void) {
    if (board_backlight_is_costly()) {
        key_relit = saved.light && light_timed_out();
    }
    idle_spells = 0;
    timer_start(TIMER_IDLE, IDLE_SPELL_MS);
}

void power_toggle_light(void) {
    if (!board_backlight_is_costly() || !key_relit) {
        saved.light = !saved.light;
    }
}

static bool read_gauge(void) {
    const bool moved = battery_measure();
    if (battery_state() == BATTERY_FLAT) {
        state = ON_BUT_FLAT;
        return true;
    }
    return moved;
}

void power_switch_on(void) {
    state = ON;
    power_note_key();
    painter_switch_on();
    if (board_has_gauge()) {
        timer_start(TIMER_GAUGE, BOARD_GAUGE_SETTLING_MS);
        /* Only cells that were flat are measured now: any others may be too new for the gauge. */
        if (battery_state() == BATTERY_FLAT) {
            (void)read_gauge();
        }
    }
}

void power_switch_off(void) {
    state = OFF;
    timer_start(TIMER_IDLE, LET_GO_MS);
}

bool power_is_off(void) {
    return state == OFF;
}

INLINED bool power_is_flat(void) {
    return board_has_gauge() && state == ON_BUT_FLAT;
}

bool power_idle_too_long(void) {
    if (state != ON || !timer_expired(TIMER_IDLE)) {
        return false;
    }
    timer_start(TIMER_IDLE, IDLE_SPELL_MS);
    return ++idle_spells == IDLE_SPELLS;
}

bool power_gauge_moved(void) {
    if (!board_has_gauge() || state != ON || !timer_expired(TIMER_GAUGE)) {
        return false;
    }
    timer_start(TIMER_GAUGE, GAUGE_EVERY_MS);
    return read_gauge();
}

void power_set_backlight(void) {
    bool lit = saved.light;
    if (state != ON || light_timed_out()) {
        lit = false;
    }
    board_backlight(lit);
}

bool power_sleep_if_off(bool keypad_is_settling) {
    if (state != OFF || !painter_switch_off() || sound_playing() || keypad_is_settling ||
        (debounce_down() != 0 && timer_running(TIMER_IDLE))) {
        return false;
    }
    board_sleep_until_key(debounce_down());
    power_switch_off(); /* again: what woke the chip may prove not to be a press */
    return true;
}
