/* Asks before forgetting everything but the keypad's wiring. */
#include "screens/screen.h"
#include "store/store.h"

enum { YES, NO };

static const FLASH struct choice choices[] = {
    [YES] = {KEY_OK, FIELD_LINE_4, "YES"},
    [NO] = {KEY_BACK, FIELD_NO_4, "NO"},
};

void erase_draw(void) {
    print_in(FIELD_LINE_1, "ERASE THE GAME,\nNAMES, SCORES AND\nSETTINGS?");
    choices_offer(choices, ALL_OF(choices));
    compose_use(LAYOUT_LONG_QUESTION);
}

void erase_handle(struct event event) {
    if (event.choice == YES) {
        store_erase();
        screen_start(SCREEN_MENU);
    } else if (event.choice == NO) {
        screen_start(SCREEN_SETTINGS);
    }
}
