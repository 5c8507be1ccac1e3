#include "view/glyphs.h"

#include "drivers/hd44780.h"
#include "view/lcd.h"
#include "zx81/charset.h"

/* For each of the LCD's glyphs, its place in lcd_glyphs[] counted from 1, or 0 if it is unused. */
static uint8_t shapes[GLYPH_COUNT];
#define DRAWN 0x80U /* is added once all its rows have been sent */

static uint8_t next_row; /* of all the glyphs' rows. None before it is waiting to be sent */

uint8_t glyphs_code_for(uint8_t zx_code) {
    if (zx_code == ZX_CURSOR) {
        return ' '; /* the LCD's own cursor blinks over it */
    }
    if (zx_code >= ZX_INVERSE || (zx_code != ZX_SPACE && zx_code < ZX_GREY)) {
        uint8_t shape = 1;
        for (const FLASH struct glyph *glyph = lcd_glyphs; glyph->zx_code != ZX_SPACE; glyph++) {
            if (glyph->zx_code == zx_code) {
                const uint8_t code = glyph->lcd_code;
                if (code < GLYPH_COUNT && shapes[code] % DRAWN != shape) {
                    shapes[code] = shape;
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
    for (uint8_t *shape = shapes; shape != shapes + GLYPH_COUNT; shape++) {
        *shape %= DRAWN;
    }
    next_row = 0;
}

bool glyphs_send_next(void) {
    for (uint8_t row = next_row; row < GLYPH_COUNT * GLYPH_HEIGHT; row = next_row) {
        uint8_t *shape = &shapes[row / GLYPH_HEIGHT];
        const uint8_t index = (uint8_t)(*shape - 1U);
        if (index >= DRAWN) {
            next_row = (uint8_t)(row + GLYPH_HEIGHT);
            continue;
        }
        if (++next_row % GLYPH_HEIGHT == 0) {
            *shape |= DRAWN;
        }
        hd44780_write(HD44780_GLYPH_PLACE(row), lcd_glyphs[index].dots[row % GLYPH_HEIGHT]);
        return true;
    }
    return false;
}
