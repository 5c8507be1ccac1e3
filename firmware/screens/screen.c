#include "screens/screen.h"

#include "drivers/timer.h"
#include "store/store.h"

static enum owed owed;
static uint8_t turn;
static enum screen current;

enum screen screen_current(void) {
    return current;
}

void screen_stop_timers(void) {
    timer_stop(TIMER_FRAME);
    timer_stop(TIMER_READING);
    timer_stop(TIMER_TURN);
}

void screen_return_to(enum screen screen) {
    screen_stop_timers();
    current = screen;
    owed = OWED_RETURN;
}

void screen_start(enum screen screen) {
    screen_return_to(screen);
    owed = OWED_START;
}

void screen_start_home(void) {
    screen_start(saved.match.game == GAME_NONE ? SCREEN_MENU : SCREEN_PLAY);
}

void screen_redraw(void) {
    if (owed < OWED_DRAW) {
        owed = OWED_DRAW;
    }
}

void screen_show_latest_first(void) {
    if (turn < flow_last_turn(0)) {
        screen_set_turn(flow_last_turn(0));
    }
}

enum owed screen_take_owed(void) {
    const enum owed taken = owed;
    owed = OWED_NOTHING;
    return taken;
}

uint8_t screen_turn(void) {
    return turn;
}

NOT_INLINED void screen_set_turn(uint8_t new_turn) {
    turn = new_turn;
    screen_redraw();
}

bool screen_owes_drawing(void) {
    return owed != OWED_NOTHING;
}
