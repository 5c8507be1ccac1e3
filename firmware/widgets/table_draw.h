/* Draws the table: the picture, the prompt, and all that explains them. The caller may add news. */
#pragma once

#include <stdint.h>

enum {
    TABLE_FIRST_MOVE = 1, /* states the rules on an LCD that has no room to keep them in view */
    TABLE_WITH_HELP = 2,  /* says how a move is made */
    TABLE_AS_LISTING = 4, /* lines 0 to 21 of the display file are NIM 2K's */
};

void table_draw(uint8_t options);
