#include "screens/dispatch.h"

#include "drivers/timer.h"
#include "store/store.h"
#include "view/painter.h"
#include "zx81/dfile.h"

_Static_assert((int)TIMER_FRAME == EVENT_FRAME && (int)TIMER_READING == EVENT_READING &&
                   (int)TIMER_SAME_KEY == EVENT_SAME_KEY,
               "the screen's timers are numbered as their events are");

/* Switches, not tables of pointers, so that the worst stack can be proved from the image. */
#define HANDLE(CONSTANT, name)                                                                     \
    case SCREEN_##CONSTANT:                                                                        \
        name##_handle(event);                                                                      \
        break;
#define DRAW(CONSTANT, name)                                                                       \
    case SCREEN_##CONSTANT:                                                                        \
        name##_draw();                                                                             \
        break;

static bool after_key;

NOT_INLINED static void handle(struct event event) {
    switch (screen_current()) {
        EACH_SCREEN(HANDLE)
    default:
        break;
    }
}

NOT_INLINED static void draw(void) {
    switch (screen_current()) {
        EACH_SCREEN(DRAW)
    default:
        break;
    }
}

static void dispatch(enum event_kind kind, enum key key) {
    handle((struct event){kind, key, choices_find(key)});
    if (screen_owed == OWED_NOTHING) {
        screen_redraw();
    }
}

void dispatch_key(enum key key) {
    after_key = true;
    dispatch(EVENT_KEY, key);
}

void dispatch_timers(void) {
    for (uint8_t timer = TIMER_FRAME; timer <= TIMER_SAME_KEY; timer++) {
        if (timer_expired((enum timer)timer)) {
            dispatch((enum event_kind)timer, KEY_NONE);
        }
    }
}

static void redraw(void) {
    if (!screen_is_touch_up()) {
        dfile_cls();
        choices_withdraw();
        compose_use(LAYOUT_PAGE);
    }
    compose_focus(FIELD_NONE);
    draw();
}

void dispatch_catch_up(void) {
    while (screen_owed > OWED_DRAW) {
        const enum event_kind kind = screen_owed == OWED_START ? EVENT_START : EVENT_RETURN;
        screen_owed = OWED_DRAW;
        dispatch(kind, KEY_NONE);
    }
    if (screen_owed != OWED_NOTHING) {
        redraw();
        screen_owed = after_key && screen_is_touch_up() ? OWED_DRAW : OWED_NOTHING;
        after_key = false;
        painter_update();
        store_touch();
    }
}
