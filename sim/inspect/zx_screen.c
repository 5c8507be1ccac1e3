#include "inspect/zx_screen.h"

#include <string.h>

enum { NEWLINE = 0x76, NOT_A_CHARACTER = 0x40 };

bool zx_screen_read(struct zx_screen *screen, const uint8_t *file, size_t capacity) {
    memset(screen, 0, sizeof *screen);
    if (capacity == 0 || file[0] != NEWLINE) {
        return false;
    }
    unsigned line = 0;
    unsigned column = 0;
    for (size_t i = 1; i < capacity && line < ZX_SCREEN_LINES; i++) {
        if (file[i] == NEWLINE) {
            line++;
            column = 0;
        } else if (column == ZX_SCREEN_COLUMNS || (file[i] & NOT_A_CHARACTER) != 0) {
            return false;
        } else {
            screen->codes[line][column++] = file[i];
            screen->lengths[line]++;
        }
    }
    return line == ZX_SCREEN_LINES;
}

const char *zx_screen_text(uint8_t code) {
    /* The first grey block is shown as the # that it stands for. */
    static const char *const characters[64] = {
        " ", "▘", "▝", "▀", "▖", "▌", "▞", "▛", "#", "▒", "▒", "\"", "£", "$", ":", "?",
        "(", ")", ">", "<", "=", "+", "-", "*", "/", ";", ",", ".",  "0", "1", "2", "3",
        "4", "5", "6", "7", "8", "9", "A", "B", "C", "D", "E", "F",  "G", "H", "I", "J",
        "K", "L", "M", "N", "O", "P", "Q", "R", "S", "T", "U", "V",  "W", "X", "Y", "Z"};
    return characters[code % 64];
}

const char *zx_screen_look(uint8_t code) {
    static const char *const opposites[] = {"█", "▟", "▙", "▄", "▜", "▐", "▚", "▗"};
    const bool is_block = code % 64U < COUNT_OF(opposites);
    return zx_screen_is_inverse(code) && is_block ? opposites[code % 64] : zx_screen_text(code);
}
