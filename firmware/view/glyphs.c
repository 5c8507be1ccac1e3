#include "view/glyphs.h"

#include "drivers/hd44780.h"
#include "view/lcd.h"
#include "zx81/charset.h"

/* For each of the LCD's glyphs, its place in lcd_glyphs[] counted from 1, or 0 if it is unused. */
static uint8_t shapes[GLYPH_COUNT];
static uint8_t undrawn;  /* a bit for each */
static uint8_t next_row; /* of all the glyphs' rows */

uint8_t glyphs_code_for(uint8_t zx_code) {
    if (zx_code == ZX_CURSOR) {
        return ' '; /* the LCD's own cursor blinks over it */
    }
    if (zx_code >= ZX_INVERSE || (zx_code != ZX_SPACE && zx_code < ZX_GREY)) {
        uint8_t shape = 1;
        for (const FLASH struct glyph *glyph = lcd_glyphs; glyph->zx_code != ZX_SPACE; glyph++) {
            const uint8_t code = glyph->lcd_code;
            if (glyph->zx_code == zx_code) {
                if (code < GLYPH_COUNT && shapes[code] != shape) {
                    shapes[code] = shape;
                    undrawn = (uint8_t)(undrawn | 1U << code);
                    next_row = 0;
                }
                return code;
            }
            shape++;
        }
    }
    return (uint8_t)charset_to_ascii(zx_code);
}

void glyphs_spoil(void) {
    undrawn = UINT8_MAX;
    next_row = 0;
}

bool glyphs_send_next(void) {
    while (undrawn != 0) {
        const uint8_t row = next_row;
        const uint8_t shape = shapes[row / GLYPH_HEIGHT];
        const uint8_t bit = (uint8_t)(1U << row / GLYPH_HEIGHT);
        const bool is_wanted = shape != 0 && (undrawn & bit) != 0;
        next_row = (uint8_t)(row + (is_wanted ? 1 : GLYPH_HEIGHT));
        if (next_row % GLYPH_HEIGHT == 0) {
            undrawn &= (uint8_t)~bit;
        }
        if (is_wanted) {
            hd44780_write(HD44780_GLYPH_PLACE(row), lcd_glyphs[shape - 1].dots[row % GLYPH_HEIGHT]);
            return true;
        }
    }
    return false;
}
