#include "avr/piezo.h"

#include <avr/interrupt.h>

#include "avr/gpio.h"
#include "board.h"

#define TIMER_COUNTS_PER_US (F_CPU / 8 / 1000000)
_Static_assert(F_CPU % 8000000 == 0, "tones need a whole number of timer counts in 1 us");

/* Timer 1 can toggle either of two pins by itself. For any other, its interrupt does so. That pin
 * must not share a port with the LCD's data, which is read, changed and written back. */
#ifndef PIN_PIEZO
#define TOGGLE 0
#elif PIN_SET(PIN_PIEZO) == PIN_SET(B, 1)
#define TOGGLE _BV(COM1A0)
#elif PIN_SET(PIN_PIEZO) == PIN_SET(B, 2)
#define TOGGLE _BV(COM1B0)
#else
#define TOGGLE 0
#define BY_INTERRUPT
ISR(TIMER1_COMPA_vect) {
    PIN_TOGGLE(PIN_PIEZO);
}
#endif

bool piezo_sounding(void) {
    return TCCR1B != 0;
}

void board_tone(uint16_t half_period_us) {
    TCCR1B = 0;
    TCCR1A = 0;
#ifdef BY_INTERRUPT
    TIMSK1 = _BV(OCIE1A);
    TIFR1 = _BV(OCF1A);
    PIN_LOW(PIN_PIEZO);
#endif
    if (half_period_us != BOARD_SILENCE) {
        const uint16_t top = (uint16_t)(half_period_us * TIMER_COUNTS_PER_US - 1);
        OCR1A = top;
        OCR1B = top;
        TCNT1 = 0;
        TCCR1A = TOGGLE;
        TCCR1B = _BV(WGM12) | _BV(CS11);
    }
}
