/* One-shot timers, each with one purpose and one owner. Knowing them all tells the main loop how
 * long it may sleep. Call timers_poll() at the start of each step. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum timer {
    /* These two send events to the current screen, and stop when it is left. */
    TIMER_FRAME,   /* the next frame of an animation */
    TIMER_READING, /* how long a message, a page or a letter that can step on stays up */

    TIMER_TURN, /* the next turn of text that does not fit the LCD */
    TIMER_NOTE,
    TIMER_LCD_BUSY,
    TIMER_LCD_REPAIR,
    TIMER_HOLD, /* until the key that is down counts as held */
    TIMER_IDLE, /* a spell without a key or, with the unit off, until one counts as jammed */
    TIMER_GAUGE,
    TIMER_COUNT
};

/* `ms` is at most 32,767. The first millisecond may be nearly over already, and a timer may run
 * 2 ms over. */
void timer_start(enum timer timer, uint16_t ms);
void timer_stop(enum timer timer);
bool timer_running(enum timer timer);

/* 0 for a timer that is not running. */
uint16_t timer_left(enum timer timer);

/* True once for each time that timers_poll() finds the timer has run out. */
bool timer_expired(enum timer timer);

/* Returns how long it is safe to sleep: 0 if a timer has just run out. */
uint16_t timers_poll(void);
