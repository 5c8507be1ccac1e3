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
        if ((uint8_t)(*code++ - PACKED_END) <= text_ending_pairs) {
            before--;
        }
    }
    return code;
}

uint8_t *text_put_number(uint8_t *to, uint16_t number) {
    for (uint16_t rest = number; rest >= 10; rest /= 10) {
        to++;
    }
    uint8_t *digit = to;
    for (; number >= 10; number /= 10) {
        *digit-- = (uint8_t)(ZX_0 + number % 10);
    }
    *digit = (uint8_t)(ZX_0 + number);
    return to + 1;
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

/* A {pin} is packed as a D and a number, which is all that the usual pins need. Where the keypad
 * may be on A0 to A5, the line's D14 to D19 are given those names. */
static void name_analog_pins(struct text_line *line) {
    uint8_t *end = line->codes + line->length;
    const bool ends_in_number = line->length >= 3 && line->ending < PACKED_COLUMN;
    if (ends_in_number && end[-3] == ZX_LETTER('D') && end[-2] == ZX_0 + 1 &&
        end[-1] >= ZX_0 + BOARD_PIN_A0 % 10) {
        end[-3] = ZX_LETTER('A');
        end[-2] = (uint8_t)(end[-1] - BOARD_PIN_A0 % 10);
        line->length--;
    }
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

/* Adds characters to the line up to the first code that is not one, and returns that code. */
NOT_INLINED static uint8_t read_characters(struct text_line *line) {
    if (BOARD_HAS_OTHER_PINS) {
        name_analog_pins(line);
    }
    uint8_t *const end = line->codes + sizeof line->codes;
    uint8_t *waiting = end - line->waiting;
    uint8_t *to = line->codes + line->length;
    const FLASH uint8_t *next = line->next;
    for (;;) {
        uint8_t code = waiting != end ? *waiting++ : *next++;
        while (code >= FIRST_PAIR) {
            const FLASH uint8_t *pair = text_pairs[(uint8_t)(code - FIRST_PAIR)];
            code = pair[0];
            *--waiting = pair[1];
        }
        if (code >= PACKED_NUMBER) {
            line->next = next;
            line->length = (uint8_t)(to - line->codes);
            line->waiting = (uint8_t)(end - waiting);
            if (TRANSLATED && code >= PACKED_LINE) {
                settle_singular(line);
            }
            return code;
        }
        *to++ = code;
    }
}

void text_read(struct text_line *line, const FLASH uint8_t *start) {
    if (line->start == start) {
        return;
    }
    line->start = line->next = start;
    line->length = line->waiting = 0;
    while ((line->ending = read_characters(line)) < PACKED_LINE) {
        line->length =
            (uint8_t)(put_placeholder(line->codes + line->length, line->ending) - line->codes);
    }
}
