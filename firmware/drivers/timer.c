#include "drivers/timer.h"

#include "board.h"

enum state { STOPPED, RUNNING, EXPIRED };

static struct one_timer {
    enum state state;
    uint16_t deadline; /* by board_millis() */
} timers[TIMER_COUNT];

/* No running timer's deadline is before this, so most polls need look no further. */
static uint16_t soonest;

void timer_start(enum timer timer, uint16_t ms) {
    struct one_timer *started = &timers[timer];
    started->state = RUNNING;
    soonest = board_millis(); /* the next poll will work it out */
    started->deadline = (uint16_t)(soonest + ms);
}

void timer_stop(enum timer timer) {
    timers[timer].state = STOPPED;
}

bool timer_running(enum timer timer) {
    return timers[timer].state == RUNNING;
}

int16_t timer_left(enum timer timer) {
    return (int16_t)(timers[timer].deadline - board_millis());
}

bool timer_expired(enum timer timer) {
    if (timers[timer].state != EXPIRED) {
        return false;
    }
    timers[timer].state = STOPPED;
    return true;
}

uint16_t timers_poll(void) {
    const uint16_t now = board_millis();
    int16_t least_left = (int16_t)(soonest - now);
    if (least_left <= 0) {
        least_left = INT16_MAX;
        for (struct one_timer *timer = timers; timer != timers + TIMER_COUNT; timer++) {
            if (timer->state != RUNNING) {
                continue;
            }
            int16_t left = (int16_t)(timer->deadline - now);
            if (left <= 0) {
                timer->state = EXPIRED;
                left = 0;
            }
            if (left < least_left) {
                least_left = left;
            }
        }
        soonest = (uint16_t)(now + (uint16_t)least_left);
    }
    return (uint16_t)least_left;
}
