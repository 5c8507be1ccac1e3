/* The HD44780's instructions. A call that starts a long one sets TIMER_LCD_BUSY; with one exception
 * below, make no other call until hd44780_ready(). Nothing here clears the screen, so all of it is
 * safe on a healthy one. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* A place is a byte of the controller's memory, as the instruction that selects it. */
#define HD44780_GLYPH_PLACE(offset) (uint8_t)(0x40U | (offset))
#define HD44780_CELL_PLACE(address) (uint8_t)(0x80U | (uint8_t)(address))

bool hd44780_ready(void);

void hd44780_power_on(void);
void hd44780_power_off(void);

/* These two, in order, bring the controller to four-bit mode and into step from any state.
 *
 * Only one that has lost its supply or its step needs the wait between them, and that one is
 * showing nonsense already. So to write a cell sooner, finishing need not wait for hd44780_ready().
 * Such a reset does not count, and must be begun again. Never hurry the first after power-on. */
void hd44780_begin_reset(void);
void hd44780_finish_reset(void);

/* Undoes any shift of the display, and any change to the way that writes move. */
void hd44780_home(void);

void hd44780_write(uint8_t place, uint8_t byte);

/* Turns the display on, with the cursor at a cell, blinking or hidden. Sends only what is not so
 * already. A write or a reset hides the cursor until this is called again. */
void hd44780_show(uint8_t place, bool blinking);
