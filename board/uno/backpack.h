/* The LCD behind a PCF8574. Any error on the bus makes the backpack count as lost, and writes do
 * nothing until backpack_connect(). */
#pragma once

#include "avr/pins.h"
#include "board.h"

#define BACKPACK_NONE 0U

#ifdef PIN_SDA

/* Searches 0x20 to 0x27 and 0x38 to 0x3F until a PCF8574 has been found, and keeps to that one.
 * A device of another kind is sent a byte, rarely two, and is then left alone for good. */
void backpack_connect(void);
uint8_t backpack_address(void);

/* Waits for the last write. True once after an error. */
bool backpack_had_error(void);

/* Needs an address. */
void backpack_write(uint8_t byte, enum board_lcd_kind kind);

void backpack_light(bool on);

/* Ends the transfer that the writes have kept open. */
void backpack_release_bus(void);

#else /* A4 or A5 has another use, so there is never a backpack, and the bus is left alone. */

#define backpack_connect()         (void)0
#define backpack_address()         BACKPACK_NONE
#define backpack_had_error()       false
#define backpack_write(byte, kind) (void)0
#define backpack_light(on)         (void)0
#define backpack_release_bus()     (void)0

#endif
