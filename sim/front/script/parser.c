#include "front/script/parser.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "front/script/commands.h"

enum { FIRST_I2C_ADDRESS = 0x08, LAST_I2C_ADDRESS = 0x77 }; /* the rest are reserved */

static char *take_word(char **rest) {
    char *word = *rest;
    char *end = word + strcspn(word, " ");
    *rest = end + strspn(end, " ");
    *end = '\0';
    return word;
}

static bool has_hex_prefix(const char *word) {
    return strncasecmp(word, "0x", 2) == 0;
}

static bool is_all_digits(const char *word, bool hex) {
    return *word != '\0' &&
           word[strspn(word, hex ? "0123456789abcdefABCDEF" : "0123456789")] == '\0';
}

static bool parse_number(const char *word, int least, int most, int *number,
                         struct problem *problem) {
    const char *digits = word + (least < 0 && (*word == '-' || *word == '+'));
    const bool hex = has_hex_prefix(digits);
    const long value = strtol(word, NULL, hex ? 16 : 10);
    if (!is_all_digits(digits + (hex ? 2 : 0), hex) || value < least || value > most) {
        return problem_note(problem, "'%s' is not a whole number from %d to %d", word, least, most);
    }
    *number = (int)value;
    return true;
}

static bool parse_choice(const char *word, const char *const *words, int *number,
                         struct problem *problem) {
    char list[LONGEST_LINE] = "";
    for (int i = 0; words[i] != NULL; i++) {
        if (strcasecmp(word, words[i]) == 0) {
            *number = i;
            return true;
        }
        const char *before = words[i + 1] == NULL ? " or " : ", ";
        snprintf(list + strlen(list), sizeof list - strlen(list), "%s%s", i == 0 ? "" : before,
                 words[i]);
    }
    return problem_note(problem, "'%s' is not %s", word, list);
}

static bool parse_address(const char *word, const struct unit_kind *kind, int *number,
                          struct problem *problem) {
    const long value = strtol(word, NULL, 16);
    if (!is_all_digits(word + (has_hex_prefix(word) ? 2 : 0), true) || value < FIRST_I2C_ADDRESS ||
        value > LAST_I2C_ADDRESS) {
        return problem_note(problem, "'%s' is not an I2C address from 0x08 to 0x77", word);
    }
    *number = (int)value;
    return value != kind->i2c_address ||
           problem_note(problem, "the LCD's backpack is at %s: move it with --address", word);
}

static void copy_without_spaces(const char *from, char *to) {
    for (; *from != '\0'; from++) {
        if (*from != ' ') {
            *to++ = *from;
        }
    }
    *to = '\0';
}

/* Each word is a button's name, or some of their first letters. */
static bool parse_buttons(const char *text, struct step *step, struct problem *problem) {
    char words[LONGEST_LINE + 1];
    char *labels = step->text;
    snprintf(words, sizeof words, "%s", text);
    for (char *rest = words; *rest != '\0';) {
        char *word = take_word(&rest);
        int button = 0;
        if (parse_choice(word, button_names, &button, &(struct problem){0})) {
            word[1] = '\0';
        } else if (word[strspn(word, "udlrsUDLRS")] != '\0') {
            return parse_choice(word, button_names, &button, problem);
        }
        labels = stpcpy(labels, word);
    }
    return true;
}

static bool parse_keys(const char *text, enum keypad_kind keypad, struct step *step,
                       struct problem *problem) {
    if (keypad == KEYPAD_BUTTONS) {
        return parse_buttons(text, step, problem);
    }
    const char *hash = strstr(text, "# ");
    if (hash != NULL && strspn(hash + 2, "abcd") >= 3) {
        problem_note(&step->doubt, "what looks like a comment will be pressed as keys");
    }
    copy_without_spaces(text, step->text);
    for (const char *key = step->text; *key != '\0'; key++) {
        if (!keypad_has(keypad, *key)) {
            return problem_note(problem, "'%s' has a key that the keypad lacks: %s, * and #", text,
                                keypad == KEYPAD_4X3 ? "a 4x3 has only 0 to 9"
                                                     : "it has 0 to 9, A to D");
        }
    }
    return true;
}

static bool parse_one_key(const char *text, enum keypad_kind keypad, struct step *step,
                          struct problem *problem) {
    const bool may_be_one = text[1] == '\0' || keypad == KEYPAD_BUTTONS;
    return (may_be_one && parse_keys(text, keypad, step, problem) && step->text[1] == '\0') ||
           problem_note(problem, "'%s' is not one key", text);
}

static bool parse_ribbon(const char *text, enum keypad_kind keypad, struct step *step,
                         struct problem *problem) {
    copy_without_spaces(text, step->text);
    return keypad_order_fits(keypad, step->text) ||
           problem_note(problem, "'%s' is not the digits 1 to %s, once each", text,
                        keypad == KEYPAD_4X3 ? "7 and a - for the free pin" : "8");
}

/* The LCD shows # and could show the others, so none of this is an error. */
static void note_doubts(const char *text, struct problem *doubt) {
    const char last = text[strlen(text) - 1];
    if (strchr(text + 1, '#') != NULL || strstr(text, " //") != NULL ||
        strstr(text, " ;") != NULL) {
        problem_note(doubt, "what looks like a comment is part of the text. Give a comment a line "
                            "of its own, or put the whole text in \"double quotes\"");
    } else if (strchr("'`\"", text[0]) != NULL || strchr("'`\"", last) != NULL) {
        problem_note(doubt, "the quotes are part of the text. Only \"double quotes\" round the "
                            "whole of it are not");
    }
}

