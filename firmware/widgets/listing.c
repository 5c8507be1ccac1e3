#include "widgets/listing.h"

#include "zx81/charset.h"
#include "zx81/dfile.h"

enum { STAR = ZX_INVERSE | ZX_STAR, PROMPT_LENGTH = 11, CREDIT_LINE_LENGTH = 30 };

/* A comma follows it, and prints one space. */
/* clang-format off */
static const FLASH uint8_t banner[] = {
    ZX_LEFT_HALF, ZX_LEFT_HALF, ZX_LEFT_HALF, STAR, ZX_SPACE,
    ZX_INVERSE_OF('N'), ZX_INVERSE_OF('I'), ZX_INVERSE_OF('M'),
    ZX_SPACE, STAR, ZX_RIGHT_HALF, ZX_RIGHT_HALF, ZX_RIGHT_HALF, ZX_SPACE};
/* clang-format on */

static uint8_t *pad(uint8_t line, uint8_t length) {
    return dfile_claim(line, 0, length);
}

void listing_print_title(void) {
    uint8_t *code = pad(BANNER_LINE, BANNER_COLUMN + sizeof banner) + BANNER_COLUMN;
    for (uint8_t i = 0; i < (uint8_t)sizeof banner; i++) {
        code[i] = banner[i];
    }
    (void)pad(BANNER_LINE + 1, DFILE_TWO_COMMAS);
    (void)pad(CREDIT_LINE, CREDIT_LINE_LENGTH);
    (void)pad(CREDIT_LINE + 1, DFILE_TWO_COMMAS);
    say(MSG_CREDIT);
}

void listing_print_turn(enum message message, uint8_t length) {
    say(message);
    (void)pad(LISTING_TURN_LINE, length);
}

void listing_print_prompt(enum message message) {
    say(message);
    (void)pad(LISTING_PROMPT_LINE, PROMPT_LENGTH);
}

/* The spaces after the words stay as they are. */
void listing_print_refusal(enum message message) {
    say(message);
    for (uint8_t *code = dfile_line(LISTING_PROMPT_LINE); *code != ZX_NEWLINE; code++) {
        *code |= ZX_INVERSE;
    }
    (void)pad(LISTING_PROMPT_LINE, PROMPT_LENGTH);
}
