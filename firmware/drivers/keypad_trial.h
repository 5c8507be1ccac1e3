/* Learns a keypad's wiring from the contact that each of its keys closes, asked for in reading
 * order, and says what is wrong if that cannot be done. */
#pragma once

#include "drivers/wiring.h"

enum finding {
    FOUND_NOTHING_YET,
    FOUND_NO_KEYS,
    FOUND_NO_RIBBON,
    FOUND_DEAD_KEYS,
    FOUND_DEAD_PINS,
    FOUND_4X4,
    FOUND_4X3, /* or a 4 x 4 with a loose wire */
};

struct keypad_trial {
    uint8_t keys_asked;
    uint8_t contact_at_place[CONTACT_COUNT]; /* NO_CONTACT for a key that was silent */
    enum ribbon ribbon;
    uint8_t unused_pins; /* a bit for each */
};

void keypad_trial_begin(struct keypad_trial *trial);

/* Takes the next key's contact, or NO_CONTACT. With FOUND_4X4 or FOUND_4X3, `wiring` is the
 * keypad's.
 */
enum finding keypad_trial_note(struct keypad_trial *trial, uint8_t contact, struct wiring *wiring);
