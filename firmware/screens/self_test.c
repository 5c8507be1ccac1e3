/* Checks the LCD, piezo and keypad, and keeps the keypad's wiring. Left alone, it ends. */
#include "drivers/keypad_trial.h"
#include "drivers/timer.h"
#include "keys.h"
#include "screens/screen.h"
#include "store/store.h"
#include "zx81/charset.h"

enum {
    STAGE_MS = 4000,
    REPORT_MS = 8000,
    LET_GO_LOOK_MS = 250,
    LET_GO_LOOKS = 20,
    LAST_COLUMN_PIN = 7,
    MOST_PINS_NAMED = 3,
};

static enum { FILLING, LETTING_GO, ASKING, JAMMED, REPORTING } stage;
static uint8_t looks; /* while waiting for the keys to be let go */
static uint8_t jammed_contact;
static uint8_t lcd_address;
static enum finding finding;
static struct keypad_trial trial;

static uint8_t pin_number(uint8_t pin) {
    return board_keypad_pin(pin);
}

static void draw_instruction(void) {
    flow_use(LAYOUT_INSTRUCTION);
    say_numbers(lcd_address == BOARD_LCD_PARALLEL ? MSG_LCD_PARALLEL : MSG_LCD_I2C,
                (uint8_t)(ZX_0 + lcd_address / 16U), (uint8_t)(ZX_0 + lcd_address % 16U));
    if (stage == LETTING_GO) {
        say(MSG_LET_GO);
    } else {
        say_number(MSG_PRESS_KEY, choices_key_code(wiring_key_at(trial.keys_asked)));
        say(MSG_OR_WAIT);
    }
}

static void report_jam(void) {
    const uint8_t column_pin = wiring_column_pin(jammed_contact);
    const bool is_moved = column_pin == LAST_COLUMN_PIN && keys_have_three_rows();
    say_numbers(MSG_JAMMED, pin_number(wiring_row_pin(jammed_contact)),
                pin_number(is_moved ? LAST_ROW_PIN : column_pin));
}

static void report_unused_pins(void) {
    uint8_t named = 0;
    for (uint8_t pin = 0, rest = trial.unused_pins; rest != 0; pin++, rest >>= 1) {
        if ((rest & 1U) != 0 && named++ < MOST_PINS_NAMED) {
            const bool is_row = pin / (WIRE_COUNT / 2U) == trial.ribbon;
            say_number(is_row ? MSG_DEAD_ROW : MSG_DEAD_COLUMN, pin_number(pin));
        }
    }
}

NOT_INLINED static uint8_t find_silent_keys(uint8_t *labels) {
    uint8_t count = 0;
    for (uint8_t place = 0; place < CONTACT_COUNT; place++) {
        if (trial.contact_at_place[place] == NO_CONTACT) {
            labels[count++] = choices_key_code(wiring_key_at(place));
        }
    }
    return count;
}

NOT_INLINED static void report_silent_keys(void) {
    uint8_t labels[CONTACT_COUNT];
    say_with_codes(labels, find_silent_keys(labels));
    say(MSG_DEAD_KEYS);
}

static void report_finding(void) {
    if (finding <= FOUND_NO_RIBBON) {
        say(finding == FOUND_NO_KEYS ? MSG_NO_KEYS : MSG_NO_RIBBON);
    } else if (finding == FOUND_DEAD_KEYS) {
        report_silent_keys();
    } else {
        if (finding != FOUND_DEAD_PINS) {
            say(finding == FOUND_4X4 ? MSG_ALL_16 : MSG_ALL_12);
        }
        report_unused_pins();
    }
}

void self_test_draw(void) {
    if (stage == FILLING) {
        flow_use(LAYOUT_FULL);
        for (uint8_t row = 0; row < lcd_rows; row++) {
            say(MSG_BLOCKS);
        }
    } else if (stage <= ASKING) {
        draw_instruction();
    } else {
        if (stage == JAMMED) {
            report_jam();
        } else {
            report_finding();
        }
        say(MSG_ANY_KEY);
    }
}

static void wait_for_let_go(void) {
    stage = LETTING_GO;
    if (debounce_down() == 0) {
        stage = ASKING;
        keypad_trial_begin(&trial);
    } else if (++looks == LET_GO_LOOKS) {
        stage = JAMMED;
        jammed_contact = debounce_first_of(debounce_down());
    }
}

static void note_key(uint8_t contact) {
    struct wiring wiring;
    finding = keypad_trial_note(&trial, contact, &wiring);
    if (finding != FOUND_NOTHING_YET) {
        stage = REPORTING;
    }
    if (finding >= FOUND_4X4) {
        saved.keypad_is_4x3 = finding == FOUND_4X3;
        saved.wiring = wiring;
    }
}

enum response self_test_handle(struct event event) {
    if (event.kind == EVENT_START) {
        stage = FILLING;
        looks = 0;
        sound_play(TUNE_WIN); /* even with sound off: it is the piezo that is being tested */
    } else if (event.kind != EVENT_RETURN) {
        if (stage > ASKING) {
            board_keypad_use_three_rows(keys_have_three_rows());
            screen_start_home();
            return KEY_USED;
        }
        if (stage == ASKING) {
            note_key(event.kind == EVENT_KEY ? debounce_latest() : NO_CONTACT);
        } else {
            wait_for_let_go();
        }
        lcd_address = board_lcd_connect();
    }
    timer_start(TIMER_READING, stage == LETTING_GO ? LET_GO_LOOK_MS
                               : stage > ASKING    ? REPORT_MS
                                                   : STAGE_MS);
    return KEY_USED;
}
