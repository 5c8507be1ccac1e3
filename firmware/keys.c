#include "keys.h"

#include "board.h"
#include "drivers/debounce.h"
#include "drivers/timer.h"
#include "store/store.h"

enum { LETTER_HOLD_MS = 1000, OFF_HOLD_MS = 2000 };

static enum key down_key;
static bool awaiting_release;
static bool contact_unread;
static bool latest_was_held;

bool keys_have_three_rows(void) {
    return saved.keypad_is_4x3 && saved.wiring.wire_on_pin[LAST_ROW_PIN] == LETTERS_WIRE;
}

static enum key when_held(enum key key) {
    if (key == KEY_OK) {
        return KEY_HINT;
    }
    if (key == KEY_0) {
        return KEY_UNDO;
    }
    if (key == KEY_BACK) {
        return KEY_MENU;
    }
    return key == KEY_MENU ? KEY_OFF : KEY_NONE;
}

enum key keys_held_for(enum key letter) {
    enum key key = KEY_0;
    while (key != KEY_NONE && when_held(key) != letter) {
        key++;
    }
    return key;
}

enum key keys_poll(void) {
    if (debounce_poll()) {
        contact_unread = true;
    }
    enum key key;
    bool may_await_release = false;
    if (contact_unread || !debounce_latest_is_down()) {
        keys_end_hold();
        if (awaiting_release) { /* the next key may go down before this one is up */
            awaiting_release = false;
            return down_key;
        }
        if (!contact_unread) {
            return KEY_NONE;
        }
        contact_unread = false;
        latest_was_held = false;
        key = wiring_key(&saved.wiring, debounce_latest());
        may_await_release = saved.keypad_is_4x3;
    } else if (timer_expired(TIMER_HOLD)) {
        awaiting_release = false;
        latest_was_held = true;
        key = when_held(down_key);
    } else {
        return KEY_NONE;
    }
    down_key = key;
    if (key == KEY_MENU) {
        timer_start(TIMER_HOLD, OFF_HOLD_MS);
    } else if (when_held(key) != KEY_NONE) {
        timer_start(TIMER_HOLD, LETTER_HOLD_MS);
        if (may_await_release) {
            awaiting_release = true;
            return KEY_NONE;
        }
    }
    return key;
}

bool keys_latest_was_held(void) {
    return latest_was_held;
}

void keys_end_hold(void) {
    timer_stop(TIMER_HOLD);
}
