#include "drivers/timer.h"

#include "board.h"

/* Each timer is its deadline by board_millis(), or one of these. A deadline that would fall on one
 * of them is put off to FIRST_DEADLINE. */
enum { STOPPED, EXPIRED, FIRST_DEADLINE };
static uint16_t timers[TIMER_COUNT];

void timer_start(enum timer timer, uint16_t ms) {
    const uint16_t deadline = (uint16_t)(board_millis() + ms);
    timers[timer] = deadline < FIRST_DEADLINE ? FIRST_DEADLINE : deadline;
}

NOT_INLINED void timer_stop(enum timer timer) {
    timers[timer] = STOPPED;
}

bool timer_running(enum timer timer) {
    return timers[timer] >= FIRST_DEADLINE;
}

uint16_t timer_left(enum timer timer) {
    return timer_running(timer) ? (uint16_t)(timers[timer] - board_millis()) : 0;
}

NOT_INLINED bool timer_expired(enum timer timer) {
    if (timers[timer] != EXPIRED) {
        return false;
    }
    timers[timer] = STOPPED;
    return true;
}

uint16_t timers_poll(void) {
    const uint16_t now = board_millis();
    int16_t least_left = INT16_MAX;
    for (uint16_t *timer = timers; timer != timers + TIMER_COUNT; timer++) {
        if (*timer < FIRST_DEADLINE) {
            continue;
        }
        int16_t left = (int16_t)(*timer - now);
        if (left <= 0) {
            *timer = EXPIRED;
            left = 0;
        }
        if (left < least_left) {
            least_left = left;
        }
    }
    return (uint16_t)least_left;
}
