#include "avr/parallel.h"

#include <util/delay.h>

#include "avr/clock.h"
#include "avr/gpio.h"
#include "avr/naked.h"

#define DATA_PINS                                                                                  \
    (PIN_SET(PIN_LCD_D4) | PIN_SET(PIN_LCD_D5) | PIN_SET(PIN_LCD_D6) | PIN_SET(PIN_LCD_D7))

/* R/W is grounded, so the busy flag cannot be read and the slowest rated controller is assumed:
 * a KS0066 takes 43 us over a byte at 270 kHz, which is over 61 us at 190. The rest is margin. */
#define BYTE_US 70
/* Initialisation by instruction asks for more than 100 us after its second nibble. */
#define NIBBLE_US 101

/* From one write to the next, the timer is stopped for at least this long: 12 cycles to return and
 * start it, 1 for its last count, 18 for its interrupt, 7 to see that, and 10 to raise E. */
#define WAKING_CYCLES 48

#define TIMER_COUNTS(us) (((us) * (F_CPU / 1000000) - WAKING_CYCLES) / 8)
_Static_assert(TIMER_COUNTS(NIBBLE_US) <= UINT8_MAX, "the LCD's busy time overflows timer 2");

/* The timer runs only while the LCD is busy. */
ISR(TIMER2_COMPA_vect, ISR_NAKED) {
    NAKED_STORE(TCCR2B, 0);
    reti();
}

ALWAYS_INLINE void await_lcd(void) {
    cli();
    while (TCCR2B != 0) {
        clock_await_interrupt(SLEEP_MODE_IDLE);
    }
    sei();
}

static void set_data(uint8_t nibble) {
#define SET_DATA(port)                                                                             \
    gpio_write(&PORT##port, ON_PORT(port, DATA_PINS), gpio_spread(nibble, DATA_PINS_ON(port)))
    EACH_PORT(SET_DATA);
}

/* The return and the next call make up the rest of E's 1.2 us cycle. */
static void pulse(uint8_t nibble) {
    set_data(nibble);
    PIN_HIGH(PIN_LCD_E);
    _delay_us(0.5); /* E high for 500 ns, which covers the data's 195 ns set-up */
    PIN_LOW(PIN_LCD_E);
}

void parallel_init(void) {
#define DRIVE_DATA(port) gpio_start(&DDR##port, ON_PORT(port, DATA_PINS))
    EACH_PORT(DRIVE_DATA);
    PIN_OUTPUT(PIN_LCD_E);
    PIN_OUTPUT(PIN_LCD_RS);
    TCCR2A = _BV(WGM21);
    TIMSK2 = _BV(OCIE2A);
}

void parallel_write(uint8_t byte, enum board_lcd_kind kind) {
    if (kind == BOARD_LCD_DATA) {
        PIN_HIGH(PIN_LCD_RS);
    } else {
        PIN_LOW(PIN_LCD_RS);
    }
    await_lcd();
    pulse(byte >> 4);
    uint8_t counts = TIMER_COUNTS(NIBBLE_US);
    if (kind != BOARD_LCD_NIBBLE) {
        pulse(byte & WHOLE_NIBBLE);
        counts = TIMER_COUNTS(BYTE_US);
    }
    TCNT2 = 0;
    OCR2A = counts;
    TCCR2B = _BV(CS21);
}

void parallel_light(bool on) {
#ifdef PIN_BACKLIGHT
    if (on) {
        PIN_HIGH(PIN_BACKLIGHT);
    } else {
        PIN_LOW(PIN_BACKLIGHT);
    }
#else
    (void)on;
#endif
}

void parallel_rest(void) {
    await_lcd();
    PIN_LOW(PIN_LCD_RS);
    set_data(0);
}
