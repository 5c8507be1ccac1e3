#include "view/say.h"

#include <stddef.h>

#include "zx81/charset.h"

static uint8_t latest_turn;

NOT_INLINED static void say_all(enum message message, uint16_t first, uint16_t second,
                                const uint8_t *codes) {
    latest_turn = flow_add(message, &(struct text_values){{first, second}, codes});
}

NOT_INLINED void say_numbers(enum message message, uint16_t first, uint16_t second) {
    say_all(message, first, second, NULL);
}

NOT_INLINED void say_number(enum message message, uint16_t number) {
    say_numbers(message, number, 0);
}

NOT_INLINED void say(enum message message) {
    say_number(message, 0);
}

void say_name(enum message message, const char *name, uint16_t first, uint16_t second) {
    uint8_t codes[TEXT_LONGEST_NAME + 1];
    uint8_t length = 0;
    for (; length < TEXT_LONGEST_NAME && name[length] != ' '; length++) {
        codes[length] = (uint8_t)ZX_LETTER(name[length]);
    }
    codes[length] = ZX_NEWLINE;
    say_all(message, first, second, codes);
}

void say_codes(enum message message, const uint8_t *codes) {
    say_all(message, 0, 0, codes);
}

void say_list(enum message message, enum message further, const uint16_t *numbers, uint8_t count) {
    uint8_t codes[TEXT_LONGEST_LIST + 1 + TEXT_LONGEST_NUMBER];
    uint8_t *end = codes;
    while (count != 0) {
        uint8_t *longer = text_put_number(end, *numbers);
        const bool fits = longer <= codes + TEXT_LONGEST_LIST;
        if (fits) {
            *longer = ZX_SPACE;
            end = longer + 1;
            numbers++;
            count--;
        }
        if (!fits || count == 0) {
            end[-1] = ZX_NEWLINE;
            say_codes(message, codes);
            message = further;
            end = codes;
        }
    }
}

uint8_t say_latest_turn(void) {
    return latest_turn;
}
