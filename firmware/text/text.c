#include "text/text.h"

#include "zx81/charset.h"

struct text_values text_values;

enum slot text_slot_of(uint8_t number, enum slot last_slot) {
    enum slot slot = last_slot;
    while (text_slot_firsts[slot] > number) {
        slot--;
    }
    return slot;
}

const FLASH uint8_t *text_find(uint8_t number, enum slot slot) {
    const FLASH uint8_t *code = text_codes + text_slot_offsets[slot];
    for (uint8_t before = (uint8_t)(number - text_slot_firsts[slot]); before != 0;) {
        if ((uint8_t)(*code++ - PACKED_END) <= text_ending_phrases) {
            before--;
        }
    }
    return code;
}

/* The chip has no instruction to divide, so each digit is found by subtracting. */
uint8_t *text_put_number(uint8_t *to, uint16_t number) {
    static const FLASH uint16_t worths[] = {10000, 1000, 100, 10, 1};
    const FLASH uint16_t *next = worths;
    const uint16_t whole = number;
    uint16_t worth;
    do {
        worth = *next++;
        if (whole >= worth || worth == 1) {
            uint8_t digit = ZX_0;
            for (; number >= worth; number = (uint16_t)(number - worth)) {
                digit++;
            }
            *to++ = digit;
        }
    } while (worth != 1);
    return to;
}

static uint8_t *put_list(uint8_t *to) {
    const uint16_t *number = text_values.series;
    for (uint8_t left = text_values.series_length; left != 0;) {
        to = text_put_number(to, *number++);
        if (--left != 0) {
            *to++ = ZX_SPACE;
        }
    }
    return to;
}

static uint8_t *put_characters(uint8_t *to, uint8_t placeholder) {
    const uint8_t *from = text_values.series;
    for (uint8_t left = text_values.series_length; left != 0; left--) {
        const uint8_t byte = *from++;
        if (placeholder == PACKED_CODES) {
            *to++ = byte;
        } else if (byte != ' ') {
            *to++ = (uint8_t)ZX_LETTER(byte);
        } else if (placeholder == PACKED_PADDED_NAME) {
            *to++ = ZX_SPACE;
        }
    }
    return to;
}

/* Only a keypad that is wired another way can be on A0 to A5. */
static uint8_t *put_pin(uint8_t *to, uint8_t pin) {
    const bool is_analog = BOARD_HAS_OTHER_PINS && pin >= BOARD_PIN_A0;
    *to = is_analog ? ZX_LETTER('A') : ZX_LETTER('D');
    return text_put_number(to + 1, is_analog ? (uint8_t)(pin - BOARD_PIN_A0) : pin);
}

NOT_INLINED static uint8_t *put_placeholder(uint8_t *to, uint8_t placeholder) {
    if (placeholder == PACKED_INVERSE) {
        to[-1] |= ZX_INVERSE;
        return to;
    }
    if (placeholder == PACKED_LIST) {
        return put_list(to);
    }
    if (placeholder >= PACKED_NAME) {
        return put_characters(to, placeholder);
    }
    if (placeholder == PACKED_COUNT) {
        return text_put_number(to, text_values.count);
    }
    const uint8_t number = placeholder % 2U == 0 ? text_values.numbers[0] : text_values.numbers[1];
    if (placeholder >= PACKED_CHARACTER) {
        *to = number;
        return to + 1;
    }
    if (placeholder >= PACKED_PIN) {
        return put_pin(to, number);
    }
    if (placeholder >= PACKED_COLUMN && number < 100) {
        *to++ = ZX_SPACE;
        if (number < 10) {
            *to++ = ZX_SPACE;
        }
    }
    return text_put_number(to, number);
}

/* For any count but 1, a singular form is made too long for every pane, so the next is shown. */
static void settle_singular(struct text_line *line) {
    if (line->length != 0 && line->codes[line->length - 1] == PACKED_SINGULAR) {
        line->length =
            text_values.count == 1 ? (uint8_t)(line->length - 1U) : TEXT_LONGEST_LINE + 1;
    }
}

/* Puts a phrase's codes in front of those that are waiting. */
static uint8_t *unpack_phrase(uint8_t *waiting, uint8_t code) {
    const FLASH uint8_t *phrase = text_phrases;
    const FLASH uint8_t *counts = text_phrase_counts;
    uint8_t place = (uint8_t)(code - FIRST_PHRASE);
    uint8_t length = PAIR_LENGTH;
    for (uint8_t count; place >= (count = *counts++); length++) {
        place = (uint8_t)(place - count);
        phrase += (uint16_t)(count * length);
    }
    phrase += (uint16_t)(place * length);
    waiting -= length;
    for (uint8_t *to = waiting; length != 0; length--) {
        *to++ = *phrase++;
    }
    return waiting;
}

/* Adds characters up to the first placeholder or break, which it leaves in `ending`.
 *
 * The line grows from the start of its buffer, and the codes of phrases wait at the far end. The
 * packer has kept a column for every code in the line, except for its break and PACKED_INVERSE.
 * Only one of each can be waiting, so with two bytes to spare the ends never meet. */
NOT_INLINED static uint8_t *unpack_characters(struct text_line *line, uint8_t *to) {
    uint8_t *const end = line->codes + sizeof line->codes;
    uint8_t *waiting = line->waiting;
    const FLASH uint8_t *next = line->next;
    for (;;) {
        const uint8_t code = waiting != end ? *waiting++ : *next++;
        if (code < PACKED_NUMBER) {
            *to++ = code;
        } else if (code >= FIRST_PHRASE) {
            waiting = unpack_phrase(waiting, code);
        } else {
            line->next = next;
            line->waiting = waiting;
            line->ending = code;
            return to;
        }
    }
}

NOT_INLINED static void unpack_line(struct text_line *line, const FLASH uint8_t *start) {
    line->start = line->next = start;
    line->waiting = line->codes + sizeof line->codes;
    uint8_t *to = unpack_characters(line, line->codes);
    while (line->ending < PACKED_LINE) {
        to = unpack_characters(line, put_placeholder(to, line->ending));
    }
    line->length = (uint8_t)(to - line->codes);
    if (TRANSLATED) {
        settle_singular(line);
    }
}

void text_read(struct text_line *line, const FLASH uint8_t *start) {
    if (line->start != start) {
        unpack_line(line, start);
    }
}
