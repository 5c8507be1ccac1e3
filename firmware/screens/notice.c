#include "screens/notice.h"

#include "drivers/timer.h"
#include "screens/screen.h"

#define NOTICE_MS 5000U

static enum screen interrupted;
static enum message words;

void notice_open(enum message message) {
    if (screen_current() != SCREEN_NOTICE) {
        interrupted = screen_current();
    }
    words = message;
    screen_start(SCREEN_NOTICE);
}

void notice_close(void) {
    screen_return_to(interrupted);
}

void notice_draw(void) {
    say(words);
    if (words == MSG_NOT_A_LESSON) {
        choices_mention(KEY_MENU, LEGEND_MENU);
    }
}

enum response notice_handle(struct event event) {
    if (event.kind == EVENT_START) {
        timer_start(TIMER_READING, NOTICE_MS);
    } else {
        notice_close();
    }
    return KEY_USED;
}
