/* NIM 2K's banner and credit, for 2 s or until a key. */
#include "drivers/timer.h"
#include "screens/screen.h"
#include "widgets/banner.h"

#define TITLE_MS 2000U

void title_draw(void) {
    banner_print();
    print_in(FIELD_TITLE_RULE, "LAST OBJECT LOSES.\nFOR TWO PLAYERS");
    compose_use(LAYOUT_TITLE);
}

void title_handle(struct event event) {
    if (event.kind == EVENT_START || event.kind == EVENT_RETURN) {
        timer_start(TIMER_READING, TITLE_MS);
    } else {
        screen_start(SCREEN_NAMES);
    }
}
