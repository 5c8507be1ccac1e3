/* The three depths of sleep: idle, naps in DEEP_SLEEP_MODE (see the board's board.mk), and off. */
#include "avr/clock.h"
#include "avr/flags.h"
#include "avr/keypad.h"
#include "avr/piezo.h"
#include "avr/variant.h"
#include "board.h"

void board_sleep(uint16_t ms) {
    variant_before_sleep();
    cli();
    if (!FLAG_IS_SET(FLAG_WRITE_ENDED) && !FLAG_IS_SET(FLAG_ROWS_MOVED)) {
        /* A tone needs the clock, and the end of an EEPROM write wakes the chip only from idle. */
        if (ms >= BOARD_NAP_MS && !FLAG_IS_SET(FLAG_LCD_STARTING) && !piezo_sounding() &&
            board_eeprom_ready()) {
            clock_nap(ms);
        } else {
            clock_await_interrupt(SLEEP_MODE_IDLE); /* the next tick at the latest */
        }
    }
    FLAG_CLEAR(FLAG_WRITE_ENDED);
    FLAG_CLEAR(FLAG_ROWS_MOVED);
    sei();
}

void board_sleep_until_key(uint16_t jammed) {
    variant_before_sleep();
    keypad_release_columns_of(jammed);
    cli();
    while (!FLAG_IS_SET(FLAG_ROWS_MOVED)) {
        SMCR = SLEEP_MODE_PWR_DOWN | _BV(SE);
        sleep_bod_disable(); /* holds for three cycles only, so SLEEP must follow at once */
        sei();
        sleep_cpu();
        cli();
    }
    SMCR = 0;
    FLAG_CLEAR(FLAG_ROWS_MOVED);
    keypad_drive_all_columns();
    sei();
}
