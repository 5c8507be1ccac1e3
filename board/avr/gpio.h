/* Reads and drives the pins of pins.h, wherever they are.
 *
 * Every pin is known as the image is compiled, so each condition on pins here is settled then, and
 * only the instructions that this wiring needs are left. */
#pragma once

#include <avr/io.h>
#include <stdbool.h>

#include "avr/inline.h"
#include "avr/pins.h"

/* ---- One pin ---- */

enum {
    FIRST_NUMBER_ON_D = 0,
    FIRST_NUMBER_ON_B = 8,
    FIRST_NUMBER_ON_C = 14
}; /* by Arduino's count */

#define PIN_BIT(...)           PIN_BIT_(__VA_ARGS__)
#define PIN_BIT_(port, bit)    (bit)
#define PIN_NUMBER(...)        PIN_NUMBER_(__VA_ARGS__)
#define PIN_NUMBER_(port, bit) (FIRST_NUMBER_ON_##port + (bit))
#define PIN_HIGH(...)          PIN_HIGH_(__VA_ARGS__)
#define PIN_HIGH_(port, bit)   (PORT##port |= _BV(bit))
#define PIN_LOW(...)           PIN_LOW_(__VA_ARGS__)
#define PIN_LOW_(port, bit)    (PORT##port &= (uint8_t)~_BV(bit))
#define PIN_TOGGLE(...)        PIN_TOGGLE_(__VA_ARGS__)
#define PIN_TOGGLE_(port, bit) (PIN##port = _BV(bit))
#define PIN_OUTPUT(...)        PIN_OUTPUT_(__VA_ARGS__)
#define PIN_OUTPUT_(port, bit) (DDR##port |= _BV(bit))
#define PIN_INPUT(...)         PIN_INPUT_(__VA_ARGS__)
#define PIN_INPUT_(port, bit)  (DDR##port &= (uint8_t)~_BV(bit))
#define PIN_READ(...)          PIN_READ_(__VA_ARGS__)
#define PIN_READ_(port, bit)   ((PIN##port & _BV(bit)) != 0)

/* ---- Sets of pins ---- */

/* The part of a set that is on port B, C or D. */
#define ON_PORT(port, set) (uint8_t)((set) >> PORT_PLACE_##port)

/* Does a step for each port. */
#define EACH_PORT(STEP)                                                                            \
    do {                                                                                           \
        STEP(D);                                                                                   \
        STEP(B);                                                                                   \
        STEP(C);                                                                                   \
    } while (0)

/* For the first write to a register, which is 0 from reset. */
ALWAYS_INLINE void gpio_start(volatile uint8_t *io, uint8_t bits) {
    if (bits != 0) {
        *io = bits;
    }
}

/* Gives these pins of a register those bits, and leaves the others alone. */
ALWAYS_INLINE void gpio_write(volatile uint8_t *io, uint8_t pins, uint8_t bits) {
    if (pins == UINT8_MAX) {
        *io = bits;
    } else if (pins != 0) {
        *io = (uint8_t)((*io & (uint8_t)~pins) | bits);
    }
}

/* The same, with a 0 for each of those bits and a 1 for the rest. */
ALWAYS_INLINE void gpio_write_inverse(volatile uint8_t *io, uint8_t pins, uint8_t bits) {
    if (pins == UINT8_MAX) {
        *io = (uint8_t)~bits;
    } else if (pins != 0) {
        *io = (*io | pins) ^ bits;
    }
}

/* The same as gpio_write(), for pins that are all 0 now. */
ALWAYS_INLINE void gpio_raise(volatile uint8_t *io, uint8_t pins, uint8_t bits) {
    if (pins == UINT8_MAX) {
        *io = bits;
    } else if (pins != 0) {
        *io |= bits;
    }
}

/* ---- Four pins that carry a nibble, the first being its lowest bit ---- */

#define ROW_PINS_ON(port)                                                                          \
    ON_PORT(port, PIN_SET(PIN_ROW_1)), ON_PORT(port, PIN_SET(PIN_ROW_2)),                          \
        ON_PORT(port, PIN_SET(PIN_ROW_3)), ON_PORT(port, PIN_SET(PIN_ROW_4))
#define COLUMN_PINS_ON(port)                                                                       \
    ON_PORT(port, PIN_SET(PIN_COLUMN_1)), ON_PORT(port, PIN_SET(PIN_COLUMN_2)),                    \
        ON_PORT(port, PIN_SET(PIN_COLUMN_3)), ON_PORT(port, PIN_SET(PIN_COLUMN_4))
#define DATA_PINS_ON(port)                                                                         \
    ON_PORT(port, PIN_SET(PIN_LCD_D4)), ON_PORT(port, PIN_SET(PIN_LCD_D5)),                        \
        ON_PORT(port, PIN_SET(PIN_LCD_D6)), ON_PORT(port, PIN_SET(PIN_LCD_D7))

#define WHOLE_NIBBLE 0x0FU

/* From a nibble to one port's bits. Each of a to d is a pin's bit there, or 0 if it is elsewhere.
 * Pins that are in order need only a shift. */
ALWAYS_INLINE uint8_t gpio_spread(uint8_t nibble, uint8_t a, uint8_t b, uint8_t c, uint8_t d) {
    const uint8_t pins = a | b | c | d;
    const uint16_t last = (uint16_t)(a * 8U | b * 4U | c * 2U | d); /* one bit, if in order */
    if (pins == 0) {
        return 0;
    }
    if ((last & (last - 1U)) != 0) {
        return (uint8_t)(((nibble & 1U) != 0 ? a : 0) | ((nibble & 2U) != 0 ? b : 0) |
                         ((nibble & 4U) != 0 ? c : 0) | ((nibble & 8U) != 0 ? d : 0));
    }
    uint8_t moved = (uint8_t)(nibble * (last / 8U));
    if (last < 8) {
        moved = (uint8_t)(last == 4 ? nibble >> 1 : last == 2 ? nibble >> 2 : nibble >> 3);
    }
    return (uint8_t)(WHOLE_NIBBLE * last / 8U) == pins ? moved : moved & pins;
}

/* The other way. The bits must be among those pins. */
ALWAYS_INLINE uint8_t gpio_gather(uint8_t bits, uint8_t a, uint8_t b, uint8_t c, uint8_t d) {
    if (a != 0 && b == a * 2U && c == a * 4U && d == a * 8U) {
        return bits / a;
    }
    return (uint8_t)(((bits & a) != 0 ? 1U : 0) | ((bits & b) != 0 ? 2U : 0) |
                     ((bits & c) != 0 ? 4U : 0) | ((bits & d) != 0 ? 8U : 0));
}
