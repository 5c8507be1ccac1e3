/* NIM 2K's banner and credit, for 2 s or until a key. */
#include "drivers/timer.h"
#include "screens/screen.h"
#include "widgets/listing.h"

#define TITLE_MS 2000U

void title_draw(void) {
    flow_use(LAYOUT_TITLE);
    listing_print_title();
    say(MSG_BYLINE);
    say(MSG_FOR_TWO);
    say(MSG_LAST_OBJECT_LOSES);
}

enum response title_handle(struct event event) {
    if (event.kind == EVENT_START || event.kind == EVENT_RETURN) {
        timer_start(TIMER_READING, TITLE_MS);
    } else {
        screen_start(SCREEN_NAMES);
    }
    return KEY_USED;
}
