/* The millisecond clock. Timer 0 counts while the chip's clock runs; in deep sleep the watchdog's
 * interrupt counts instead. The watchdog never resets the chip: the old Nano bootloader would loop
 * for ever. */
#pragma once

#include <avr/interrupt.h>
#include <avr/sleep.h>
#include <stdint.h>

#include "avr/inline.h"

/* Read it only with interrupts off. */
extern volatile uint16_t clock_millis;

void clock_init(void);

/* Naps in DEEP_SLEEP_MODE for at least `ms`, or until the keypad changes. Call with interrupts off,
 * having just checked that it has not. */
void clock_nap(uint16_t ms);

/* Sleeps until an interrupt has been served. Call with interrupts off, having just checked that
 * there is nothing to do: the instruction after SEI always runs, so no wake-up can slip between. */
ALWAYS_INLINE void clock_await_interrupt(uint8_t sleep_mode) {
    SMCR = sleep_mode | _BV(SE);
    sei();
    sleep_cpu();
    cli();
    SMCR = 0;
}
