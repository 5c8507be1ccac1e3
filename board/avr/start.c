/* From reset, or from a bootloader's leftovers, to a known and frugal chip. */
#include <avr/interrupt.h>

#include "avr/clock.h"
#include "avr/gpio.h"
#include "avr/keypad.h"
#include "avr/parallel.h"
#include "avr/variant.h"
#include "board.h"

#define PIN_LED B, 5

#ifdef UNUSED_PINS
/* A loose input draws current. A pull-up would light the LED, so that pin is held low. */
static void settle_unused_pins(void) {
#define PULL_UP(port) (PORT##port |= ON_PORT(port, UNUSED_PINS & ~PIN_SET(PIN_LED)))
    EACH_PORT(PULL_UP);
    if ((UNUSED_PINS & PIN_SET(PIN_LED)) != 0) {
        PIN_OUTPUT(PIN_LED);
    }
}
#endif

void board_init(void) {
    /* WDRF holds the watchdog's reset enabled, so it goes first; then the timed sequence. */
    MCUSR = 0;
    WDTCSR = _BV(WDCE) | _BV(WDE);
    WDTCSR = 0;

    UCSR0B = 0; /* both Arduino bootloaders leave the UART on */
    ACSR = _BV(ACD);

    PIN_LOW(PIN_LED); /* a bootloader may have left it lit */
    parallel_init();
#ifdef PIN_PIEZO
    PIN_OUTPUT(PIN_PIEZO);
#endif
#ifdef PIN_BACKLIGHT
    PIN_OUTPUT(PIN_BACKLIGHT);
#endif
#ifdef UNUSED_PINS
    settle_unused_pins();
#endif
#ifdef PIN_ROW_1
    keypad_init();
#endif
    variant_init();
    PRR |= _BV(PRADC) | _BV(PRSPI) | _BV(PRUSART0); /* only now: it freezes their registers */
    clock_init();
    sei();
}
