/* An Arduino Uno or Nano on USB power. The LCD is on an I2C backpack if one answers, and on the
 * parallel pins if not. */
#include "avr/flags.h"
#include "avr/gpio.h"
#include "avr/parallel.h"
#include "avr/variant.h"
#include "board.h"
#include "uno/backpack.h"

_Static_assert(BACKPACK_NONE == BOARD_LCD_PARALLEL, "no backpack means the parallel LCD");

void variant_init(void) {
#ifdef PIN_SDA
    /* A backpack brings its own pull-ups. Without one, these keep the bus idle. */
    PIN_HIGH(PIN_SDA);
    PIN_HIGH(PIN_SCL);
#else
    PRR = _BV(PRTWI);
#endif
}

void variant_before_sleep(void) {
    backpack_release_bus();
}

void board_lcd_power(bool on) {
    if (on) { /* it is wired to 5 V, but may only just have got that */
        FLAG_SET(FLAG_LCD_STARTING);
    }
}

uint8_t board_lcd_connect(void) {
    backpack_connect();
    return backpack_address();
}

bool board_lcd_had_error(void) {
    return backpack_had_error();
}

void board_lcd_write(uint8_t byte, enum board_lcd_kind kind) {
    FLAG_CLEAR(FLAG_LCD_STARTING);
    if (backpack_address() == BACKPACK_NONE) {
        parallel_write(byte, kind);
    } else {
        backpack_write(byte, kind);
    }
}

void board_backlight(bool on) {
    parallel_light(on);
    backpack_light(on);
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
