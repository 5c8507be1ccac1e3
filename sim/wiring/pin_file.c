#include "wiring/pin_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/lines.h"

enum { LONGEST_LINE = 250, MOST_LINES = 1000 };

struct reading {
    struct pin_map map;
    unsigned line_of[SIGNAL_COUNT]; /* 0 for a signal that is left out */
    unsigned line;                  /* in hand, or at fault */
    struct problem problem;
};

static bool is_i2c(enum signal signal) {
    return signal == SIGNAL_SDA || signal == SIGNAL_SCL;
}

static bool find_signal(const char *word, enum signal *signal, struct problem *problem) {
    if (strcasecmp(word, "GAUGE") == 0 || strcasecmp(word, "LCD_SUPPLY") == 0) {
        return problem_note(problem, "only the handheld board has %s, and its pins are fixed",
                            word);
    }
    for (*signal = 0; *signal < SIGNAL_COUNT; (*signal)++) {
        if (strcasecmp(word, signal_names[*signal]) == 0) {
            return true;
        }
    }
    return problem_note(problem,
                        "there is no signal '%s'. There are LCD_RS, LCD_E, LCD_D4 to LCD_D7, "
                        "BACKLIGHT, ROW_1 to ROW_4, COLUMN_1 to COLUMN_4 and PIEZO",
                        word);
}

/* A sketch gives D12 as 12, so that will do too. */
static bool find_pin(const char *word, uint32_t *pin, struct problem *problem) {
    *pin = NOT_WIRED;
    for (unsigned number = 0; number <= LAST_PIN; number++) {
        char digits[4];
        snprintf(digits, sizeof digits, "%u", number);
        if (strcasecmp(word, pin_name(pin_of_number(number))) == 0 || strcmp(word, digits) == 0) {
            *pin = pin_of_number(number);
            return number >= FIRST_FREE_PIN ||
                   problem_note(problem, "%s carries the USB serial port, which flashing needs",
                                pin_name(*pin));
        }
    }
    return strcasecmp(word, "none") == 0 ||
           problem_note(problem, "'%s' is not one of the pins D2 to D13 and A0 to A5", word);
}

static bool check_suits(enum signal signal, uint32_t pin, struct problem *problem) {
    const char *name = signal_names[signal];
    if (pin == NOT_WIRED) {
        return signal == SIGNAL_PIEZO || signal == SIGNAL_BACKLIGHT ||
               problem_note(problem, "%s needs a pin: only PIEZO and BACKLIGHT may be none", name);
    }
    if (signal == SIGNAL_PIEZO && pin != pin_of_number(9) && pin != pin_of_number(10)) {
        return problem_note(problem, "PIEZO cannot be on %s: its timer reaches only D9 and D10",
                            pin_name(pin));
    }
    if (signal <= SIGNAL_ROW_4 && pin == pin_of_number(LED_PIN)) {
        return problem_note(problem,
                            "%s cannot be on D13: the LED there would pull a keypad row down, as "
                            "a key does",
                            name);
    }
    return !is_i2c(signal) || pin == usual_pins.pins[signal] ||
           problem_note(problem, "%s cannot move: the chip has it on %s", name,
                        pin_name(usual_pins.pins[signal]));
}

static bool take_line(struct reading *reading, char *text) {
    struct problem *problem = &reading->problem;
    text[strcspn(text, "#")] = '\0';
    char *rest = NULL;
    const char *name = strtok_r(text, " ", &rest);
    const char *place = strtok_r(NULL, " ", &rest);
    const char *extra = strtok_r(NULL, " ", &rest);
    enum signal signal = 0;
    if (name == NULL) {
        return true;
    }
    if (place == NULL || extra != NULL) {
        return problem_note(problem, "a line is one signal and its pin, as in LCD_RS D12");
    }
    if (!find_signal(name, &signal, problem)) {
        return false;
    }
    if (reading->line_of[signal] != 0) {
        return problem_note(problem, "%s has its pin already, from line %u", signal_names[signal],
                            reading->line_of[signal]);
    }
    reading->line_of[signal] = reading->line;
    uint32_t *pin = &reading->map.pins[signal];
    return find_pin(place, pin, problem) && check_suits(signal, *pin, problem);
}

/* The bus gives way to any other use of its pins, unless the file asks for it by name. */
static void give_up_i2c_if_taken(struct reading *reading) {
    uint32_t *pins = reading->map.pins;
    if (reading->line_of[SIGNAL_SDA] != 0 || reading->line_of[SIGNAL_SCL] != 0) {
        return;
    }
    for (enum signal signal = 0; signal < SIGNAL_SDA; signal++) {
        if ((pins[signal] & (pins[SIGNAL_SDA] | pins[SIGNAL_SCL])) != 0) {
            pins[SIGNAL_SDA] = pins[SIGNAL_SCL] = NOT_WIRED;
        }
    }
}

/* True if the signal's line is the one that makes the clash. */
static bool clashes(struct reading *reading, enum signal signal, enum signal other) {
    const uint32_t pin = reading->map.pins[signal];
    const unsigned other_line = reading->line_of[other];
    if (pin == NOT_WIRED || pin != reading->map.pins[other] ||
        other_line >= reading->line_of[signal]) {
        return false;
    }
    reading->line = reading->line_of[signal];
    if (other_line != 0) {
        problem_note(&reading->problem, "%s cannot be on %s: line %u puts %s there",
                     signal_names[signal], pin_name(pin), other_line, signal_names[other]);
    } else {
        problem_note(&reading->problem,
                     "%s cannot be on %s: that is the usual pin of %s, which no line moves",
                     signal_names[signal], pin_name(pin), signal_names[other]);
    }
    return true;
}

static void check_for_clashes(struct reading *reading) {
    for (enum signal signal = 0; signal < SIGNAL_COUNT; signal++) {
        for (enum signal other = 0; other < SIGNAL_COUNT; other++) {
            if (clashes(reading, signal, other)) {
                return;
            }
        }
    }
}

bool pin_file_read(struct pin_map *map, const char *path, struct problem *problem) {
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        return problem_note(problem, "cannot read the pins %s: %s", path, strerror(errno));
    }
    struct reading reading = {.map = usual_pins, .line = 1};
    char line[LONGEST_LINE + 1];
    for (char *text; (text = lines_read(file, line, sizeof line, &reading.problem)) != NULL &&
                     take_line(&reading, text);) {
        if (reading.line++ > MOST_LINES) {
            problem_note(&reading.problem, "a .pins file has at most %d lines", MOST_LINES);
            reading.line--;
            break;
        }
    }
    fclose(file);
    if (!problem_found(&reading.problem)) {
        give_up_i2c_if_taken(&reading);
        check_for_clashes(&reading);
    }
    *map = reading.map;
    return !problem_found(&reading.problem) ||
           problem_note(problem, "%s:%u: %s", path, reading.line, reading.problem.text);
}
