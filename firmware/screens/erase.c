/* Asks before forgetting everything but the keypad's wiring. */
#include "screens/exercise.h"
#include "store/store.h"

enum { YES, NO };

static const FLASH struct choice choices[] = {
    [YES] = {KEY_OK, LEGEND_YES}, [NO] = {KEY_BACK, LEGEND_NO}};

void erase_draw(void) {
    flow_use(LAYOUT_INSTRUCTION);
    say(MSG_ERASE);
    say(MSG_ERASE_STAGES);
    offer_first(KEY_BACK);
    choices_offer(choices, ALL_OF(choices));
}

enum response erase_handle(struct event event) {
    if (event.choice == YES) {
        store_erase();
        exercise_forget_streak();
        screen_start(SCREEN_MENU);
    } else if (event.choice == NO) {
        screen_start(SCREEN_SETTINGS);
    }
    return KEY_IGNORED;
}
