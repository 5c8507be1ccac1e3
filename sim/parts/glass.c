#include "parts/glass.h"

#include <parts/lcd_font.h>
#include <stdio.h>
#include <string.h>

enum { FIRST_ROM_CODE = 16, ALL_DOTS = 0x1F };
#define UNKNOWN_SHAPE "░"

static const struct {
    const char *text;
    uint8_t dots[CELL_HEIGHT];
} known_shapes[] = {
    {" ", {0}},
    {"●", {0, 14, 31, 31, 31, 14, 0, 0}},
    {"▞", {7, 7, 7, 7, 28, 28, 28, 28}},
    {"▚", {28, 28, 28, 28, 7, 7, 7, 7}},
    {"▌", {28, 28, 28, 28, 28, 28, 28, 28}},
    {"▐", {7, 7, 7, 7, 7, 7, 7, 7}},
    {"▀", {31, 31, 31, 31, 0, 0, 0, 0}},
    {"█", {31, 31, 31, 31, 31, 31, 31, 31}},
    {"①", {24, 0, 0, 0, 0, 0, 0, 0}},
    {"②", {27, 0, 0, 0, 0, 0, 0, 0}},
    {"③", {27, 0, 24, 0, 0, 0, 0, 0}},
    {"④", {27, 0, 27, 0, 0, 0, 0, 0}},
    {"⑤", {27, 0, 27, 0, 24, 0, 0, 0}},
    {"⑥", {27, 0, 27, 0, 27, 0, 0, 0}},
    {"⑦", {27, 0, 27, 0, 27, 0, 24, 0}},
    /* Groups of objects, in larger dots. */
    {"①", {0, 0, 0, 0, 6, 6, 6, 0}},
    {"②", {6, 6, 6, 0, 6, 6, 6, 0}},
    {"④", {27, 27, 27, 0, 27, 27, 27, 0}},
    /* The shield's pointer and signs. */
    {"▶", {8, 12, 14, 15, 14, 12, 8, 0}},
    {"▲", {0, 0, 4, 14, 31, 0, 0, 0}},
    {"▼", {0, 0, 0, 31, 14, 4, 0, 0}},
    {"↕", {4, 14, 31, 0, 31, 14, 4, 0}},
    /* Two objects in one cell. */
    {"∶", {14, 31, 14, 0, 14, 31, 14, 0}},
    /* Inverse characters. */
    {"A", {31, 17, 21, 17, 21, 21, 31, 0}},
    {"B", {31, 17, 21, 19, 21, 17, 31, 0}},
    {"D", {31, 19, 21, 21, 21, 19, 31, 0}},
    {"0", {31, 17, 21, 21, 21, 17, 31, 0}},
    {"1", {31, 27, 19, 27, 27, 17, 31, 0}},
    {"2", {31, 17, 29, 17, 23, 17, 31, 0}},
    {"3", {31, 17, 29, 25, 29, 17, 31, 0}},
    {"4", {31, 21, 21, 17, 29, 29, 31, 0}},
    {"5", {31, 17, 23, 17, 29, 17, 31, 0}},
    {"6", {31, 17, 23, 17, 21, 17, 31, 0}},
    {"7", {31, 17, 29, 27, 27, 27, 31, 0}},
};

static void get_dots(const struct lcd *lcd, uint8_t code, uint8_t dots[CELL_HEIGHT]) {
    for (unsigned y = 0; y < CELL_HEIGHT; y++) {
        dots[y] = code < FIRST_ROM_CODE ? lcd->glyphs[code % 8U * CELL_HEIGHT + y] & ALL_DOTS : 0;
        for (unsigned x = 0; code >= FIRST_ROM_CODE && y < lcd_font.height && x < CELL_WIDTH; x++) {
            const unsigned pixel = y * lcd_font.width + code * CELL_WIDTH + x;
            const bool opaque = lcd_font.pixel_data[pixel * lcd_font.bytes_per_pixel + 3] != 0;
            dots[y] = (uint8_t)(dots[y] << 1 | opaque);
        }
    }
}

static const char *name_shape(const uint8_t dots[CELL_HEIGHT]) {
    for (size_t i = 0; i < COUNT_OF(known_shapes); i++) {
        if (memcmp(known_shapes[i].dots, dots, CELL_HEIGHT) == 0) {
            return known_shapes[i].text;
        }
    }
    return UNKNOWN_SHAPE;
}

static bool is_as_in_ascii(uint8_t code) {
    return code >= ' ' && code <= 'z';
}

static void read_row(const struct lcd *lcd, unsigned row, struct glass *glass) {
    const bool lit = lcd->powered && lcd->display_on && (lcd->two_lines || row % 2 == 0);
    char *text = glass->text[row];
    for (unsigned column = 0; column < glass->columns; column++) {
        const unsigned address = lcd_address_at(lcd, row, column);
        const uint8_t code = lit ? lcd->cells[address] : ' ';
        const bool at_cursor = lit && (lcd->blink || lcd->underline) && !lcd->in_glyph_memory &&
                               lcd->address == address;
        uint8_t *dots = glass->dots[row][column];
        get_dots(lcd, code, dots);
        if (code == ' ' && at_cursor) {
            *text++ = '_';
        } else if (is_as_in_ascii(code)) {
            *text++ = (char)code;
        } else {
            text = stpcpy(text, name_shape(dots));
        }
        if (at_cursor) {
            const unsigned top = lcd->blink ? 0 : CELL_HEIGHT - 1;
            memset(dots + top, ALL_DOTS, CELL_HEIGHT - top);
            glass->cursor_row = (int)row;
            glass->cursor_column = (int)column;
        }
    }
}

void glass_read(const struct lcd *lcd, struct glass *glass) {
    memset(glass, 0, sizeof *glass);
    glass->rows = glass_rows(lcd->size);
    glass->columns = glass_columns(lcd->size);
    glass->cursor_row = glass->cursor_column = -1;
    for (unsigned row = 0; row < glass->rows; row++) {
        read_row(lcd, row, glass);
    }
}

bool glass_shows(const struct lcd *lcd, const char *text) {
    struct glass glass;
    glass_read(lcd, &glass);
    for (unsigned row = 0; row < glass.rows; row++) {
        if (strstr(glass.text[row], text) != NULL) {
            return true;
        }
    }
    return false;
}

bool glass_has_character(const char *character) {
    for (size_t i = 0; i < COUNT_OF(known_shapes); i++) {
        if (strcmp(known_shapes[i].text, character) == 0) {
            return true;
        }
    }
    return (is_as_in_ascii((uint8_t)character[0]) && character[1] == '\0') ||
           strcmp(character, UNKNOWN_SHAPE) == 0;
}
