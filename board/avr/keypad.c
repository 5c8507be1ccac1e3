#include "avr/keypad.h"

#include <avr/interrupt.h>
#include <util/delay.h>

#include "avr/gpio.h"
#include "avr/naked.h"
#include "board.h"

#define ALL_FOUR    WHOLE_NIBBLE
#define LAST_COLUMN 0x08U

#define ROWS (PIN_SET(PIN_ROW_1) | PIN_SET(PIN_ROW_2) | PIN_SET(PIN_ROW_3) | PIN_SET(PIN_ROW_4))
#define COLUMNS                                                                                    \
    (PIN_SET(PIN_COLUMN_1) | PIN_SET(PIN_COLUMN_2) | PIN_SET(PIN_COLUMN_3) | PIN_SET(PIN_COLUMN_4))

/* The UART's pins are pulled up with the keypad's, or they would float and draw current. */
#define LINES (ROWS | COLUMNS | PIN_SET(D, 0) | PIN_SET(D, 1))

#define HAS_ALL_ROWS(port) ((uint32_t)ON_PORT(port, ROWS) << PORT_PLACE_##port == ROWS)
#define HAS_ROWS(port)     (ON_PORT(port, ROWS) != 0)

/* The last row's bit in its port while it serves as a column, or 0. It is kept in one of the chip's
 * spare registers. */
#define LENT_ROW_PIN  GPIOR2
#define LENT_ON(port) (uint8_t)(ON_PORT(port, PIN_SET(PIN_ROW_4)) != 0 ? LENT_ROW_PIN : 0)

/* A row rises through its pull-up, 50 kilohms at most: in 10 us into a short ribbon's 200 pF, and
 * in 100 us into a long lead or a capacitor. Only a row that is shorted to ground takes longer. */
#define RISE_LIMIT_US 150U
/* It falls through a contact of a few hundred ohms, a hundred times as fast. */
#define FALL_US 1.5

/* Each port has its own pin-change interrupt. */
#define ON_ROW_MOVING(vector)                                                                      \
    ISR(vector, ISR_NAKED) {                                                                       \
        NAKED_FLAG_SET(FLAG_ROWS_MOVED);                                                           \
        reti();                                                                                    \
    }
#if (ROWS >> PORT_PLACE_B & 0xFF) != 0
ON_ROW_MOVING(PCINT0_vect)
#endif
#if (ROWS >> PORT_PLACE_C & 0xFF) != 0
ON_ROW_MOVING(PCINT1_vect)
#endif
#if (ROWS >> PORT_PLACE_D & 0xFF) != 0
ON_ROW_MOVING(PCINT2_vect)
#endif

