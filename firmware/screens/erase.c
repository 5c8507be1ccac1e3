/* Asks before forgetting everything but the keypad's wiring. */
#include "screens/screen.h"
#include "store/store.h"

enum { YES, NO };

static const FLASH struct choice choices[] = {[YES] = {KEY_OK, MSG_YES}, [NO] = {KEY_BACK, MSG_NO}};

void erase_draw(void) {
    flow_use(LAYOUT_INSTRUCTION);
    say(MSG_ERASE);
    choices_offer(choices, ALL_OF(choices));
}

enum response erase_handle(struct event event) {
    if (event.choice == YES) {
        store_erase();
        screen_start(SCREEN_MENU);
    } else if (event.choice == NO) {
        screen_start(SCREEN_SETTINGS);
    }
    return KEY_IGNORED;
}
