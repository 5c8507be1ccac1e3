/* What a person sees on the LCD: as dots, and as text. */
#pragma once

#include "parts/lcd.h"

enum { GLASS_COLUMNS = 20, GLASS_ROWS = 4 }; /* at most */
enum { CELL_WIDTH = 5, CELL_HEIGHT = 8 };

/* Beyond its rows and columns there are no dots, and the text is empty. */
struct glass {
    unsigned rows, columns;
    int cursor_row, cursor_column; /* both -1 if no cursor is shown */
    /* The low five bits of each byte, leftmost highest. A blinking cursor is caught dark. */
    uint8_t dots[GLASS_ROWS][GLASS_COLUMNS][CELL_HEIGHT];
    /* UTF-8. Custom glyphs are read by their dots, a cell of one to seven dots as ① to ⑦
     * and an inverse character as itself.
     * The cursor on an empty cell is _. */
    char text[GLASS_ROWS][GLASS_COLUMNS * 3 + 1];
};

void glass_read(const struct lcd *lcd, struct glass *glass);

/* True if the text is within one row. */
bool glass_shows(const struct lcd *lcd, const char *text);

/* True if a cell could ever be read as this one character of UTF-8. */
bool glass_has_character(const char *character);
