/* The LCD keypad shield's pins. board/avr/pins.h takes these in place of the usual ones. */
#pragma once

#define PIN_LCD_RS B, 0
#define PIN_LCD_E  B, 1
#define PIN_LCD_D4 D, 4
#define PIN_LCD_D5 D, 5
#define PIN_LCD_D6 D, 6
#define PIN_LCD_D7 D, 7

/* Low for dark, and an input for lit. On many shields it goes straight to a transistor's base, so
 * high would be a short. It is not called PIN_BACKLIGHT, which the shared code would drive high. */
#define PIN_DARKEN B, 2

/* Five buttons on a ladder of resistors. */
#define PIN_LADDER C, 0

/* The shield has none, but leaves this pin free. */
#define PIN_PIEZO B, 3

/* D0 to D3, D12, D13, and A1 to A5. */
#define UNUSED_PINS 0x0F3E30UL