/* The pins of a port's rows that are low, and the same rows as a nibble. */
#define LOW_PINS(port)                                                                             \
    (HAS_ROWS(port) ? (uint8_t) ~(PIN##port | LENT_ON(port)) & ON_PORT(port, ROWS) : 0)
#define LOW_ROWS(port)                                                                             \
    gpio_gather(HAS_ALL_ROWS(port) ? low_pins() : LOW_PINS(port), ROW_PINS_ON(port))

/* Not 0 if any row is low. */
NOT_INLINED static uint8_t low_pins(void) {
    /* cppcheck-suppress badBitmaskCheck ; a port with no rows gives 0 */
    return (uint8_t)(LOW_PINS(B) | LOW_PINS(C) | LOW_PINS(D));
}

static uint8_t low_rows(void) {
    return LOW_ROWS(B) | LOW_ROWS(C) | LOW_ROWS(D);
}

/* Drives these columns low, and pulls up all the other lines. No pin is ever an output while it is
 * set high. */
static void drive_columns(uint8_t columns) {
    uint8_t low[3]; /* for each port */
#define LOW_ON(port) low[PORT_PLACE_##port / 8]
#define CHOOSE(port)                                                                               \
    LOW_ON(port) = gpio_spread(columns, COLUMN_PINS_ON(port));                                     \
    if ((columns & LAST_COLUMN) != 0) {                                                            \
        LOW_ON(port) |= LENT_ON(port);                                                             \
    }
#define LET_GO(port)  gpio_write(&DDR##port, ON_PORT(port, LINES), 0)
#define PULL_UP(port) gpio_write_inverse(&PORT##port, ON_PORT(port, LINES), LOW_ON(port))
#define DRIVE(port)   gpio_raise(&DDR##port, ON_PORT(port, LINES), LOW_ON(port))
    EACH_PORT(CHOOSE);
    EACH_PORT(LET_GO);
    EACH_PORT(PULL_UP);
    EACH_PORT(DRIVE);
    _delay_us(FALL_US);
}

/* The same, so that the rows then show these columns' contacts and no trace of any others. */
static void select_columns(uint8_t columns) {
    if (low_pins() != 0) {
        drive_columns(0);
        for (uint8_t us = RISE_LIMIT_US; us != 0 && low_pins() != 0; us--) {
            _delay_us(1);
        }
    }
    drive_columns(columns);
}

void keypad_drive_all_columns(void) {
    drive_columns(ALL_FOUR);
}

void keypad_init(void) {
    LENT_ROW_PIN = 0;
    gpio_start(&PCMSK0, ON_PORT(B, ROWS));
    gpio_start(&PCMSK1, ON_PORT(C, ROWS));
    gpio_start(&PCMSK2, ON_PORT(D, ROWS));
    PCICR = HAS_ROWS(B) << PCIE0 | HAS_ROWS(C) << PCIE1 | HAS_ROWS(D) << PCIE2;
    keypad_drive_all_columns();
}

NOT_INLINED void board_keypad_use_three_rows(bool three) {
    LENT_ROW_PIN = three ? _BV(PIN_BIT(PIN_ROW_4)) : 0;
    select_columns(ALL_FOUR);
}

uint16_t board_keypad_scan(void) {
    if (low_pins() == 0) {
        return 0;
    }
    uint16_t contacts = 0;
    for (uint8_t column = LAST_COLUMN; column != 0; column >>= 1) {
        select_columns(column);
        contacts = (uint16_t)(contacts << 4 | low_rows());
    }
    drive_columns(ALL_FOUR);
    if (contacts != 0) { /* it was the scan that moved their rows */
        FLAG_CLEAR(FLAG_ROWS_MOVED);
    }
    return low_pins() != 0 ? contacts : 0; /* a spike does not last as long as a scan */
}

bool board_keypad_was_touched(void) {
    if (!FLAG_IS_SET(FLAG_ROWS_MOVED)) {
        return false;
    }
    FLAG_CLEAR(FLAG_ROWS_MOVED);
    return true;
}

void keypad_release_columns_of(uint16_t jammed) {
    if (jammed == 0) {
        return;
    }
    uint8_t driven = ALL_FOUR;
    for (uint8_t column = 1; jammed != 0; column = (uint8_t)(column << 1), jammed >>= 4) {
        if ((uint8_t)(jammed << 4) != 0) {
            driven ^= column;
        }
    }
    /* If it is sat on, one column must stay, or nothing could wake the unit. */
    select_columns(driven != 0 ? driven : 1);
    FLAG_CLEAR(FLAG_ROWS_MOVED);
}

#ifdef OTHER_PINS
uint8_t board_keypad_pin(uint8_t line) {
    static const FLASH uint8_t numbers[] = {PIN_NUMBER(PIN_ROW_1),    PIN_NUMBER(PIN_ROW_2),
                                            PIN_NUMBER(PIN_ROW_3),    PIN_NUMBER(PIN_ROW_4),
                                            PIN_NUMBER(PIN_COLUMN_1), PIN_NUMBER(PIN_COLUMN_2),
                                            PIN_NUMBER(PIN_COLUMN_3), PIN_NUMBER(PIN_COLUMN_4)};
    return numbers[line];
}
#endif
