#include "app.h"

#include "board.h"
#include "drivers/debounce.h"
#include "drivers/timer.h"
#include "game/random.h"
#include "keys.h"
#include "power.h"
#include "screens/dispatch.h"
#include "screens/names.h"
#include "screens/notice.h"
#include "store/store.h"
#include "view/painter.h"
#include "widgets/beep.h"

#define LCD_WRITES_PER_STEP 6

static enum screen wake_screen;
static bool saving;

void app_start(void) {
    power_switch_on(); /* first, so that loading takes up the LCD's wait for its supply */
    const bool is_old_save = store_load();
    if (!BOARD_HAS_BUTTONS) {
        board_keypad_use_three_rows(keys_have_three_rows());
    }
    debounce_start();
    /* Until an older release's save is converted, no move could be made safe in time. */
    while (is_old_save && store_step()) {
        board_sleep(1);
    }
    if (debounce_down() != 0 || !keys_are_known()) {
        screen_start(SCREEN_SELF_TEST);
    } else {
        screen_start_home();
    }
    beep(TUNE_START);
    dispatch_catch_up();
}

static void switch_off(void) {
    screen_stop_timers();
    power_switch_off();
}

static void wake(void) {
    power_switch_on();
    if (power_is_flat()) {
        screen_start(SCREEN_FLAT);
    } else {
        screen_return_to(wake_screen);
    }
}

static enum response press(enum key key) {
    power_note_key();
    painter_note_key();
    beep(TUNE_CLICK);
    if (screen_current() == SCREEN_NOTICE) { /* like any message, it gives way to the key */
        notice_close();
        dispatch_catch_up();
    }
    /* Until the wiring is known, no key has a meaning. */
    if (screen_current() == SCREEN_SELF_TEST) {
        (void)dispatch_key(key);
        return KEY_FINAL;
    }
    if (key == KEY_MENU) {
        if (keys_latest_was_held() && names_take_hold()) {
            return KEY_FINAL;
        }
        wake_screen = screen_current(); /* in case the key is held */
        screen_start(SCREEN_MENU);
        return KEY_USED;
    }
    if (key == KEY_LIGHT) {
        power_toggle_light();
    }
    return dispatch_key(key);
}

static void take_key(enum key key) {
    enum response response = KEY_FINAL;
    if (power_is_off()) {
        wake();
    } else if (!power_is_flat()) {
        if (key == KEY_OFF) {
            if (BOARD_HAS_BUTTONS) { /* a keypad's D has noted the screen already */
                wake_screen = screen_current();
            }
            switch_off();
        } else {
            response = press(key);
        }
    }
    if (response == KEY_FINAL) {
        keys_end_hold();
    }
}

static void watch_power(void) {
    if (power_idle_too_long()) {
        wake_screen = screen_current();
        switch_off();
    } else if (power_gauge_moved()) {
        if (power_is_flat()) {
            wake_screen = screen_current();
            screen_start(SCREEN_FLAT);
        } else {
            screen_set_turn(0); /* a warning that has gone may have taken the turn on show */
        }
    }
    power_set_backlight();
}

static void rest(bool keypad_is_settling) {
    uint16_t ms = 1;
    if (!saving) {
        if (power_sleep_if_off(keypad_is_settling)) {
            return;
        }
        if (!keypad_is_settling) {
            ms = debounce_limit_sleep(timers_poll());
        }
    }
    if (ms != 0) {
        board_sleep(ms);
    }
}

void app_step(void) {
    (void)timers_poll();
    const enum key key = keys_poll();
    if (key != KEY_NONE) {
        take_key(key);
    }
    dispatch_timers();
    dispatch_catch_up();

    /* A save begins once a key has had its answer, and then must not stand idle behind the LCD. */
    const bool painting = painter_step(saving ? 1 : LCD_WRITES_PER_STEP);
    if (saving || !painting || key == KEY_NONE) {
        saving = store_step();
    }

    /* These may interrupt a screen, so they come after it has started and before any sleep. */
    watch_power();
    if (!power_is_off() && !power_is_flat() && store_take_failure()) {
        notice_open(MSG_CANNOT_SAVE);
    }

    sound_step();
    const bool keypad_is_settling = debounce_settling();
    if (keypad_is_settling) { /* every edge and bounce of a key adds to the chance */
        random_stir(board_millis());
    }
    if (!screen_owes_drawing() && !painting) {
        rest(keypad_is_settling);
    }
}
