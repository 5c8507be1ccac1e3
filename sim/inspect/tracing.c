#include "inspect/tracing.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { INVERSE_L = 0xB1, INVERSE_O = 0xB4, MOST_DOTS = 7 };
enum edge { MID_WORD, WORD_EDGE, LINE_EDGE, EDGE_KINDS };

/* The characters of a row or a line, less its spaces. */
struct strip {
    struct mark {
        char look[4], other_look[4];
        unsigned column;
        bool paired;
    } marks[GLASS_COLUMNS * MOST_DOTS];
    unsigned count;
};

struct pair {
    unsigned score, length;
    struct mark *on_glass, *on_screen;
};

static struct mark *add_mark(struct strip *strip, const char *look, int bytes, unsigned column) {
    struct mark *mark = &strip->marks[strip->count++];
    snprintf(mark->look, sizeof mark->look, "%.*s", bytes, look);
    mark->column = column;
    return mark;
}

static void add_objects(struct strip *strip, unsigned count, unsigned column) {
    for (; count > 0; count--) {
        add_mark(strip, "●", 3, column);
    }
}

static void read_row(struct strip *strip, const char *text) {
    static const char dotted[] = "①②③④⑤⑥⑦";
    for (unsigned column = 0; *text != '\0'; column++) {
        const int bytes = (*text & 0x80) != 0 ? 3 : 1;
        unsigned dots = strncmp(text, "∶", 3) == 0 ? 2 : 0; /* two objects in one cell */
        for (size_t i = 0; i < MOST_DOTS; i++) {
            dots = strncmp(text, dotted + 3 * i, 3) == 0 ? (unsigned)i + 1 : dots;
        }
        if (dots == 0 && *text != ' ') {
            add_mark(strip, text, bytes, column);
        }
        add_objects(strip, dots, column);
        text += bytes;
    }
}

static void read_line(struct strip *strip, const uint8_t codes[ZX_SCREEN_COLUMNS]) {
    for (unsigned column = 0; column < ZX_SCREEN_COLUMNS; column++) {
        if (codes[column] != 0) {
            struct mark *mark = add_mark(strip, zx_screen_look(codes[column]), 3, column);
            if (codes[column] == INVERSE_O || codes[column] == INVERSE_L) {
                snprintf(mark->other_look, sizeof mark->other_look, "%s",
                         codes[column] == INVERSE_O ? "●" : "_");
            }
        }
    }
}

/* How natural a break is just before that mark. Next to a pair, it is as good as a line's end. */
static enum edge edge_at(const struct strip *strip, unsigned index) {
    if (index == 0 || index == strip->count) {
        return LINE_EDGE;
    }
    const struct mark *left = &strip->marks[index - 1];
    const struct mark *right = &strip->marks[index];
    if (left->paired || right->paired) {
        return LINE_EDGE;
    }
    const bool joined = left->column + 1 == right->column && isalnum((uint8_t)left->look[0]) &&
                        isalnum((uint8_t)right->look[0]);
    return joined ? MID_WORD : WORD_EDGE;
}

static bool can_pair(const struct mark *on_glass, const struct mark *on_screen) {
    return !on_glass->paired && !on_screen->paired &&
           (strcmp(on_glass->look, on_screen->look) == 0 ||
            strcmp(on_glass->look, on_screen->other_look) == 0);
}

static void improve(struct pair *best, struct strip *row, struct strip *line) {
    for (unsigned from = 0; from < row->count; from++) {
        for (unsigned at = 0; at < line->count && edge_at(row, from) != MID_WORD; at++) {
            for (unsigned length = 1;
                 from + length <= row->count && at + length <= line->count &&
                 can_pair(&row->marks[from + length - 1], &line->marks[at + length - 1]);
                 length++) {
                const unsigned score =
                    length * EDGE_KINDS + edge_at(line, at) + edge_at(line, at + length);
                if (edge_at(row, from + length) != MID_WORD && score >= best->score) {
                    *best = (struct pair){score, length, &row->marks[from], &line->marks[at]};
                }
            }
        }
    }
}

static bool make_best_pair(struct strip rows[GLASS_ROWS], struct strip lines[ZX_SCREEN_LINES]) {
    struct pair best = {0};
    for (unsigned row = 0; row < GLASS_ROWS; row++) {
        for (unsigned line = 0; line < ZX_SCREEN_LINES; line++) {
            improve(&best, &rows[row], &lines[line]);
        }
    }
    for (unsigned i = 0; i < best.length; i++) {
        best.on_glass[i].paired = best.on_screen[i].paired = true;
    }
    return best.length != 0;
}

void tracing_find(const struct glass *glass, const struct zx_screen *screen,
                  bool shown[ZX_SCREEN_LINES][ZX_SCREEN_COLUMNS]) {
    struct strip rows[GLASS_ROWS] = {0};
    struct strip lines[ZX_SCREEN_LINES] = {0};
    for (unsigned row = 0; row < GLASS_ROWS; row++) {
        read_row(&rows[row], glass->text[row]);
    }
    for (unsigned line = 0; line < ZX_SCREEN_LINES; line++) {
        read_line(&lines[line], screen->codes[line]);
    }
    while (make_best_pair(rows, lines)) {
    }
    for (unsigned line = 0; line < ZX_SCREEN_LINES; line++) {
        memset(shown[line], 0, sizeof shown[line]);
        for (unsigned i = 0; i < lines[line].count; i++) {
            shown[line][lines[line].marks[i].column] = lines[line].marks[i].paired;
        }
    }
}
