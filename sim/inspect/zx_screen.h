/* The ZX81's 32 x 24 screen, read from a collapsed display file. */
#pragma once

#include "base/base.h"

enum { ZX_SCREEN_COLUMNS = 32, ZX_SCREEN_LINES = 24 };
enum { ZX_SCREEN_FULL_BYTES = 1 + ZX_SCREEN_LINES * (ZX_SCREEN_COLUMNS + 1) };

struct zx_screen {
    uint8_t codes[ZX_SCREEN_LINES][ZX_SCREEN_COLUMNS];
    uint8_t lengths[ZX_SCREEN_LINES]; /* in the file, without the NEWLINE */
};

/* False if the file is not well formed: 25 NEWLINEs, with at most 32 real characters between. */
bool zx_screen_read(struct zx_screen *screen, const uint8_t *file, size_t capacity);

/* A character in UTF-8, leaving aside whether it is inverse. */
const char *zx_screen_text(uint8_t code);

/* The same for plain text, in which an inverse block is its opposite. Other inverse characters are
 * still given as the plain ones. */
const char *zx_screen_look(uint8_t code);

static inline bool zx_screen_is_inverse(uint8_t code) {
    return (code & 0x80) != 0;
}
