/* The pin map, as port and bit. The firmware, the simulator and the checks of the docs all read it.
 *
 * The usual one is released: people have soldered to it. An image for other pins gets these lines
 * from a header of its own, which has none for a part that is not wired. See docs/pins.md. */
#pragma once

#ifdef OTHER_PINS
#include OTHER_PINS
#else

/* Inputs with pull-ups. */
#define PIN_ROW_1    D, 2
#define PIN_ROW_2    D, 3
#define PIN_ROW_3    D, 4
#define PIN_ROW_4    D, 5

/* Never driven high: with no diodes, two keys in one row would short two columns. */
#define PIN_COLUMN_1 D, 6
#define PIN_COLUMN_2 D, 7
#define PIN_COLUMN_3 B, 0
#define PIN_COLUMN_4 B, 1

/* OC1B, so that timer 1 makes the tone by itself. */
#define PIN_PIEZO    B, 2

#define PIN_LCD_E     B, 3
#define PIN_LCD_RS    B, 4
#define PIN_BACKLIGHT B, 5

#define PIN_LCD_D4     C, 0
#define PIN_LCD_D5     C, 1
#define PIN_LCD_D6     C, 2
#define PIN_LCD_D7     C, 3

/* uno only: the chip's I2C pins. */
#define PIN_SDA        C, 4
#define PIN_SCL        C, 5

/* handheld only: half the battery voltage, and the LCD's supply switch, low for on. */
#define PIN_GAUGE      C, 5
#define PIN_LCD_SUPPLY B, 6

#endif

/* A set of pins has a byte for each port. The second level of a macro lets a PIN_ name expand to
 * its two arguments. */
#define PORT_PLACE_B        0
#define PORT_PLACE_C        8
#define PORT_PLACE_D        16
#define PIN_SET(...)        PIN_SET_(__VA_ARGS__)
#define PIN_SET_(port, bit) (1UL << (PORT_PLACE_##port + (bit)))
