#include "text/text.h"

#include "zx81/charset.h"

void text_rewind(struct text_reader *reader) {
    reader->left = *reader->form % ANOTHER_FORM;
    reader->next = reader->form + 1;
    reader->lines_read = 0;
}

enum slot text_open(struct text_reader *reader, enum message message,
                    const struct text_values *values) {
    enum slot slot = SLOT_COUNT - 1;
    for (const FLASH uint16_t *offset = &text_slot_offsets[SLOT_COUNT - 1]; *offset > message;
         offset--) {
        slot--;
    }
    reader->form = text_codes + message;
    reader->values = values;
    text_rewind(reader);
    return slot;
}

bool text_next_form(struct text_reader *reader) {
    if (*reader->form < ANOTHER_FORM) {
        return false;
    }
    reader->form = reader->form + 1 + *reader->form % ANOTHER_FORM;
    text_rewind(reader);
    return true;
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

static uint8_t *put_placeholder(uint8_t *to, uint8_t code, const struct text_values *values) {
    const uint16_t value = values->numbers[code % 2U];
    if (code == PACKED_INVERSE) {
        to[-1] |= ZX_INVERSE;
    } else if (code == PACKED_CODES) {
        for (const uint8_t *from = values->codes; *from != ZX_NEWLINE; from++) {
            *to++ = *from;
        }
    } else if (code >= PACKED_CHARACTER) {
        *to++ = (uint8_t)value;
    } else {
        if (code >= PACKED_COLUMN) {
            to[0] = to[1] = ZX_SPACE;
            to += value < 10 ? 2 : value < 100;
        }
        to = text_put_number(to, value);
    }
    return to;
}

/* The second halves of pairs wait at the far end of the line's buffer. */
enum text_break text_read(struct text_reader *reader) {
    uint8_t *const end = reader->line + sizeof reader->line;
    uint8_t *waiting = end;
    uint8_t *to = reader->line;
    reader->lines_read++;
    for (;;) {
        uint8_t code = 0;
        if (waiting != end) {
            code = *waiting++;
        } else if (reader->left != 0) {
            reader->left--;
            code = *reader->next++;
        } else {
            reader->length = (uint8_t)(to - reader->line);
            return TEXT_END;
        }
        while (code >= FIRST_PAIR) {
            const FLASH uint8_t *pair = text_pairs[(uint8_t)(code - FIRST_PAIR)];
            code = pair[0];
            *--waiting = pair[1];
        }
        if (code < PACKED_NUMBER) {
            *to++ = code;
        } else if (code < PACKED_LINE) {
            to = put_placeholder(to, code, reader->values);
        } else {
            reader->length = (uint8_t)(to - reader->line);
            return (enum text_break)code;
        }
    }
}
