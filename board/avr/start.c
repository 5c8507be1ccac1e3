/* From reset, or from a bootloader's leftovers, to a known and frugal chip. */
#include <avr/interrupt.h>

#include "avr/clock.h"
#include "avr/keypad.h"
#include "avr/parallel.h"
#include "avr/pins.h"
#include "avr/variant.h"
#include "board.h"

void board_init(void) {
    /* WDRF holds the watchdog's reset enabled, so it goes first; then the timed sequence. */
    MCUSR = 0;
    WDTCSR = _BV(WDCE) | _BV(WDE);
    WDTCSR = 0;

    UCSR0B = 0; /* both Arduino bootloaders leave the UART on */
    ACSR = _BV(ACD);

    PIN_OUTPUT(PIN_PIEZO);
    PIN_LOW(PIN_BACKLIGHT); /* a bootloader's LED shares this pin */
    PIN_OUTPUT(PIN_BACKLIGHT);
    keypad_init();
    parallel_init();
    variant_init();
    PRR |= _BV(PRADC) | _BV(PRSPI) | _BV(PRUSART0); /* only now: it freezes their registers */
    clock_init();
    sei();
}
