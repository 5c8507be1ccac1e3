#include "widgets/listing.h"

#include "view/place.h"
#include "zx81/charset.h"
#include "zx81/dfile.h"

enum { STAR = ZX_INVERSE | ZX_STAR, PROMPT_LENGTH = 11 };

/* clang-format off */
static const FLASH uint8_t banner[] = {
    ZX_LEFT_HALF, ZX_LEFT_HALF, ZX_LEFT_HALF, STAR, ZX_SPACE,
    ZX_INVERSE_OF('N'), ZX_INVERSE_OF('I'), ZX_INVERSE_OF('M'),
    ZX_SPACE, STAR, ZX_RIGHT_HALF, ZX_RIGHT_HALF, ZX_RIGHT_HALF};
/* clang-format on */

void listing_print_title(void) {
    uint8_t *code = place_claim(place_of_slot(SLOT_BANNER), sizeof banner);
    for (uint8_t i = 0; i < (uint8_t)sizeof banner; i++) {
        code[i] = banner[i];
    }
    dfile_commas(4);
    say(MSG_CREDIT);
    dfile_commas(3);
}

void listing_print_turn(enum message message, const char *name, uint8_t length) {
    say_with_name(name);
    say(message);
    (void)place_claim(place_of_slot(SLOT_LISTING_TURN), length);
}

void listing_print_prompt(enum message message, bool inverse) {
    const struct place place = place_of_slot(SLOT_LISTING_PROMPT);
    say(message);
    (void)place_claim(place, PROMPT_LENGTH);
    struct span text = place_read(place, PROMPT_LENGTH);
    for (; inverse && text.length != 0; text.length--) {
        *text.codes++ |= ZX_INVERSE;
    }
}

void listing_print_who_starts(const char *name) {
    say_with_letters(name, TEXT_LONGEST_NAME);
    say(MSG_LISTING_STARTS);
}
