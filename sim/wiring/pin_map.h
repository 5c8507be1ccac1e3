/* Which of the chip's pins each signal is on. The maps that the project ships are read from the
 * firmware's own headers, so the two cannot differ. */
#pragma once

#include "base/base.h"

/* clang-format off */
#define EACH_SIGNAL(SIGNAL) \
    SIGNAL(ROW_1) SIGNAL(ROW_2) SIGNAL(ROW_3) SIGNAL(ROW_4) \
    SIGNAL(COLUMN_1) SIGNAL(COLUMN_2) SIGNAL(COLUMN_3) SIGNAL(COLUMN_4) \
    SIGNAL(PIEZO) SIGNAL(LCD_E) SIGNAL(LCD_RS) SIGNAL(BACKLIGHT) \
    SIGNAL(LCD_D4) SIGNAL(LCD_D5) SIGNAL(LCD_D6) SIGNAL(LCD_D7) \
    SIGNAL(SDA) SIGNAL(SCL) SIGNAL(LCD_SUPPLY)
/* clang-format on */

#define SIGNAL_CONSTANT(name) SIGNAL_##name,
enum signal { EACH_SIGNAL(SIGNAL_CONSTANT) SIGNAL_COUNT };

/* Each is a set of one pin, as in board/avr/pins.h, or NOT_WIRED. */
struct pin_map {
    uint32_t pins[SIGNAL_COUNT];
};

enum { NOT_WIRED = 0 };

/* Arduino's numbers, in which A0 follows D13. */
enum { FIRST_FREE_PIN = 2, LED_PIN = 13, PIN_A0 = 14, LAST_PIN = 19 };

extern const struct pin_map usual_pins, shield_pins;
extern const char *const signal_names[SIGNAL_COUNT];

uint32_t pin_of_number(unsigned number);

/* The pin must be on an Arduino's headers. */
unsigned pin_number(uint32_t pin);

/* Such as "D12" or "A0", or "none". */
const char *pin_name(uint32_t pin);
