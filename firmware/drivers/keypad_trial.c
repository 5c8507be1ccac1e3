#include "drivers/keypad_trial.h"

#include <string.h>

#include "board.h"

enum {
    SILENT_KEYS_WHEN_ALONE = 5, /* one more than a dead row */
    COLUMN_OF_LETTERS = 3,
    PLACE_OF_STAR = 12,
};

void keypad_trial_begin(struct keypad_trial *trial) {
    trial->keys_asked = 0;
    memset(trial->contact_at_place, NO_CONTACT, CONTACT_COUNT);
    board_keypad_use_three_rows(false);
}

/* The wiring is good if a ribbon could explain it, and every key answered or all but the letters.
 */
static enum finding judge(const struct keypad_trial *trial) {
    uint8_t silent_letters = 0;
    uint8_t silent_others = 0;
    for (uint8_t place = 0; place < CONTACT_COUNT; place++) {
        if (trial->contact_at_place[place] == NO_CONTACT) {
            if (place % 4U == COLUMN_OF_LETTERS) {
                silent_letters++;
            } else {
                silent_others++;
            }
        }
    }
    const bool is_4x3 = silent_letters == 4;
    const uint8_t unused = trial->unused_pins;
    const uint8_t all_but_one = unused & (uint8_t)(unused - 1U); /* a 4 x 3 leaves one pin unused */
    if (trial->ribbon == RIBBON_IMPOSSIBLE) {
        return FOUND_NO_RIBBON;
    }
    if ((is_4x3 ? all_but_one : unused) != 0) {
        return FOUND_DEAD_PINS;
    }
    if (silent_others != 0 || (silent_letters != 0 && !is_4x3)) {
        return FOUND_DEAD_KEYS;
    }
    return is_4x3 ? FOUND_4X3 : FOUND_4X4;
}

enum finding keypad_trial_note(struct keypad_trial *trial, uint8_t contact, struct wiring *wiring) {
    trial->contact_at_place[trial->keys_asked++] = contact;
    trial->ribbon = wiring_learn(wiring, trial->contact_at_place);
    trial->unused_pins = wiring_fill_unused_pins(wiring);
    if (trial->keys_asked == SILENT_KEYS_WHEN_ALONE && trial->unused_pins == UINT8_MAX) {
        return FOUND_NO_KEYS;
    }
    if (trial->keys_asked == PLACE_OF_STAR && trial->ribbon == RIBBON_COLUMNS_FIRST &&
        (trial->unused_pins & 1U << LAST_ROW_PIN) != 0) {
        board_keypad_use_three_rows(true); /* the keypad's last row may be on that pin */
    }
    return trial->keys_asked == CONTACT_COUNT ? judge(trial) : FOUND_NOTHING_YET;
}
