#include "unit/catalogue.h"

#include <strings.h>

#include "screens/screen.h"
#include "store/store.h"
#include "support/testing.h"
#include "unit/host.h"

enum { MOST_FORMS = 2000, NO_MATCH = 1000 };

/* For a language, the packer writes out the forms that it has folded. */
#ifndef FORMS
#define FORMS "firmware/text/nim.pot"
#endif

#define DIGITS  "0123456789"
#define LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define KEYS    DIGITS "ABCD*#"

/* The last stands for all the rest, which are numbers. */
static const struct placeholder {
    const char *name;
    const char *characters;
    size_t least, most;
} placeholders[] = {
    {"{key}", KEYS "\xB0\xC1\xC2\xC4", 1, 1}, /* and inverse 0, A, B and D */
    {"{marks}", "*-", STAGE_COUNT, STAGE_COUNT},
    {"{mark}", "*-", 1, 1},
    {"{bits}", "^ ", 1, 13},
    {"{inverse_row}", "\xB1\xB2\xB3\xB4\xB5\xB6\xB7", 1, 1},
    {"{row}", "1234567", 1, 1},
    {"{name}", LETTERS, 1, NAME_LENGTH},
    {"{short_name}", LETTERS, 1, 3},
    {"{list}", DIGITS " ", 1, 20},
    {"{few}", DIGITS " ", 1, 20},
    {"{groups}", "124 ", 1, 5},
    {"{wins}", DIGITS " ", 3, 3},
    {"{losses}", DIGITS " ", 3, 3},
    {"{keys}", KEYS, 1, 16},
    {"{high}", DIGITS "ABCDEF", 1, 1},
    {"{low}", DIGITS "ABCDEF", 1, 1},
    {"{left}", "/\\-", 0, 1}, /* a chequer, or a blank */
    {"{right}", "/\\-.", 1, 1},
    {"{pin}", "AD" DIGITS, 2, 3},
    {"{other_pin}", "AD" DIGITS, 2, 3},
    {"{typed}", DIGITS, 0, 5},
    {"{version}", DIGITS ".", 5, 8},
    {"{", DIGITS, 1, 5},
};

static struct form forms[MOST_FORMS];
static size_t form_count;

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

#define SLOT_NAME(name) [SLOT_##name] = #name "\n",

static enum slot slot_named(const char *name) {
    static const char *const names[SLOT_COUNT] = {EACH_SLOT(SLOT_NAME)};
    for (unsigned slot = SLOT_NONE + 1; slot < SLOT_COUNT; slot++) {
        if (strcasecmp(names[slot], name) == 0) {
            return (enum slot)slot;
        }
    }
    fail_msg("there is no slot %s", name);
    return SLOT_NONE;
}

/* Takes one character of a form. */
static char take_character(const char **text) {
    static const struct {
        const char *written;
        char seen;
    } shapes[] = {{"\\\"", '"'}, {"@", 'o'}, {"▞", '/'}, {"▚", HOST_IS_16X2 ? '-' : '\\'},
                  {"█", '@'},    {"①", 'a'}, {"②", 'b'}, {"④", 'd'}};
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        if (starts_with(*text, shapes[i].written)) {
            *text += strlen(shapes[i].written);
            return shapes[i].seen;
        }
    }
    return *(*text)++;
}

static void add_text(struct form *form, const char *text) {
    while (*text != '"') {
        char *line = form->lines[form->line_count - 1];
        if (starts_with(text, "\\n")) {
            text += 2;
            form->turn_count += line[0] == '\0';
            form->line_count += line[0] != '\0';
            assert_true(form->line_count <= FORM_MOST_LINES);
            form->turn_of_line[form->line_count - 1] = form->turn_count - 1;
        } else {
            const char character = take_character(&text);
            assert_true(strlen(line) < FORM_LINE - 1);
            line[strlen(line)] = (char)(character == ' ' && line[0] == '\0' ? '\0' : character);
        }
    }
}

