#include "parts/keypad.h"

#include <ctype.h>
#include <string.h>

#define DEFAULT_RISE   (10 * US) /* a 50 kilohm pull-up into two wires of 100 pF */
#define DEFAULT_BOUNCE (5 * MS)

const char *const keypad_names[] = {"4x4", "4x3", NULL};
const char *const button_names[] = {"up", "down", "left", "right", "select", NULL};

static const char *straight_order(enum keypad_kind kind) {
    return kind == KEYPAD_4X3 ? "1234567-" : "12345678";
}

void keypad_init(struct keypad *keypad, struct dice *dice) {
    *keypad = (struct keypad){.dice = dice, .bounce = DEFAULT_BOUNCE, .rise_time = DEFAULT_RISE};
    for (unsigned pin = 0; pin < RIBBON_WIRES; pin++) {
        keypad->rises_at[pin] = NEVER;
    }
    keypad_plug_in(keypad, KEYPAD_4X4);
}

void keypad_plug_in(struct keypad *keypad, enum keypad_kind kind) {
    keypad->kind = kind;
    keypad->cut_wires = 0;
    keypad->pressed = 0;
    keypad_settle(keypad);
    keypad_set_ribbon(keypad, straight_order(kind));
}

bool keypad_order_fits(enum keypad_kind kind, const char *order) {
    return strlen(order) == RIBBON_WIRES && strspn(straight_order(kind), order) == RIBBON_WIRES;
}

void keypad_set_ribbon(struct keypad *keypad, const char *order) {
    for (uint8_t pin = 0; pin < RIBBON_WIRES; pin++) {
        keypad->pin_of_wire[order[pin] == '-' ? RIBBON_WIRES - 1 : order[pin] - '1'] = pin;
    }
}

bool keypad_has(enum keypad_kind kind, char label) {
    const int key = keypad_find(kind, label);
    return key >= 0 && (kind != KEYPAD_4X3 || key % 4 != 3);
}

int keypad_find(enum keypad_kind kind, char label) {
    const char *labels = kind == KEYPAD_BUTTONS ? BUTTON_LABELS : KEYPAD_LABELS;
    for (int key = 0; labels[key] != '\0'; key++) {
        if (toupper((unsigned char)labels[key]) == toupper((unsigned char)label)) {
            return key;
        }
    }
    return -1;
}

/* A bounce lasts from 0.1 to 3 ms. */
static void plan_flip(struct keypad *keypad, nanoseconds now, unsigned key) {
    const nanoseconds flip = now + (100 + dice_below(keypad->dice, 2900)) * US;
    keypad->keys[key].flips_at =
        flip < keypad->keys[key].settles_at ? flip : keypad->keys[key].settles_at;
}

void keypad_set_key(struct keypad *keypad, nanoseconds now, unsigned key, bool down) {
    const uint16_t bit = (uint16_t)(1U << key);
    if (((keypad->pressed & bit) != 0) != down) {
        keypad->pressed ^= bit;
        keypad->closed = (uint16_t)((keypad->closed & ~bit) | (keypad->pressed & bit));
        keypad->bouncing |= bit;
        keypad->keys[key].settles_at = now + keypad->bounce;
        plan_flip(keypad, now, key);
    }
}

void keypad_settle(struct keypad *keypad) {
    keypad->closed = keypad->pressed;
    keypad->bouncing = 0;
}

static nanoseconds bounce_contacts(struct keypad *keypad, nanoseconds now) {
    nanoseconds next = NEVER;
    for (unsigned key = 0; keypad->bouncing >> key != 0; key++) {
        const uint16_t bit = (uint16_t)(1U << key);
        if ((keypad->bouncing & bit) == 0) {
            continue;
        }
        if (now >= keypad->keys[key].settles_at) {
            keypad->closed = (uint16_t)((keypad->closed & ~bit) | (keypad->pressed & bit));
            keypad->bouncing &= (uint16_t)~bit;
            continue;
        }
        if (now >= keypad->keys[key].flips_at) {
            keypad->closed ^= bit;
            plan_flip(keypad, now, key);
        }
        next = keypad->keys[key].flips_at < next ? keypad->keys[key].flips_at : next;
    }
    return next;
}

/* A low spreads through closed contacts in both directions, which is what makes ghosts. */
static uint8_t spread(const struct keypad *keypad, unsigned low) {
    for (unsigned before = 0; before != low;) {
        before = low;
        for (unsigned key = 0; keypad->closed >> key != 0; key++) {
            const unsigned row = key / 4;
            const unsigned column = 4 + key % 4;
            const unsigned pins =
                1U << keypad->pin_of_wire[row] | 1U << keypad->pin_of_wire[column];
            const bool cut = (keypad->cut_wires & (1U << row | 1U << column)) != 0;
            if ((keypad->closed >> key & 1) != 0 && !cut && (low & pins) != 0) {
                low |= pins;
            }
        }
    }
    return (uint8_t)low;
}

nanoseconds keypad_update(struct keypad *keypad, nanoseconds now, uint8_t driven_low,
                          uint8_t pulled_up) {
    nanoseconds next = bounce_contacts(keypad, now);
    const uint8_t held_low = spread(keypad, driven_low);
    keypad->drawing_pins = held_low & pulled_up;
    keypad->low_pins |= held_low;
    /* A floating line keeps its level. */
    const unsigned rising = keypad->low_pins & pulled_up & (uint8_t)~held_low;
    for (unsigned pin = 0; pin < RIBBON_WIRES; pin++) {
        nanoseconds *rises_at = &keypad->rises_at[pin];
        if ((rising >> pin & 1) == 0) {
            *rises_at = NEVER;
        } else if (*rises_at == NEVER) {
            *rises_at = now + keypad->rise_time;
        } else if (now >= *rises_at) {
            keypad->low_pins &= (uint8_t) ~(1U << pin);
            *rises_at = NEVER;
        }
        next = *rises_at < next ? *rises_at : next;
    }
    return next;
}
