#include "screens/no_save.h"

#include "drivers/timer.h"
#include "screens/screen.h"

#define NOTICE_MS 5000U

static enum screen interrupted;

void no_save_open(void) {
    interrupted = screen_current();
    screen_start(SCREEN_NO_SAVE);
}

void no_save_close(void) {
    screen_return_to(interrupted);
}

void no_save_draw(void) {
    say(MSG_CANNOT_SAVE);
}

enum response no_save_handle(struct event event) {
    if (event.kind == EVENT_START) {
        timer_start(TIMER_READING, NOTICE_MS);
    } else {
        no_save_close();
    }
    return KEY_USED;
}
