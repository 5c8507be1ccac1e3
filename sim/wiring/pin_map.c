#include "wiring/pin_map.h"

#include "avr/pins.h"

#define USUAL_PIN(name) PIN_SET(PIN_##name),
const struct pin_map usual_pins = {{EACH_SIGNAL(USUAL_PIN)}};

#define SIGNAL_NAME(name) #name,
const char *const signal_names[SIGNAL_COUNT] = {EACH_SIGNAL(SIGNAL_NAME)};

uint32_t pin_of_number(unsigned number) {
    if (number >= PIN_A0) {
        return PIN_SET(C, number - PIN_A0);
    }
    return number >= 8 ? PIN_SET(B, number - 8) : PIN_SET(D, number);
}

unsigned pin_number(uint32_t pin) {
    unsigned number = 0;
    while (number < LAST_PIN && pin_of_number(number) != pin) {
        number++;
    }
    return number;
}

const char *pin_name(uint32_t pin) {
    static const char *const names[] = {"D0", "D1", "D2", "D3",  "D4",  "D5",  "D6",
                                        "D7", "D8", "D9", "D10", "D11", "D12", "D13",
                                        "A0", "A1", "A2", "A3",  "A4",  "A5"};
    return pin == NOT_WIRED ? "none" : names[pin_number(pin)];
}
