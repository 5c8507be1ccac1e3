#include "image/button_sight.h"

#include <ctype.h>

#include "support/testing.h"
#include "zx81/charset.h"

enum {
    PROMPT_LINE = 19,
    INPUT_AREA = 22,
    OBJECTS_COLUMN = 9,
    MOST_OBJECTS_SHOWN = 7,
    ALL_DOTS = 31
};

static void read_pointer(struct button_sight *seen) {
    for (unsigned row = 0; row < seen->glass.rows; row++) {
        const char *pointer = strstr(seen->glass.text[row], "▶ ");
        if (pointer != NULL) {
            const char *words = pointer + strlen("▶ ");
            size_t length = 0;
            while (words[length] > ' ' || (words[length] == ' ' && words[length + 1] > ' ')) {
                length++;
            }
            snprintf(seen->pointed, sizeof seen->pointed, "%.*s", (int)length, words);
        }
    }
}

/* The picked row's digit is inverse, so its cell has a full line of dots at the top. */
static unsigned inverse_digit(const struct glass *glass) {
    unsigned column = 0;
    for (const char *text = glass->text[0]; *text != '\0'; text++) {
        if (isdigit((unsigned char)*text) && glass->dots[0][column][0] == ALL_DOTS &&
            glass->dots[0][column][6] == ALL_DOTS) {
            return (unsigned)(*text - '0');
        }
        column += (*text & 0xC0) != 0x80;
    }
    return 0;
}

/* After four digits the sign is in the last cell, where a block covers it while Select is down. */
static bool has_rolling_sign(const char *line) {
    const char *block = strstr(line, "█");
    return strstr(line, "↕") != NULL ||
           (block != NULL && block != line && isdigit((unsigned char)block[-1]));
}

/* "TAKE 3?", "TO WIN:", "P1 ONE:" or "ANNE:" and then the objects; or else a number that rolls. */
static void read_pick(struct button_sight *seen, char asked[SIGHT_LINE]) {
    const char *line = seen->glass.text[1];
    const char *objects = line + OBJECTS_COLUMN;
    const bool rolls = has_rolling_sign(line);
    const char *colon = strchr(line, ':');
    const bool is_you = strstr(line, "TAKE ") != NULL;
    const bool has_objects = objects[-1] == ' ' && strchr("ox.", objects[0]) != NULL &&
                             objects[strspn(objects, "ox. ")] == '\0';
    seen->is_picking = (is_you || colon != NULL) && (has_objects || rolls);
    if (!seen->is_picking) {
        return;
    }
    const char *name = isdigit((unsigned char)line[1]) ? line + strlen("P1 ") : line;
    snprintf(asked, SIGHT_LINE, "%.*s", is_you ? 3 : (int)(colon - name), is_you ? "YOU" : name);
    seen->row = inverse_digit(&seen->glass);
    if (is_you || rolls) {
        seen->count = (unsigned)strtoul(is_you ? strstr(line, "TAKE ") + 4 : colon + 1, NULL, 10);
    }
    if (has_objects) {
        const unsigned marked = (unsigned)strspn(objects + strspn(objects, "o"), "x.");
        assert_true(!is_you || marked == seen->count || marked == MOST_OBJECTS_SHOWN);
        const bool may_be_more = seen->row == 0 && marked == MOST_OBJECTS_SHOWN;
        seen->count = is_you || may_be_more ? seen->count : marked;
    }
}

static void write_prompt(struct zx_screen *screen, const char *prompt) {
    const bool is_packed = screen->lengths[INPUT_AREA] != 0;
    const unsigned line = is_packed ? INPUT_AREA : PROMPT_LINE;
    memset(screen->codes[line], ZX_SPACE, sizeof screen->codes[line]);
    screen->lengths[INPUT_AREA + 1] = 0;
    screen->lengths[line] = (uint8_t)strlen(prompt);
    for (size_t i = 0; prompt[i] != '\0'; i++) {
        uint8_t code = 0;
        while (zx_screen_text(code)[0] != prompt[i]) {
            code++;
        }
        screen->codes[line][i] = code;
    }
}

struct button_sight button_sight_of(const struct unit *unit, bool needs_no_row) {
    struct button_sight seen = {0};
    struct zx_screen screen;
    size_t capacity = 0;
    const uint8_t *file = unit_display_file(unit, &capacity);
    char asked[SIGHT_LINE];
    assert_true(zx_screen_read(&screen, file, capacity));
    glass_read(&unit->lcd, &seen.glass);
    read_pointer(&seen);
    read_pick(&seen, asked);
    if (seen.is_picking) {
        char prompt[2 * SIGHT_LINE];
        snprintf(prompt, sizeof prompt, "%s%s", asked, needs_no_row ? " TAKES?" : " ROW?");
        write_prompt(&screen, prompt);
    }
    seen.sight = sight_of(&screen, 1);
    if (strstr(seen.glass.text[0], " NIM 2K") != NULL ||
        strstr(seen.glass.text[0], " RESUME") != NULL) {
        seen.sight.kind = SIGHT_MENU;
    }
    return seen;
}
