/* Checks the LCD, piezo and keypad, and learns the keypad's wiring. Left alone, it ends. */
#include <string.h>

#include "drivers/timer.h"
#include "keys.h"
#include "screens/scratch.h"
#include "screens/screen.h"
#include "zx81/charset.h"

enum {
    STAGE_MS = 4000,
    REPORT_MS = 8000,
    LET_GO_LOOK_MS = 250,
    LET_GO_LOOKS = 20,
    SILENT_KEYS_WHEN_ALONE = 5, /* one more than a dead row */
    PLACE_OF_A = 3,
    PLACE_OF_STAR = 12,
    LAST_COLUMN_PIN = 7,
    PAGE_WIDTH = 20,
};

enum stage {
    FILLING,
    LETTING_GO,
    ASKING,
    REPORT_JAM,
    REPORT_NO_KEYS,
    REPORT_NO_RIBBON,
    REPORT_DEAD_KEYS,
    REPORT_DEAD_PINS,
    REPORT_4X4,
    REPORT_4X3,
};

/* What passes for a 4 x 3 may be a 4 x 4 with a loose wire. */
static const FLASH text_t words[] = {
    [LETTING_GO] = "\nLET GO OF ALL KEYS",
    [ASKING] = "\nPRESS KEY ",
    [REPORT_JAM] = "A KEY IS JAMMED\nBETWEEN PINS",
    [REPORT_NO_KEYS] = "NO KEYS SEEN.\nNOTHING CHANGED.",
    [REPORT_NO_RIBBON] = "NO RIBBON GIVES KEYS\nIN THAT ORDER.\nNOTHING CHANGED.",
    [REPORT_DEAD_KEYS] = "DEAD KEYS:\n",
    [REPORT_DEAD_PINS] = "",
    [REPORT_4X4] = "ALL 16 KEYS WORK.\nWIRING SAVED.",
    [REPORT_4X3] = "ALL 12 KEYS WORK.\nSAVED. IF IT HAS 16,",
};

static struct self_test *const test = &scratch.self_test;

NOT_INLINED static void print_pin(uint8_t pin) {
    print_with(" D%", (uint8_t)(BOARD_KEYPAD_FIRST_PIN + pin));
}

NOT_INLINED static void print_key_at(uint8_t place) {
    choices_print_key(wiring_key_at(place));
}

static void draw_blocks(void) {
    compose_use(LAYOUT_FILLED);
    for (enum field line = FIELD_LINE_1; line <= FIELD_LINE_4; line++) {
        print_open(line);
        print_run(ZX_BLOCK, PAGE_WIDTH);
    }
}

static void draw_heading(void) {
    const uint8_t address = test->lcd_address;
    compose_use(LAYOUT_INSTRUCTION);
    if (address == BOARD_LCD_PARALLEL) {
        print_text("SELF-TEST\nLCD: PARALLEL");
    } else {
        print_with("SELF-TEST\nLCD: I2C AT 0X%", address / 16U);
        print_digit(address % 16U);
    }
}

static void report_unused_pins(enum field line) {
    uint8_t rest = test->unused_pins;
    for (uint8_t pin = 0; rest != 0 && line < FIELD_LINE_4; pin++, rest >>= 1) {
        if ((rest & 1U) != 0) {
            const bool is_row = pin / (WIRE_COUNT / 2U) == test->ribbon;
            print_in(line++, is_row ? "DEAD ROW: PIN" : "DEAD COLUMN: PIN");
            print_pin(pin);
        }
    }
}

static void report_silent_keys(void) {
    for (uint8_t place = 0; place < CONTACT_COUNT; place++) {
        if (test->contact_at_place[place] == NO_CONTACT) {
            print_key_at(place);
        }
    }
}

static void report_jam(void) {
    const uint8_t column_pin = wiring_column_pin(test->count);
    print_pin(wiring_row_pin(test->count));
    print_pin(column_pin == LAST_COLUMN_PIN && keys_have_three_rows() ? LAST_ROW_PIN : column_pin);
}

