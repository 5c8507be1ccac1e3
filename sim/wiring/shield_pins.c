#define OTHER_PINS "shield/pins.h"

#include "avr/pins.h"
#include "wiring/pin_map.h"

const struct pin_map shield_pins = {{
    [SIGNAL_LCD_RS] = PIN_SET(PIN_LCD_RS),
    [SIGNAL_LCD_E] = PIN_SET(PIN_LCD_E),
    [SIGNAL_LCD_D4] = PIN_SET(PIN_LCD_D4),
    [SIGNAL_LCD_D5] = PIN_SET(PIN_LCD_D5),
    [SIGNAL_LCD_D6] = PIN_SET(PIN_LCD_D6),
    [SIGNAL_LCD_D7] = PIN_SET(PIN_LCD_D7),
    [SIGNAL_BACKLIGHT] = PIN_SET(PIN_DARKEN),
    [SIGNAL_PIEZO] = PIN_SET(PIN_PIEZO),
}};
