#include "buttons/roller.h"

#include <string.h>

#include "game/sizes.h"
#include "view/say.h"

/* A long range goes by tens after this many repeats, and then by hundreds. */
enum { LONG_RANGE = 100, REPEATS_TO_TENS = 20, REPEATS_TO_HUNDREDS = 40 };

static struct { uint16_t value, least, greatest; } number;

static char *letters;
static bool is_as_offered;

static uint16_t step_for(uint16_t greatest, uint8_t repeats) {
    if (greatest < LONG_RANGE || repeats < REPEATS_TO_TENS) {
        return 1;
    }
    return repeats < REPEATS_TO_HUNDREDS ? 10 : 100;
}

/* Large steps land on round numbers. */
uint16_t roller_roll(uint16_t value, uint16_t least, uint16_t greatest, struct press press) {
    const uint16_t step = step_for(greatest, press.repeats);
    const bool is_up = press.button == BUTTON_UP;
    if (value == (is_up ? greatest : least)) {
        const uint16_t other_end = is_up ? least : greatest;
        return press.repeats == 0 ? other_end : value;
    }
    const uint16_t next = (uint16_t)((is_up ? value / step + 1U : (value - 1U) / step) * step);
    if (next > greatest) {
        return greatest;
    }
    return next < least ? least : next;
}

void roller_set_number(uint16_t value, uint16_t least, uint16_t greatest) {
    number.value = value < least ? least : value;
    number.least = least;
    number.greatest = greatest;
}

void roller_say_number(void) {
    say_count(MSG_ROLLED_NUMBER, number.value, 0);
}

enum key roller_press_for_number(struct press press) {
    if (press.button > BUTTON_DOWN) {
        return press.button == BUTTON_LEFT ? KEY_BACK : KEY_OK;
    }
    number.value = roller_roll(number.value, number.least, number.greatest, press);
    return KEY_ANY;
}

uint16_t roller_number(void) {
    return number.value;
}

void roller_set_name(char *name) {
    letters = name;
    is_as_offered = true;
}

void roller_say_name(void) {
    say_with_name(letters, NAME_LENGTH);
    say(MSG_ROLLED_NAME);
    say_message(is_as_offered ? MSG_NEW_NAME : MSG_ADD_LETTER);
}

static uint8_t last_letter(void) {
    uint8_t last = NAME_LENGTH - 1;
    while (last != 0 && letters[last] == ' ') {
        last--;
    }
    return last;
}

enum key roller_press_for_name(struct press press) {
    const uint8_t last = last_letter();
    const bool starts_over = is_as_offered;
    is_as_offered = false;
    if (press.button == BUTTON_SELECT) {
        return KEY_OK;
    }
    if (press.button == BUTTON_RIGHT) {
        if (last + 1U < NAME_LENGTH) {
            letters[last + 1] = 'A';
        }
    } else if (press.button == BUTTON_LEFT) {
        letters[last] = ' ';
        if (starts_over || last == 0) {
            memset(letters, ' ', NAME_LENGTH);
            return KEY_BACK;
        }
    } else if (starts_over) {
        memset(letters, ' ', NAME_LENGTH);
        letters[0] = press.button == BUTTON_UP ? 'A' : 'Z';
    } else {
        letters[last] = (char)roller_roll((uint8_t)letters[last], 'A', 'Z', press);
    }
    return KEY_ANY;
}
