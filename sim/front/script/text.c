#include "front/script/text.h"

#include <ctype.h>
#include <string.h>

static const struct {
    const char *typed, *shown;
} spellings[] = {{"@", "●"},   {"{1}", "①"}, {"{2}", "②"}, {"{3}", "③"},
                 {"{4}", "④"}, {"{5}", "⑤"}, {"{6}", "⑥"}, {"{7}", "⑦"},
                 {"{>}", "▶"}, {"{^}", "▲"}, {"{v}", "▼"}, {"{|}", "↕"}};

enum { CHARACTER_SIZE = 5 }; /* UTF-8, padded with zeros */

/* The characters that count, and the cell that each came from. */
struct cells {
    char characters[TEXT_LONGEST][CHARACTER_SIZE];
    int places[TEXT_LONGEST];
    size_t count;
};

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

/* Returns the rest of the text. */
static const char *take_character(const char *text, char character[CHARACTER_SIZE]) {
    memset(character, 0, CHARACTER_SIZE);
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        if (starts_with(text, spellings[i].typed)) {
            stpcpy(character, spellings[i].shown);
            return text + strlen(spellings[i].typed);
        }
    }
    character[0] = (char)toupper((uint8_t)*text++);
    for (size_t i = 1; i + 1 < CHARACTER_SIZE && (*text & 0xC0) == 0x80; i++) {
        character[i] = *text++;
    }
    return text;
}

static bool is_space(const struct cells *cells, size_t index) {
    return index < cells->count && cells->characters[index][0] == ' ';
}

static void split(const char *text, bool exact, struct cells *cells) {
    cells->count = 0;
    for (int place = 0; *text != '\0' && cells->count < TEXT_LONGEST; place++) {
        const bool is_spare = !exact && *text == ' ' &&
                              (cells->count == 0 || is_space(cells, cells->count - 1) ||
                               text[strspn(text, " ")] == '\0');
        text = take_character(text, cells->characters[cells->count]);
        cells->places[cells->count] = place;
        cells->count += !is_spare;
    }
}

/* How many of the wanted characters are seen, from that one on. */
static size_t agreement(const struct cells *wanted, const struct cells *seen, size_t start) {
    size_t same = 0;
    while (same < wanted->count && start + same < seen->count &&
           strcmp(wanted->characters[same], seen->characters[start + same]) == 0) {
        same++;
    }
    return same;
}

bool text_is_within(const char *text, bool exact, const char *row) {
    struct cells wanted;
    struct cells seen;
    split(text, exact, &wanted);
    split(row, exact, &seen);
    for (size_t start = 0; start + wanted.count <= seen.count; start++) {
        if (agreement(&wanted, &seen, start) == wanted.count) {
            return true;
        }
    }
    return false;
}

int text_first_difference(const char *text, bool exact, const char *row) {
    struct cells wanted;
    struct cells seen;
    split(text, exact, &wanted);
    split(row, exact, &seen);
    const size_t same = agreement(&wanted, &seen, 0);
    if (same < seen.count) { /* a gap after the text is not at fault, but what follows it */
        return seen.places[same + (!exact && same == wanted.count && is_space(&seen, same))];
    }
    if (same == wanted.count) {
        return TEXT_MATCHES;
    }
    return same == 0 ? 0 : seen.places[same - 1] + 1;
}

bool text_could_show(const char *text, bool exact, enum glass_size size, struct problem *reason) {
    struct cells wanted;
    split(text, exact, &wanted);
    for (size_t i = 0; i < wanted.count; i++) {
        if (!glass_has_character(wanted.characters[i])) {
            return problem_note(reason, "the LCD has no '%s'", wanted.characters[i]);
        }
    }
    return wanted.count <= glass_columns(size) ||
           problem_note(reason, "its text takes %zu cells, and a row has %u", wanted.count,
                        glass_columns(size));
}

static const char *print_character(const char *row, FILE *out) {
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        if (starts_with(row, spellings[i].shown)) {
            fputs(spellings[i].typed, out);
            return row + strlen(spellings[i].shown);
        }
    }
    fputc(*row, out);
    return row + 1;
}

void text_print_row(const char *row, FILE *out) {
    fputc('"', out);
    while (*row != '\0') {
        row = print_character(row, out);
    }
    fputc('"', out);
}
