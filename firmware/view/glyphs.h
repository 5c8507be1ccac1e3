/* The LCD has eight glyphs whose dots we choose, and the screens have more shapes than that. So
 * shapes that never appear together share a glyph, and it is redrawn when another one needs it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { GLYPH_COUNT = 8, GLYPH_HEIGHT = 8 };

struct glyph {
    uint8_t zx_code;
    uint8_t lcd_code;           /* below GLYPH_COUNT, or else a stand-in from the LCD's ROM */
    uint8_t dots[GLYPH_HEIGHT]; /* five to a row */
};

/* A character of three dots by five, pale on dark. A key in a legend is drawn so. The corners
 * are square, since pale dots that meet only at a slant do not read as one stroke. */
#define INVERSE_DOTS(a, b, c, d, e)                                                                \
    { 31, 31 - 2 * (a), 31 - 2 * (b), 31 - 2 * (c), 31 - 2 * (d), 31 - 2 * (e), 31, 0 }

/* clang-format off */
#define INVERSE_A INVERSE_DOTS(7, 5, 7, 5, 5)
#define INVERSE_B INVERSE_DOTS(7, 5, 6, 5, 7)
#define INVERSE_D INVERSE_DOTS(6, 5, 5, 5, 6)
#define INVERSE_0 INVERSE_DOTS(7, 5, 5, 5, 7)
#define INVERSE_1 INVERSE_DOTS(2, 6, 2, 2, 7)
#define INVERSE_2 INVERSE_DOTS(7, 1, 7, 4, 7)
#define INVERSE_3 INVERSE_DOTS(7, 1, 3, 1, 7)
#define INVERSE_4 INVERSE_DOTS(5, 5, 7, 1, 1)
#define INVERSE_5 INVERSE_DOTS(7, 4, 7, 1, 7)
#define INVERSE_6 INVERSE_DOTS(7, 4, 7, 5, 7)
#define INVERSE_7 INVERSE_DOTS(7, 1, 2, 2, 2)
/* clang-format on */

/* The LCD's code for a character. If that is a glyph with another shape, it is to be redrawn. */
uint8_t glyphs_code_for(uint8_t zx_code);

/* Has every glyph that is in use redrawn. */
void glyphs_spoil(void);

/* Sends one row of a glyph that is to be redrawn. False if there is none. */
bool glyphs_send_next(void);
