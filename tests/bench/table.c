#include "bench/table.h"

#include <assert.h>
#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { MOST_ROWS = 32, MOST_COLUMNS = 8, CELL_SIZE = 96, NUMBER_SIZE = 32 };

static char cells[MOST_ROWS][MOST_COLUMNS][CELL_SIZE];
static unsigned rows, column, columns;
static unsigned failures;

static char *next_cell(void) {
    assert(rows <= MOST_ROWS && column < MOST_COLUMNS);
    return cells[rows - 1][column++];
}

void table_begin(const char *headings) {
    memset(cells, 0, sizeof cells);
    rows = 1;
    column = 0;
    for (const char *rest = headings; rest != NULL;) {
        const char *bar = strchr(rest, '|');
        snprintf(next_cell(), CELL_SIZE, "%.*s", (int)strcspn(rest, "|"), rest);
        rest = bar != NULL ? bar + 1 : NULL;
    }
    columns = column;
}

void table_row(const char *name) {
    rows++;
    column = 0;
    snprintf(next_cell(), CELL_SIZE, "%c%s", toupper((unsigned char)name[0]), name + 1);
}

void table_text(const char *text) {
    snprintf(next_cell(), CELL_SIZE, "%s", text);
}

static const char *spell(char text[NUMBER_SIZE], double number, int decimals) {
    if (number >= 1000) {
        const unsigned whole = (unsigned)(number + 0.5);
        snprintf(text, NUMBER_SIZE, "%u,%03u", whole / 1000, whole % 1000);
    } else if (decimals < 0) {
        snprintf(text, NUMBER_SIZE, "%g", number);
    } else {
        snprintf(text, NUMBER_SIZE, "%.*f", decimals, number);
    }
    return text;
}

void table_number(double number, int decimals, const char *unit) {
    char text[NUMBER_SIZE];
    snprintf(next_cell(), CELL_SIZE, "%s%s", spell(text, number, decimals), unit);
}

void table_figure(double figure, const struct limit *limit) {
    const bool kept = limit->is_least ? figure >= limit->bound : figure <= limit->bound;
    char text[NUMBER_SIZE];
    failures += !kept;
    snprintf(next_cell(), CELL_SIZE, "%s%s%s", spell(text, figure, limit->decimals), limit->unit,
             kept ? "" : ", **FAILED**");
}

void table_limit(const struct limit *limit) {
    char text[NUMBER_SIZE];
    snprintf(next_cell(), CELL_SIZE, "%s%s%s", limit->is_least ? "at least " : "",
             spell(text, limit->bound, -1), limit->unit);
}

static int width_of(unsigned which) {
    size_t width = 0;
    for (unsigned row = 0; row < rows; row++) {
        const size_t length = strlen(cells[row][which]);
        width = length > width ? length : width;
    }
    return (int)width;
}

static void print_rule(void) {
    for (unsigned which = 0; which < columns; which++) {
        putchar('|');
        for (int dashes = width_of(which) + 2; dashes > 0; dashes--) {
            putchar('-');
        }
    }
    puts("|");
}

void table_end(void) {
    puts("\n");
    for (unsigned row = 0; row < rows; row++) {
        for (unsigned which = 0; which < columns; which++) {
            printf("| %-*s ", width_of(which), cells[row][which]);
        }
        puts("|");
        if (row == 0) {
            print_rule();
        }
    }
    fflush(stdout);
}

unsigned table_failures(void) {
    return failures;
}