static bool parse_text(const char *text, struct step *step, struct problem *problem) {
    const size_t length = strlen(text);
    step->quoted = length >= 2 && text[0] == '"' && text[length - 1] == '"';
    snprintf(step->text, sizeof step->text, "%.*s", (int)(step->quoted ? length - 2 : length),
             step->quoted ? text + 1 : text);
    if (!step->quoted) {
        note_doubts(text, &step->doubt);
    }
    return step->text[0] != '\0' || problem_note(problem, "there is nothing between the quotes");
}

static bool parse_absent_text(const char *text, enum glass_size size, struct step *step,
                              struct problem *problem) {
    struct problem reason = {0};
    if (parse_text(text, step, problem) &&
        !text_could_show(step->text, step->quoted, size, &reason)) {
        problem_note(&step->doubt, "this can never fail: %s", reason.text);
    }
    return !problem_found(problem);
}

static bool parse_board(const char *text, struct step *step, struct problem *problem) {
    char words[LONGEST_LINE + 1];
    snprintf(words, sizeof words, "%s", text);
    snprintf(step->text, sizeof step->text, "%s", text);
    for (char *rest = words; *rest != '\0'; step->row_count++) {
        if (step->row_count == GAME_MOST_ROWS) {
            return problem_note(problem, "a board has at most %d rows", GAME_MOST_ROWS);
        }
        if (!parse_number(take_word(&rest), 0, GAME_LARGEST_ROW, &step->numbers[step->row_count],
                          problem)) {
            return false;
        }
    }
    return true;
}

static bool parse_argument(const struct argument *argument, const char *text,
                           struct unit_kind *kind, struct step *step, int *number,
                           struct problem *problem) {
    switch (argument->kind) {
    case A_NUMBER:
        return parse_number(text, argument->least, argument->most, number, problem);
    case A_CHOICE:
        return parse_choice(text, argument->words, number, problem);
    case A_KEYPAD:
        if (!parse_choice(text, keypad_names, number, problem)) {
            return false;
        }
        kind->keypad = (enum keypad_kind) * number;
        return true;
    case A_ROW:
        return parse_number(text, 1, (int)glass_rows(kind->size), number, problem);
    case A_WIRE:
        return parse_number(text, 1, RIBBON_WIRES - (kind->keypad == KEYPAD_4X3), number, problem);
    case A_FREE_ADDRESS:
        return parse_address(text, kind, number, problem);
    case A_KEY:
        return parse_one_key(text, kind->keypad, step, problem);
    case SOME_KEYS:
        return parse_keys(text, kind->keypad, step, problem);
    case A_RIBBON:
        return parse_ribbon(text, kind->keypad, step, problem);
    case A_BOARD:
        return parse_board(text, step, problem);
    case ABSENT_TEXT:
        return parse_absent_text(text, kind->size, step, problem);
    default:
        return parse_text(text, step, problem);
    }
}

/* The option that a command needs and has not been given, or NULL. */
static const char *missing_option(const struct command *command, const struct unit_kind *kind) {
    if (command->needs == FOR_I2C && kind->i2c_address == 0) {
        return "--lcd i2c";
    }
    if (command->needs == FOR_UNO && kind->board != BOARD_UNO) {
        return "--board uno";
    }
    if (command->needs == FOR_UNO && kind->pins != NULL &&
        kind->pins->pins[SIGNAL_SDA] == NOT_WIRED) {
        return "--pins that leave A4 and A5 free";
    }
    if (command->needs == (kind->board == BOARD_SHIELD ? FOR_KEYPAD : FOR_SHIELD)) {
        return command->needs == FOR_SHIELD ? "--board shield" : "a board with a keypad";
    }
    return command->needs == FOR_HANDHELD && kind->board != BOARD_HANDHELD ? "--board handheld"
                                                                           : NULL;
}

bool parser_read_step(char *line, struct unit_kind *kind, struct step *step,
                      struct problem *problem) {
    snprintf(step->source, sizeof step->source, "%s", line);
    char *rest = line;
    const char *name = take_word(&rest);
    const struct command *command = step->command = commands_find(name);
    if (command == NULL) {
        return problem_note(problem, "there is no command '%s': nimsim --help lists them", name);
    }
    if (missing_option(command, kind) != NULL) {
        return problem_note(problem, "%s needs %s", command->name, missing_option(command, kind));
    }
    int *number = step->numbers;
    for (size_t i = 0; i < MOST_ARGUMENTS && command->arguments[i].kind != NO_ARGUMENT; i++) {
        const struct argument *argument = &command->arguments[i];
        if (*rest == '\0') {
            return problem_note(problem, "too little: write %s %s", command->name, command->usage);
        }
        const char *text = rest;
        if (argument->kind <= A_KEY) {
            take_word(&rest);
        } else {
            rest += strlen(rest);
        }
        if (!parse_argument(argument, text, kind, step, number, problem)) {
            return false;
        }
        number += argument->kind < A_KEY;
    }
    return *rest == '\0' || problem_note(problem, "'%s' is too much: write %s %s", rest,
                                         command->name, command->usage);
}

bool parser_doubt_is_urgent(const struct step *step) {
    const struct argument *arguments = step->command->arguments;
    return arguments[0].kind != SOME_TEXT && arguments[1].kind != SOME_TEXT;
}
