/* Flags in one of the chip's spare registers, where one instruction sets, clears or tests each. So
 * they take no RAM, and no interrupt can come between a read and a write. */
#pragma once

#include <avr/io.h>

#define FLAGS GPIOR0

enum flag {
    FLAG_NAP_ENDED,
    FLAG_WRITE_ENDED,  /* the EEPROM's, since the last sleep */
    FLAG_LCD_STARTING, /* its wait for its supply, which a nap would round up or cut short */
    FLAG_ROWS_MOVED,   /* the keypad's, since the last sleep, and not by a scan */
    FLAG_BACKPACK_LOST,
    FLAG_BUS_ERROR, /* yet to be reported */
};

#define FLAG_SET(flag)    (FLAGS |= _BV(flag))
#define FLAG_CLEAR(flag)  (FLAGS &= (uint8_t)~_BV(flag))
#define FLAG_IS_SET(flag) ((FLAGS & _BV(flag)) != 0)
