/* Sound, backlight and help, and the way to the scores, the self-test and erase-all. */
#include "drivers/battery.h"
#include "screens/screen.h"
#include "store/store.h"

static enum key latest; /* the key whose effect should be seen first */

static void say_title(void) {
    const uint8_t decivolts = battery_decivolts();
    if (!board_has_gauge()) {
        say(MSG_SETTINGS_TITLE);
    } else if (decivolts == BATTERY_UNMEASURED) {
        say(MSG_NO_VOLTS_YET);
    } else {
        say_numbers(battery_state() == BATTERY_GOOD ? MSG_VOLTS : MSG_LOW_VOLTS, decivolts / 10U,
                    decivolts % 10U);
    }
    say(MSG_VERSION);
}

static void offer(enum key key, enum legend legend) {
    choices_say(key, legend);
    if (key == latest) {
        screen_show_latest_first();
        offer_first(key);
    }
}

void settings_draw(void) {
    flow_use(LAYOUT_LIST);
    say_title();
    offer(KEY_1, saved.sound ? LEGEND_SOUND_ON : LEGEND_SOUND_OFF);
    offer(KEY_2, saved.light ? LEGEND_LIGHT_ON : LEGEND_LIGHT_OFF);
    offer(KEY_3, LEGEND_SCORES);
    offer(KEY_4, LEGEND_SELF_TEST);
    offer(KEY_5, LEGEND_ERASE_ALL);
    offer(KEY_6, saved.help ? LEGEND_HELP_ON : LEGEND_HELP_OFF);
    offer(KEY_BACK, LEGEND_BACK);
}

enum response settings_handle(struct event event) {
    latest = event.key;
    switch (event.key) {
    case KEY_1:
        saved.sound ^= 1U;
        beep(TUNE_START);
        break;
    case KEY_2:
        saved.light ^= 1U;
        break;
    case KEY_3:
        screen_start(SCREEN_SCORES);
        break;
    case KEY_4:
        screen_start(SCREEN_SELF_TEST);
        break;
    case KEY_5:
        screen_start(SCREEN_ERASE);
        break;
    case KEY_6:
        saved.help ^= 1U;
        break;
    case KEY_BACK:
        screen_start(SCREEN_MENU);
        break;
    case KEY_LIGHT: /* which has been dealt with already */
        latest = KEY_2;
        break;
    default:
        return KEY_IGNORED;
    }
    return KEY_USED;
}
