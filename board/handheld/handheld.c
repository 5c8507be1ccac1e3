/* The battery board: a parallel LCD on a switched supply, and a gauge on the cells. */
#include <util/delay.h>

#include "avr/flags.h"
#include "avr/gpio.h"
#include "avr/parallel.h"
#include "avr/variant.h"
#include "board.h"

/* The divider halves the battery, and the reference is the regulator's 3.3 V. */
#define GAUGE_FULL_SCALE_MV 6600UL
#define ADC_STEPS           1024U

_Static_assert(F_CPU / 64 >= 50000 && F_CPU / 64 <= 200000, "the ADC needs 50 to 200 kHz");

void variant_init(void) {
    PIN_HIGH(PIN_LCD_SUPPLY);
    PIN_OUTPUT(PIN_LCD_SUPPLY);
    PRR = _BV(PRTWI);

    /* An input buffer draws current at mid-rail, where the gauge sits and a loose pin drifts. */
    DIDR0 = _BV(PIN_BIT(PIN_GAUGE));
    PORTB |= _BV(PB7);
    PORTC |= _BV(PC4);
}

void variant_before_sleep(void) {
}

void board_lcd_power(bool on) {
    if (on) {
        PIN_LOW(PIN_LCD_SUPPLY);
        FLAG_SET(FLAG_LCD_STARTING);
        _delay_ms(5); /* what the LCD's 40 ms would lack if the chip's oscillator ran 10% fast */
    } else {
        parallel_rest(); /* a high line would feed the LCD through its protection diode */
        PIN_HIGH(PIN_LCD_SUPPLY);
    }
}

uint8_t board_lcd_connect(void) {
    return BOARD_LCD_PARALLEL;
}

bool board_lcd_had_error(void) {
    return false;
}

void board_lcd_write(uint8_t byte, enum board_lcd_kind kind) {
    FLAG_CLEAR(FLAG_LCD_STARTING);
    parallel_write(byte, kind);
}

void board_backlight(bool on) {
    parallel_light(on);
}

bool board_backlight_is_costly(void) {
    return true;
}

bool board_has_gauge(void) {
    return true;
}

static uint16_t convert(void) {
    ADCSRA = _BV(ADEN) | _BV(ADSC) | _BV(ADPS2) | _BV(ADPS1);
    loop_until_bit_is_clear(ADCSRA, ADSC); /* 25 ADC clocks at most: 0.2 ms */
    return ADC;
}

uint16_t board_battery_millivolts(void) {
    PRR &= (uint8_t)~_BV(PRADC);
    ADMUX = _BV(REFS0) | PIN_BIT(PIN_GAUGE);
    (void)convert(); /* the first result after switching the reference may be wrong */
    const uint16_t steps = convert();
    ADCSRA = 0; /* the ADC must be off before its clock is */
    PRR |= _BV(PRADC);
    return (uint16_t)(steps * GAUGE_FULL_SCALE_MV / ADC_STEPS);
}
