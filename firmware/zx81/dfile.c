#include "zx81/dfile.h"

#include <string.h>

#include "zx81/charset.h"

#define TAB_COLUMN 16U

static uint8_t display_file[DFILE_CAPACITY];
static uint8_t *end;

/* The print position. After a comma `column` can be 32 while `cursor` is short of it. */
static uint8_t *cursor;
static uint8_t line;
static uint8_t column;

static bool refused;

void dfile_cls(void) {
    memset(display_file, ZX_NEWLINE, 1 + DFILE_LINES);
    end = display_file + 1 + DFILE_LINES;
    refused = false;
    dfile_line(0);
}

/* Lines have no fixed addresses, so this walks: from the print position, or from the top if that is
 * the nearer. */
uint8_t *dfile_line(uint8_t wanted) {
    uint8_t *at = cursor;
    uint8_t at_line = line;
    if (wanted <= at_line / 2U) {
        at = display_file + 1;
        at_line = 0;
    }
    line = wanted;
    column = 0;
    for (; at_line < wanted; at_line++, at++) {
        while (*at != ZX_NEWLINE) {
            at++;
        }
    }
    do { /* back to the NEWLINE before it */
        while (*--at != ZX_NEWLINE) {
        }
    } while (at_line-- != wanted);
    return cursor = at + 1;
}

uint8_t dfile_skip_line(void) {
    uint8_t *at = cursor;
    while (*at != ZX_NEWLINE) {
        at++;
    }
    column = (uint8_t)(column + (at - cursor));
    cursor = at;
    return column;
}

/* Moves the rest of the file up, to leave one or more spaces at `at`. */
static void insert_spaces(uint8_t *at, uint8_t count) {
    uint8_t *old = end;
    end = old + count;
    if (old == at + (uint8_t)(DFILE_LINES - line)) {
        /* Only NEWLINEs follow, as when a screen is drawn from the top, so none need move. */
        do {
            *old++ = ZX_NEWLINE;
            *at++ = ZX_SPACE;
        } while (--count != 0);
        return;
    }
    uint8_t *moved = end;
    do {
        *--moved = *--old;
    } while (old != at);
    do {
        *old++ = ZX_SPACE;
    } while (--count != 0);
}

void dfile_newline(void) {
    column = DFILE_COLUMNS;
    if (line < DFILE_LINES - 1) {
        dfile_line((uint8_t)(line + 1U));
    }
}

uint8_t *dfile_claim(uint8_t count) {
    if (column == DFILE_COLUMNS) {
        dfile_newline();
    }
    uint8_t *first = cursor;
    uint8_t *at = first;
    uint8_t missing = count;
    for (; missing != 0 && *at != ZX_NEWLINE; missing--) {
        at++;
    }
    if (count > (uint8_t)(DFILE_COLUMNS - column) ||
        missing > display_file + DFILE_CAPACITY - end) {
        refused = true;
        return NULL;
    }
    column = (uint8_t)(column + count);
    cursor = first + count;
    if (missing != 0) {
        insert_spaces(at, missing);
    }
    return first;
}

void dfile_at(uint8_t to_line, uint8_t to_column) {
    if (to_line >= DFILE_LINES || to_column >= DFILE_COLUMNS) {
        refused = true;
        return;
    }
    dfile_line(to_line);
    dfile_claim(to_column);
}

/* A space, and then on to the middle of the line or its end. */
static void comma(void) {
    const uint8_t from = column % DFILE_COLUMNS;
    uint8_t *cell = dfile_claim(from < TAB_COLUMN ? (uint8_t)(TAB_COLUMN - from) : 1);
    if (cell != NULL) {
        *cell = ZX_SPACE;
    }
    if (from >= TAB_COLUMN) {
        column = DFILE_COLUMNS;
    }
}

void dfile_commas(uint8_t count) {
    for (; count != 0; count--) {
        comma();
    }
}

void dfile_refuse(void) {
    refused = true;
}

bool dfile_refused(void) {
    return refused;
}
