#include "avr/clock.h"

#include "avr/flags.h"
#include "avr/naked.h"
#include "board.h"

#define TIMER_RUNS          (_BV(CS01) | _BV(CS00))
#define TIMER_COUNTS_PER_MS (F_CPU / 64 / 1000)
_Static_assert(F_CPU % 64000 == 0 && TIMER_COUNTS_PER_MS <= 256, "no exact 1 ms tick at F_CPU");

volatile uint16_t clock_millis;

ISR(TIMER0_COMPA_vect) {
    clock_millis++;
}

ISR(WDT_vect, ISR_NAKED) {
    NAKED_FLAG_SET(FLAG_NAP_ENDED);
    reti();
}

void clock_init(void) {
    TCCR0A = _BV(WGM01);
    OCR0A = TIMER_COUNTS_PER_MS - 1;
    TIMSK0 = _BV(OCIE0A);
    TCCR0B = TIMER_RUNS;
}

/* A nap is the watchdog's shortest period. One cut short by a key goes uncounted, so longer naps
 * would make the clock lose more. */
void clock_nap(uint16_t ms) {
    uint16_t napped = 0;
    TCCR0B = 0; /* deep sleep stops it on the chip, but not in the avr8js emulator */
    __builtin_avr_wdr();
    WDTCSR = _BV(WDIF) | _BV(WDIE);
    do {
        FLAG_CLEAR(FLAG_NAP_ENDED);
        clock_await_interrupt(DEEP_SLEEP_MODE);
        if (FLAG_IS_SET(FLAG_NAP_ENDED)) {
            napped += BOARD_NAP_MS;
        }
    } while (napped < ms && !FLAG_IS_SET(FLAG_ROWS_MOVED));
    clock_millis += napped;
    WDTCSR = _BV(WDIF);
    TCCR0B = TIMER_RUNS;
}

NOT_INLINED uint16_t board_millis(void) {
    cli();
    const uint16_t now = clock_millis;
    sei();
    return now;
}

void board_restart_millisecond(void) {
    TCNT0 = 0;
}
