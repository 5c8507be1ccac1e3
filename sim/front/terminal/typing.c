#include "front/terminal/typing.h"

#include <string.h>

enum { BELL = 0x07, ESCAPE = 0x1B, FIRST_FINAL = 0x40, DELETE = 0x7F };

/* A sequence comes all at once, unless a slow link splits it. After these it is given up. */
#define ALT_TIME      (50 * MS)
#define SEQUENCE_TIME (1000 * MS)

/* The pad in application mode, in which an earlier program may have left it. */
static uint8_t on_the_pad(uint8_t final) {
    if (final >= 'p' && final <= 'y') {
        return (uint8_t)('0' + final - 'p');
    }
    if (final == 'M') {
        return '\r';
    }
    return final == 'j' ? '*' : '\0';
}

/* True if the byte belongs to the escape before it, and is not a key typed after Esc. */
static bool follow_escape(struct typing *typing, uint8_t byte, nanoseconds pause) {
    typing->has_parameters = false;
    typing->within = TYPING_PLAIN;
    if (byte == '[' || byte == 'O') {
        typing->within = byte == '[' ? TYPING_CSI : TYPING_SS3;
        return true;
    }
    if (pause < ALT_TIME && byte != 0 && strchr("P]X^_", byte) != NULL) {
        typing->within = TYPING_STRING;
    }
    return pause < ALT_TIME;
}

static uint8_t follow_sequence(struct typing *typing, uint8_t byte) {
    const bool is_arrow = !typing->has_parameters && byte >= 'A' && byte <= 'D';
    const bool is_pad = typing->within == TYPING_SS3 && !typing->has_parameters;
    /* The Linux console's F1 to F5 are ESC [ [ and a letter, and rxvt ends its shifted keys with $.
     */
    const bool goes_on =
        (byte < FIRST_FINAL && byte != '$') || (byte == '[' && !typing->has_parameters);
    typing->has_parameters = true;
    if (!goes_on) {
        typing->within = TYPING_PLAIN;
    }
    if (is_arrow) {
        return (uint8_t)(TYPED_UP + byte - 'A');
    }
    if (is_pad) {
        return on_the_pad(byte);
    }
    return '\0';
}

uint8_t typing_take(struct typing *typing, uint8_t byte, nanoseconds now) {
    const nanoseconds pause = now - typing->last_byte_at;
    typing->last_byte_at = now;
    if (pause > SEQUENCE_TIME) {
        typing->within = TYPING_PLAIN;
    }
    if (byte == ESCAPE) {
        typing->within = TYPING_ESCAPE;
        return '\0';
    }
    switch (typing->within) {
    case TYPING_CSI:
    case TYPING_SS3:
        return follow_sequence(typing, byte);
    case TYPING_STRING:
        typing->within = byte == BELL ? TYPING_PLAIN : TYPING_STRING;
        return '\0';
    case TYPING_ESCAPE:
        if (follow_escape(typing, byte, pause)) {
            return '\0';
        }
        break;
    case TYPING_PLAIN:
        break;
    }
    return byte <= DELETE ? byte : 0;
}
