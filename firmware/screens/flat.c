/* Says that the cells are flat, and then switches off. It is given no keys. */
#include "drivers/timer.h"
#include "power.h"
#include "screens/screen.h"

#define NOTICE_MS 3000U

void flat_draw(void) {
    if (board_has_gauge()) {
        flow_use(LAYOUT_FULL);
        say(MSG_BATTERY_FLAT);
    }
}

enum response flat_handle(struct event event) {
    if (!board_has_gauge()) {
        return KEY_IGNORED;
    }
    if (event.kind == EVENT_START) {
        timer_start(TIMER_READING, NOTICE_MS);
    } else {
        power_switch_off();
    }
    return KEY_USED;
}
