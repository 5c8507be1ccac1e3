/* keys.h for five buttons: when each one acts. What it then means is for translator.c.
 *
 * The arrows act as they go down, and Up and Down again and again while they are held. Select acts
 * as it comes up, since holding it has a meaning of its own. It shows at once that it is down. */
#include "keys.h"

#include "buttons/ladder.h"
#include "buttons/levels.h"
#include "buttons/translator.h"
#include "drivers/timer.h"
#include "power.h"
#include "store/store.h"

_Static_assert(sizeof saved.button_levels == BUTTON_COUNT, "each button's level is saved");

enum { SELECT_HOLD_MS = 700, FIRST_REPEAT_MS = 450, SLOW_MS = 180, FAST_MS = 80, SLOW_REPEATS = 5 };

static struct press held = {NO_BUTTON, 0};

bool keys_are_known(void) {
    return levels_are_usable(saved.button_levels);
}

static enum key go_down(void) {
    held = (struct press){levels_button_at(saved.button_levels, ladder_level()), 0};
    if (power_is_off()) {
        return KEY_ANY;
    }
    if (held.button == BUTTON_SELECT) {
        timer_start(TIMER_HOLD, SELECT_HOLD_MS);
        return translator_select_down();
    }
    if (held.button <= BUTTON_DOWN && translator_rolls()) {
        timer_start(TIMER_HOLD, FIRST_REPEAT_MS);
    }
    return translator_press(held);
}

static enum key stay_down(void) {
    if (held.button == BUTTON_SELECT) {
        return translator_select_held();
    }
    if (held.repeats != UINT8_MAX) {
        held.repeats++;
    }
    timer_start(TIMER_HOLD, held.repeats < SLOW_REPEATS ? SLOW_MS : FAST_MS);
    return translator_press(held);
}

enum key keys_poll(void) {
    if (debounce_poll()) {
        return go_down();
    }
    if (debounce_down() == 0) {
        keys_end_hold();
        return translator_select_up();
    }
    /* A button that is on its way up must not count once more. */
    return !debounce_settling() && timer_expired(TIMER_HOLD) ? stay_down() : KEY_NONE;
}

bool keys_latest_was_held(void) {
    return false;
}

void keys_end_hold(void) {
    timer_stop(TIMER_HOLD);
}
