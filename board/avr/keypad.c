#include "avr/keypad.h"

#include <avr/interrupt.h>
#include <util/delay.h>

#include "avr/naked.h"
#include "avr/pins.h"
#include "board.h"

#define ALL_FOUR    0x0FU
#define LAST_COLUMN 0x08U
#define ROW_PINS    (ALL_FOUR << PIN_BIT(PIN_ROW_1))

/* The row's pin that serves as a column, or 0. It is kept in one of the chip's spare registers. */
#define LENT_ROW_PIN GPIOR2

/* From a set of columns, bit 0 for the first, to their pins. */
#define ON_PORT_D(columns) (uint8_t)((columns) << PIN_BIT(PIN_COLUMN_1))
#define ON_PORT_B(columns) (uint8_t)((columns) >> 2)

/* A row rises through its pull-up, 50 kilohms at most: in 10 us into a short ribbon's 200 pF, and
 * in 100 us into a long lead or a capacitor. Only a row that is shorted to ground takes longer. */
#define RISE_LIMIT_US 150U
/* It falls through a contact of a few hundred ohms, a hundred times as fast. */
#define FALL_US 1.5

ISR(PCINT2_vect, ISR_NAKED) {
    NAKED_FLAG_SET(FLAG_ROWS_MOVED);
    reti();
}

/* The pins of the rows that are low. */
static uint8_t low_rows(void) {
    return (uint8_t) ~(PIND | LENT_ROW_PIN) & ROW_PINS;
}

/* Drives these columns low, and pulls up the others and all the rest of port D: the rows, and the
 * UART's pins, which would float and draw current. No pin is ever an output while set high. */
static void drive_columns(uint8_t columns) {
    uint8_t on_port_d = ON_PORT_D(columns);
    if ((columns & LAST_COLUMN) != 0) {
        on_port_d |= LENT_ROW_PIN;
    }
    DDRD = 0;
    DDRB &= (uint8_t)~ON_PORT_B(ALL_FOUR);
    PORTD = (uint8_t)~on_port_d;
    PORTB = (PORTB | ON_PORT_B(ALL_FOUR)) ^ ON_PORT_B(columns);
    DDRD = on_port_d;
    DDRB |= ON_PORT_B(columns);
    _delay_us(FALL_US);
}

/* The same, so that the rows then show these columns' contacts and no trace of any others. */
static void select_columns(uint8_t columns) {
    if (low_rows() != 0) {
        drive_columns(0);
        for (uint8_t us = RISE_LIMIT_US; us != 0 && low_rows() != 0; us--) {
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
    PCMSK2 = ROW_PINS;
    PCICR = _BV(PCIE2);
    keypad_drive_all_columns();
}

NOT_INLINED void board_keypad_use_three_rows(bool three) {
    LENT_ROW_PIN = three ? _BV(PIN_BIT(PIN_ROW_4)) : 0;
    select_columns(ALL_FOUR);
}

uint16_t board_keypad_scan(void) {
    if (low_rows() == 0) {
        return 0;
    }
    uint16_t contacts = 0;
    for (uint8_t column = LAST_COLUMN; column != 0; column >>= 1) {
        select_columns(column);
        contacts = (uint16_t)(contacts << 4 | (uint8_t)(low_rows() >> PIN_BIT(PIN_ROW_1)));
    }
    drive_columns(ALL_FOUR);
    if (contacts != 0) { /* it was the scan that moved their rows */
        FLAG_CLEAR(FLAG_ROWS_MOVED);
    }
    return contacts;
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
