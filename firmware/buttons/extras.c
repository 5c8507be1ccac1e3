#include "buttons/extras.h"

#include "board.h"
#include "buttons/pointer.h"

/* Only these keys are ever left off a screen. */
static const FLASH enum key keys[] = {KEY_HINT, KEY_UNDO, KEY_BACK};
enum { HINT, UNDO, BACK, EXTRA_COUNT };

static enum legend legends[EXTRA_COUNT];

void extras_forget(void) {
    legends[HINT] = legends[UNDO] = legends[BACK] = LEGEND_NONE;
}

void extras_add(enum key key, enum legend legend) {
    for (uint8_t i = 0; i < EXTRA_COUNT; i++) {
        if (keys[i] == key) {
            legends[i] = legend;
        }
    }
}

enum key extras_way_back(void) {
    return legends[BACK] != LEGEND_NONE ? KEY_BACK : KEY_MENU;
}

void extras_draw(void) {
    for (uint8_t i = 0; i < EXTRA_COUNT; i++) {
        if (legends[i] != LEGEND_NONE) {
            pointer_add(keys[i], legends[i]);
        }
    }
    pointer_add(KEY_MENU, LEGEND_MENU);
    pointer_add(KEY_OFF, LEGEND_SWITCH_OFF);
    pointer_add(EXTRAS_CLOSE, LEGEND_BACK);
}
