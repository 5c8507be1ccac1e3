/* Sound, backlight and help, and the way to the scores, the self-test and erase-all. */
#include "drivers/battery.h"
#include "screens/screen.h"
#include "store/store.h"

enum { SOUND, LIGHT, SCORES, SELF_TEST, ERASE, BACK, HELP_ON, HELP_OFF };

static const FLASH struct choice choices[] = {
    [SOUND] = {KEY_1, FIELD_LINE_1, "SOUND"},
    [LIGHT] = {KEY_2, FIELD_LINE_2, "LIGHT"},
    [SCORES] = {KEY_3, FIELD_LINE_3, "SCORES"},
    [SELF_TEST] = {KEY_4, FIELD_RIGHT_3, "SELF-TEST"},
    [ERASE] = {KEY_5, FIELD_LINE_4, "ERASE ALL"},
    [BACK] = {KEY_BACK, FIELD_RIGHT_4, "BACK"},
    [HELP_ON] = {KEY_6, FIELD_RIGHT_2, "HELP ON"},
    [HELP_OFF] = {KEY_6, FIELD_RIGHT_2, "HELP OFF"},
};

static uint8_t latest; /* the choice whose effect should be seen first */

NOT_INLINED static void print_switch(enum field field, uint8_t on) {
    print_append(field);
    print_text(on ? "ON" : "OFF");
}

static void print_battery(void) {
    const uint8_t decivolts = battery_decivolts();
    print_in(FIELD_VOLTS, battery_state() == BATTERY_GOOD ? "BAT " : "LOW ");
    if (decivolts == BATTERY_UNMEASURED) {
        print_text("...");
    } else {
        print_with("%.", decivolts / 10U);
        print_with("%V", decivolts % 10U);
    }
}

void settings_draw(void) {
    choices_offer(choices, ALL_OF(choices) ^ ROW(HELP_ON) ^ ROW(HELP_OFF));
    print_switch(choices[SOUND].field, saved.sound);
    print_switch(choices[LIGHT].field, saved.light);
    print_in(FIELD_RIGHT_1, "V" VERSION);
    if (board_has_gauge()) {
        print_battery();
    }
    choices_print(choices, saved.help ? ROW(HELP_ON) : ROW(HELP_OFF)); /* where there is room */
    choices_allow(ROW(HELP_ON));
    if (latest == LIGHT) {
        compose_focus(FIELD_LINE_2);
    } else if (latest == HELP_ON) {
        compose_focus(field_read(FIELD_EXTRA_1).length != 0 ? FIELD_EXTRA_1 : FIELD_LINE_2);
    }
}

void settings_handle(struct event event) {
    latest = event.choice;
    switch (latest) {
    case SOUND:
        saved.sound ^= 1U;
        beep(TUNE_START);
        break;
    case LIGHT:
        saved.light ^= 1U;
        break;
    case HELP_ON:
        saved.help ^= 1U;
        break;
    case SCORES:
        screen_start(SCREEN_SCORES);
        break;
    case SELF_TEST:
        screen_start(SCREEN_SELF_TEST);
        break;
    case ERASE:
        screen_start(SCREEN_ERASE);
        break;
    case BACK:
        screen_start(SCREEN_MENU);
        break;
    default:
        break;
    }
}
