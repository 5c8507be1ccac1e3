#include "drivers/wiring.h"

#include <string.h>

#include "board.h"

#define FIRST_COLUMN 4U

enum key wiring_key_at(uint8_t place) {
    static const FLASH enum key keys[CONTACT_COUNT] = {
        KEY_1,    KEY_2, KEY_3,  KEY_HINT,  //
        KEY_4,    KEY_5, KEY_6,  KEY_UNDO,  //
        KEY_7,    KEY_8, KEY_9,  KEY_LIGHT, //
        KEY_BACK, KEY_0, KEY_OK, KEY_MENU,
    };
    return keys[place];
}

void wiring_set_straight(struct wiring *wiring) {
    for (uint8_t pin = 0; pin < WIRE_COUNT; pin++) {
        wiring->wire_on_pin[pin] = pin;
    }
}

bool wiring_is_valid(const struct wiring *wiring) {
    uint8_t wires = 0;
    for (uint8_t pin = 0; pin < WIRE_COUNT; pin++) {
        const uint8_t wire = wiring->wire_on_pin[pin];
        if (wire >= WIRE_COUNT || (pin == FIRST_COLUMN && wires != 0x0F && wires != 0xF0)) {
            return false;
        }
        wires = (uint8_t)(wires | 1U << wire);
    }
    return wires == 0xFF;
}

uint8_t wiring_row_pin(uint8_t contact) {
    return contact % 4U;
}

uint8_t wiring_column_pin(uint8_t contact) {
    return (uint8_t)(FIRST_COLUMN + contact / 4U);
}

enum key wiring_key(const struct wiring *wiring, uint8_t contact) {
    uint8_t row = wiring->wire_on_pin[wiring_row_pin(contact)];
    uint8_t column = wiring->wire_on_pin[wiring_column_pin(contact)];
    if (row > column) {
        const uint8_t other = row;
        row = column;
        column = other;
    }
    return wiring_key_at((uint8_t)(4U * row + column - FIRST_COLUMN));
}

uint8_t wiring_fill_unused_pins(struct wiring *wiring) {
    uint8_t unused = 0;
    uint8_t *wire = wiring->wire_on_pin;
    for (uint8_t bit = 1; bit != 0; bit = (uint8_t)(bit << 1), wire++) {
        if (*wire == NO_WIRE) {
            *wire = LETTERS_WIRE;
            unused |= bit;
        }
    }
    return unused;
}

/* Puts the wire on whichever of the contact's pins is in its half of the ribbon. Fails if that pin
 * has another wire, or the wire another pin. */
static bool connect(struct wiring *wiring, uint8_t contact, uint8_t wire, enum ribbon ribbon) {
    const uint8_t pin =
        wire / FIRST_COLUMN == ribbon ? wiring_row_pin(contact) : wiring_column_pin(contact);
    if (wiring->wire_on_pin[pin] == NO_WIRE) {
        wiring->wire_on_pin[pin] = wire;
    }
    for (uint8_t other = 0; other < WIRE_COUNT; other++) {
        const uint8_t its_wire = wiring->wire_on_pin[other];
        if (other == pin ? its_wire != wire : its_wire == wire) {
            return false;
        }
    }
    return true;
}

static bool fits(struct wiring *wiring, const uint8_t *contact_at_place, enum ribbon ribbon) {
    memset(wiring, NO_WIRE, sizeof *wiring);
    for (uint8_t place = 0; place < CONTACT_COUNT; place++) {
        const uint8_t contact = contact_at_place[place];
        const uint8_t row = place / 4U;
        const uint8_t column = (uint8_t)(FIRST_COLUMN + place % 4U);
        if (contact != NO_CONTACT &&
            !(connect(wiring, contact, row, ribbon) && connect(wiring, contact, column, ribbon))) {
            return false;
        }
    }
    return true;
}

enum ribbon wiring_learn(struct wiring *wiring, const uint8_t contact_at_place[CONTACT_COUNT]) {
    enum ribbon ribbon = RIBBON_ROWS_FIRST;
    while (ribbon != RIBBON_IMPOSSIBLE && !fits(wiring, contact_at_place, ribbon)) {
        ribbon++;
    }
    return ribbon;
}
