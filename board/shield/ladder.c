/* Reads the buttons' ladder, and sleeps until its level changes.
 *
 * Only two of the five buttons pull the pin low enough for a pin-change interrupt, so it must be
 * watched. While the unit is on, the ADC converts as the CPU idles from one millisecond's tick to
 * the next. While it is off, the watchdog wakes it for a look after each nap. */
#include "avr/clock.h"
#include "avr/flags.h"
#include "avr/gpio.h"
#include "board.h"

#define START_CONVERSION (_BV(ADEN) | _BV(ADSC) | _BV(ADPS2) | _BV(ADPS1) | _BV(ADPS0))
_Static_assert(F_CPU / 128 >= 50000 && F_CPU / 128 <= 200000, "the ADC needs 50 to 200 kHz");

enum { OPEN_FROM = 240, NOISE = 1 };

static uint8_t latest;   /* the last conversion's level */
static uint8_t reported; /* the last that board_ladder_level() gave */

static void convert_and_wait(void) {
    ADCSRA = START_CONVERSION;
    loop_until_bit_is_clear(ADCSRA, ADSC); /* 25 ADC clocks at most: 0.2 ms */
}

/* Takes any result that is ready, and starts on the next. */
static void sample(void) {
    if (bit_is_set(PRR, PRADC)) {
        PRR &= (uint8_t)~_BV(PRADC);
        ADMUX = _BV(REFS0) | PIN_BIT(PIN_LADDER);
        convert_and_wait(); /* the first result after switching the reference may be wrong */
        convert_and_wait();
    }
    if (bit_is_clear(ADCSRA, ADSC)) {
        const uint8_t level = (uint8_t)(ADC / 4U);
        latest = level >= OPEN_FROM ? BOARD_LADDER_OPEN : level;
        ADCSRA = START_CONVERSION;
    }
}

static bool has_moved(void) {
    sample();
    return latest > reported + NOISE || latest + NOISE < reported;
}

uint8_t board_ladder_level(void) {
    sample();
    reported = latest;
    return latest;
}

void board_sleep(uint16_t ms) {
    const uint16_t start = board_millis();
    bool is_over = false;
    while (!is_over && !has_moved()) {
        cli();
        if (!FLAG_IS_SET(FLAG_WRITE_ENDED)) {
            clock_await_interrupt(SLEEP_MODE_IDLE);
        }
        is_over = FLAG_IS_SET(FLAG_WRITE_ENDED) || (uint16_t)(clock_millis - start) >= ms;
        FLAG_CLEAR(FLAG_WRITE_ENDED);
        sei();
    }
}

void board_sleep_until_key(uint16_t jammed) {
    (void)jammed; /* a button that is stuck cannot be cut off */
    while (!has_moved()) {
        ADCSRA = 0; /* the ADC must be off before its clock is */
        PRR |= _BV(PRADC);
        cli();
        const uint16_t stopped_at = clock_millis;
        clock_nap(BOARD_NAP_MS);
        clock_millis = stopped_at;
        sei();
    }
}

bool board_keypad_was_touched(void) {
    return false; /* a press needs 10 ms to count, so no write to the LCD can hide one */
}
