#include "drivers/timer.h"

#include "board.h"

static enum { STOPPED, RUNNING, EXPIRED } states[TIMER_COUNT];
static uint16_t deadlines[TIMER_COUNT]; /* by board_millis() */

/* No running timer's deadline is before this, so most polls need look no further. */
static uint16_t soonest;

void timer_start(enum timer timer, uint16_t ms) {
    soonest = board_millis(); /* the next poll will work it out */
    deadlines[timer] = (uint16_t)(soonest + ms);
    states[timer] = RUNNING;
}

void timer_stop(enum timer timer) {
    states[timer] = STOPPED;
}

bool timer_running(enum timer timer) {
    return states[timer] == RUNNING;
}

int16_t timer_left(enum timer timer) {
    return (int16_t)(deadlines[timer] - board_millis());
}

NOT_INLINED bool timer_expired(enum timer timer) {
    if (states[timer] != EXPIRED) {
        return false;
    }
    states[timer] = STOPPED;
    return true;
}

uint16_t timers_poll(void) {
    const uint16_t now = board_millis();
    int16_t least_left = (int16_t)(soonest - now);
    if (least_left <= 0) {
        least_left = INT16_MAX;
        for (enum timer timer = 0; timer < TIMER_COUNT; timer++) {
            if (states[timer] != RUNNING) {
                continue;
            }
            int16_t left = (int16_t)(deadlines[timer] - now);
            if (left <= 0) {
                states[timer] = EXPIRED;
                left = 0;
            }
            least_left = left < least_left ? left : least_left;
        }
        soonest = (uint16_t)(now + (uint16_t)least_left);
    }
    return (uint16_t)least_left;
}
