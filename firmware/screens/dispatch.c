#include "screens/dispatch.h"

#include "drivers/timer.h"
#include "store/store.h"
#include "view/compose.h"

_Static_assert((int)TIMER_FRAME == EVENT_FRAME && (int)TIMER_READING == EVENT_READING,
               "the screen's timers are numbered as their events are");

enum { ROUNDS_BEFORE_REST = 2 };

/* Switches, not tables of pointers, so that the worst stack can be proved from the image. */
#define HANDLE(CONSTANT, name)                                                                     \
    case SCREEN_##CONSTANT:                                                                        \
        return name##_handle(event);
#define DRAW(CONSTANT, name)                                                                       \
    case SCREEN_##CONSTANT:                                                                        \
        name##_draw();                                                                             \
        break;

static uint8_t turn; /* counted from the latest event */

NOT_INLINED static enum response handle(struct event event) {
    switch (screen_current()) {
        EACH_SCREEN(HANDLE)
    default:
        return KEY_IGNORED;
    }
}

NOT_INLINED static void draw(void) {
    flow_begin(turn);
    choices_withdraw();
    switch (screen_current()) {
        EACH_SCREEN(DRAW)
    default:
        break;
    }
}

NOT_INLINED static enum response dispatch(enum event_kind kind, enum key key) {
    const struct event event = {kind, key, choices_find(key)};
    const enum response response = handle(event);
    const bool has_no_meaning =
        kind == EVENT_KEY && event.choice == NO_CHOICE && response == KEY_IGNORED;
    turn = has_no_meaning ? (uint8_t)(turn + 1U) : 0;
    timer_stop(TIMER_TURN); /* it may have run out in this very step */
    screen_redraw();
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
        turn++;
        screen_redraw();
    }
}

NOT_INLINED static void time_next_turn(void) {
    const FLASH struct layout *layout = &lcd_layouts[flow_layout()];
    const uint8_t turns = flow_turn_count();
    const bool rests =
        layout->rests && turn >= (uint8_t)(ROUNDS_BEFORE_REST * turns) && turn % turns == 0;
    timer_stop(TIMER_TURN);
    if (turns > 1 && !rests) {
        timer_start(TIMER_TURN, (uint16_t)(layout->turn_tenths * 100U));
    }
}

void dispatch_catch_up(void) {
    enum owed owed = screen_take_owed();
    if (owed == OWED_NOTHING) {
        return;
    }
    for (; owed > OWED_DRAW; owed = screen_take_owed()) {
        (void)dispatch(owed == OWED_START ? EVENT_START : EVENT_RETURN, KEY_NONE);
    }
    draw();
    const uint8_t first_turn = screen_take_first_turn();
    if (turn == 0 && first_turn != 0) {
        turn = first_turn;
        draw();
        (void)screen_take_first_turn();
    }
    compose();
    time_next_turn();
    store_touch();
}