/* The cursor is in no cell, and so is not looked for. */
static void drop_cursor(char *line) {
    char *placeholder = strstr(line, "{cursor}");
    if (placeholder != NULL) {
        *placeholder = '\0';
    }
    for (size_t end = strlen(line); end != 0 && strchr("_ ", line[end - 1]) != NULL; end--) {
        line[end - 1] = '\0';
    }
}

static void read_catalogue(FILE *file) {
    static const char slot_comment[] = "#. slot: ";
    enum slot slot = SLOT_NONE;
    struct form *form = NULL;
    char text[512];
    while (fgets(text, sizeof text, file) != NULL) {
        if (starts_with(text, slot_comment)) {
            slot = slot_named(text + strlen(slot_comment));
        } else if (starts_with(text, "#. only: buttons")) {
            slot = SLOT_NONE; /* these tests have a keypad */
        } else if (starts_with(text, "msgctxt ") && slot != SLOT_NONE) {
            assert_true(form_count < MOST_FORMS);
            form = &forms[form_count++];
            *form = (struct form){.slot = slot, .line_count = 1, .turn_count = 1};
        } else if (form != NULL && starts_with(text, "msgstr ")) {
            drop_cursor(form->lines[form->line_count - 1]);
            form = NULL;
        } else if (form != NULL && strchr(text, '"') != NULL) {
            add_text(form, text + strcspn(text, "\"") + 1);
        }
    }
}

const struct form *catalogue_form(size_t index) {
    if (form_count == 0) {
        FILE *file = fopen(FORMS, "r");
        if (file == NULL) {
            fail_msg("the catalogue cannot be read");
            return NULL;
        }
        read_catalogue(file);
        fclose(file);
    }
    return index < form_count ? &forms[index] : NULL;
}

/* A name that has been cut short is no name, unless it is being typed. */
static bool is_a_name(const char *text, size_t length) {
    bool found = screen_current() == SCREEN_NAMES;
    for (unsigned seat = 0; seat < SEAT_COUNT; seat++) {
        const char *name = saved.names[seat];
        found |= memcmp(name, text, length) == 0 && (length == NAME_LENGTH || name[length] == ' ');
    }
    return found;
}

/* A value is as long as it can be. A list ends at two blanks. */
static size_t match_value(const char *line, const char *text) {
    const struct placeholder *placeholder = placeholders;
    while (!starts_with(line, placeholder->name)) {
        placeholder++;
    }
    const bool is_marks = starts_with(line, "{bits}");
    size_t length = 0;
    for (size_t i = 0; i < placeholder->most && text[i] != '\0'; i++) {
        if (strchr(placeholder->characters, text[i]) == NULL ||
            (text[i] == ' ' && i > length && i >= placeholder->least && !is_marks)) {
            break;
        }
        length = text[i] == ' ' ? length : i + 1;
    }
    if (is_marks && length != 0) { /* its last places may be blank */
        length += strspn(text + length, " ") - (text[length] == ' ');
    }
    const bool is_wrong_name = starts_with(line, "{name}") && !is_a_name(text, length);
    const bool may_be_empty = starts_with(line, "{name}") && screen_current() == SCREEN_NAMES;
    return (length < placeholder->least && !may_be_empty) || is_wrong_name ? NO_MATCH : length;
}

size_t catalogue_match(const char *line, const char *text) {
    size_t length = 0;
    for (; *line != '\0'; line++) {
        if (*line == ' ' && length == 0) { /* after a value that was empty */
            continue;
        }
        size_t taken = *line == text[length] ? 1 : NO_MATCH;
        if (*line == '{') {
            taken = match_value(line, text + length);
            line += strcspn(line, "}");
        }
        if (taken == NO_MATCH) {
            return 0;
        }
        length += taken;
    }
    while (length != 0 && text[length - 1] == ' ') { /* before a value that was empty */
        length--;
    }
    return length;
}
