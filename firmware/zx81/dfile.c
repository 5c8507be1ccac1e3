#include "zx81/dfile.h"

#include <stddef.h>

#include "board.h"
#include "zx81/charset.h"

/* The rows are on lines 2, 4 and so on. A comma follows every row but the last. */
enum { ROW_LINE = 19, LAST_ROW_LINE = 18, ROW_PITCH = ROW_LINE + 1 + DFILE_TWO_COMMAS + 1 };

static uint8_t display_file[DFILE_CAPACITY];
static uint8_t *end;
static bool refused;

NOT_INLINED static uint8_t *put_line(uint8_t *at, uint8_t spaces) {
    uint8_t *const newline = at + spaces;
    do {
        *at++ = ZX_SPACE;
    } while (--spaces != 0);
    *newline = ZX_NEWLINE;
    return newline + 1;
}

uint8_t *dfile_cls(uint8_t rows) {
    uint8_t *at = display_file + 1;
    uint8_t empty_lines = DFILE_LINES;
    if (rows != 0) {
        empty_lines = (uint8_t)(DFILE_LINES - 1U - 2U * rows);
        at = put_line(at, DFILE_TWO_COMMAS);
        do {
            at = put_line(at, DFILE_TWO_COMMAS);
            at = put_line(at, rows == 1 ? LAST_ROW_LINE : ROW_LINE);
        } while (--rows != 0);
    }
    do {
        *at++ = ZX_NEWLINE;
    } while (--empty_lines != 0);
    display_file[0] = ZX_NEWLINE;
    end = at;
    refused = false;
    return display_file + 1;
}

uint8_t *dfile_row(uint8_t row) {
    return &display_file[(uint16_t)((row + 1U) * ROW_PITCH)];
}

/* Lines have no fixed addresses, so this counts NEWLINEs. It goes from the end, because words are
 * mostly under a board. */
uint8_t *dfile_line(uint8_t line) {
    uint8_t *at = end;
    for (; line <= DFILE_LINES; line++) {
        while (*--at != ZX_NEWLINE) {
        }
    }
    return at + 1;
}

uint8_t *dfile_claim(uint8_t line, uint8_t column, uint8_t count) {
    const uint8_t length = (uint8_t)(column + count);
    if (line >= DFILE_LINES || length > DFILE_COLUMNS) {
        refused = true;
        return NULL;
    }
    uint8_t *const start = dfile_line(line);
    uint8_t *gap = start;
    uint8_t missing = length;
    for (; missing != 0 && *gap != ZX_NEWLINE; missing--) {
        gap++;
    }
    uint8_t *from = end;
    if (from > display_file + DFILE_CAPACITY - missing) {
        refused = true;
        return NULL;
    }
    uint8_t *to = from + missing;
    end = to;
    while (from != gap) {
        *--to = *--from;
    }
    while (from != to) {
        *from++ = ZX_SPACE;
    }
    return start + column;
}

void dfile_refuse(void) {
    refused = true;
}

bool dfile_refused(void) {
    return refused;
}
