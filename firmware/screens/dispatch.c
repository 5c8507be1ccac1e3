#include "screens/dispatch.h"

#include "drivers/timer.h"
#include "store/store.h"
#include "view/compose.h"

_Static_assert((int)TIMER_FRAME == EVENT_FRAME && (int)TIMER_READING == EVENT_READING,
               "the screen's timers are numbered as their events are");

/* Switches, not tables of pointers, so that the worst stack can be proved from the image. */
#define HANDLE(CONSTANT, name)                                                                     \
    case SCREEN_##CONSTANT:                                                                        \
        return name##_handle(event);
#define DRAW(CONSTANT, name)                                                                       \
    case SCREEN_##CONSTANT:                                                                        \
        name##_draw();                                                                             \
        break;

NOT_INLINED static enum response handle(struct event event) {
    switch (screen_current()) {
        EACH_SCREEN(HANDLE)
    default:
        return KEY_IGNORED;
    }
}

NOT_INLINED static void draw(void) {
    flow_begin(offer_begin(screen_turn()));
    if (offer_covers_screen()) {
        return;
    }
    choices_withdraw();
    switch (screen_current()) {
        EACH_SCREEN(DRAW)
    default:
        break;
    }
}

static enum response dispatch(enum event_kind kind, enum key key) {
    const struct event event = {kind, key, choices_find(key)};
    const enum response response = handle(event);
    const bool has_no_meaning =
        kind == EVENT_KEY && event.choice == NO_CHOICE && response == KEY_IGNORED;
    screen_set_turn(has_no_meaning ? (uint8_t)(screen_turn() + 1U) : 0);
    timer_stop(TIMER_TURN); /* it may have run out in this very step */
    return response;
}

enum response dispatch_key(enum key key) {
    return dispatch(EVENT_KEY, key);
}

void dispatch_timers(void) {
    for (uint8_t timer = TIMER_FRAME; timer <= TIMER_READING; timer++) {
        if (timer_expired((enum timer)timer)) {
            (void)dispatch((enum event_kind)timer, KEY_NONE);
        }
    }
    if (timer_expired(TIMER_TURN)) {
        screen_set_turn((uint8_t)(screen_turn() + 1U));
    }
}

static void time_next_turn(void) {
    const uint8_t turns = flow_turn_count();
    const uint16_t ms = lcd_turn_ms(flow_layout(), screen_turn(), turns);
    timer_stop(TIMER_TURN);
    if (turns > 1 && ms != 0) {
        timer_start(TIMER_TURN, ms);
    }
}

/* An event may ask for another screen, and a drawing may ask for another turn. */
void dispatch_catch_up(void) {
    if (!screen_owes_drawing()) {
        return;
    }
    for (enum owed owed; (owed = screen_take_owed()) != OWED_NOTHING;) {
        if (owed == OWED_DRAW) {
            draw();
            if (offer_end(screen_current())) {
                screen_redraw();
            }
        } else {
            (void)dispatch(owed == OWED_START ? EVENT_START : EVENT_RETURN, KEY_NONE);
        }
    }
    compose();
    time_next_turn();
    store_touch();
}