void self_test_draw(void) {
    const uint8_t stage = test->stage;
    if (stage == FILLING) {
        draw_blocks();
        return;
    }
    if (stage > ASKING) {
        print_in(FIELD_LINE_4, "ANY KEY GOES ON");
    }
    print_open(FIELD_LINE_1);
    if (stage <= ASKING) {
        draw_heading();
    }
    print_text(words[stage]);
    if (stage == ASKING) {
        print_key_at(test->count);
        print_text("\nOR WAIT TO SKIP IT");
    } else if (stage == REPORT_JAM) {
        report_jam();
    } else if (stage == REPORT_DEAD_KEYS) {
        report_silent_keys();
    } else if (stage >= REPORT_DEAD_PINS) {
        report_unused_pins(stage == REPORT_DEAD_PINS ? FIELD_LINE_1 : FIELD_LINE_3);
    }
}

static void wait_for_let_go(void) {
    test->stage = LETTING_GO;
    if (debounce_down() == 0) {
        test->stage = ASKING;
        board_keypad_use_three_rows(false);
        test->count = 0;
    } else if (++test->count == LET_GO_LOOKS) {
        test->stage = REPORT_JAM;
        test->count = debounce_first_of(debounce_down());
    }
}

/* Keeps the wiring if a ribbon could explain it, and every key answered or all but the letters. */
static void judge_keys(void) {
    uint8_t silent_letters = 0;
    uint8_t silent_others = 0;
    for (uint8_t place = 0; place < CONTACT_COUNT; place++) {
        if (test->contact_at_place[place] == NO_CONTACT) {
            if (place % 4U == PLACE_OF_A) {
                silent_letters++;
            } else {
                silent_others++;
            }
        }
    }
    const bool is_4x3 = silent_letters == 4;
    const uint8_t dead_pins =
        is_4x3 ? test->unused_pins & (uint8_t)(test->unused_pins - 1U) : test->unused_pins;
    if (test->ribbon == RIBBON_IMPOSSIBLE) {
        test->stage = REPORT_NO_RIBBON;
    } else if (dead_pins != 0) {
        test->stage = REPORT_DEAD_PINS;
    } else if (silent_others != 0 || (silent_letters != 0 && !is_4x3)) {
        test->stage = REPORT_DEAD_KEYS;
    } else {
        test->stage = is_4x3 ? REPORT_4X3 : REPORT_4X4;
        saved.keypad_is_4x3 = is_4x3;
        saved.wiring = test->wiring;
    }
}

static void note_key(bool pressed) {
    if (pressed) {
        test->contact_at_place[test->count] = debounce_latest();
    }
    test->count++;
    test->ribbon = wiring_learn(&test->wiring, test->contact_at_place);
    test->unused_pins = wiring_fill_unused_pins(&test->wiring);
    if (test->count == SILENT_KEYS_WHEN_ALONE && test->unused_pins == UINT8_MAX) {
        test->stage = REPORT_NO_KEYS;
    } else if (test->count == PLACE_OF_STAR && test->ribbon == RIBBON_COLUMNS_FIRST &&
               (test->unused_pins & 1U << LAST_ROW_PIN) != 0) {
        board_keypad_use_three_rows(true); /* the keypad's last row may be on that pin */
    } else if (test->count == CONTACT_COUNT) {
        judge_keys();
    }
}

static uint16_t stage_ms(void) {
    if (test->stage == LETTING_GO) {
        return LET_GO_LOOK_MS;
    }
    return test->stage > ASKING ? REPORT_MS : STAGE_MS;
}

void self_test_handle(struct event event) {
    if (event.kind == EVENT_START) {
        test->stage = FILLING;
        test->count = 0;
        memset(test->contact_at_place, NO_CONTACT, CONTACT_COUNT);
        sound_play(TUNE_WIN); /* even with sound off: it is the piezo that is being tested */
    } else if (event.kind != EVENT_RETURN) {
        if (test->stage > ASKING) {
            board_keypad_use_three_rows(keys_have_three_rows());
            screen_start_home();
            return;
        }
        if (test->stage == ASKING) {
            note_key(event.kind == EVENT_KEY);
        } else {
            wait_for_let_go();
        }
        test->lcd_address = board_lcd_connect();
    }
    timer_start(TIMER_READING, stage_ms());
}
