/* An Arduino Uno on USB power, under an LCD keypad shield. ladder.c has its buttons. */
#include "avr/gpio.h"
#include "avr/parallel.h"
#include "avr/variant.h"
#include "board.h"

void variant_init(void) {
    board_backlight(false);
    PRR = _BV(PRTWI);
    DIDR0 = _BV(PIN_BIT(PIN_LADDER)); /* an input buffer draws current at mid-rail */
}

void board_lcd_power(bool on) {
    (void)on; /* it is wired to 5 V */
}

uint8_t board_lcd_connect(void) {
    return BOARD_LCD_PARALLEL;
}

bool board_lcd_had_error(void) {
    return false;
}

void board_lcd_write(uint8_t byte, enum board_lcd_kind kind) {
    parallel_write(byte, kind);
}

/* The pin's PORT bit is never set, so it is never driven high. */
void board_backlight(bool on) {
    if (on) {
        PIN_INPUT(PIN_DARKEN);
    } else {
        PIN_OUTPUT(PIN_DARKEN);
    }
}

bool board_backlight_is_costly(void) {
    return false;
}

bool board_has_gauge(void) {
    return false;
}

uint16_t board_battery_millivolts(void) {
    return 0;
}
