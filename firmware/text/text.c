#include "text/text.h"

#include "zx81/charset.h"

static const void *series;
static uint8_t series_count;

void text_set_series(const void *items, uint8_t count) {
    series = items;
    series_count = count;
}

void text_rewind(struct text_reader *reader) {
    reader->left = *reader->form % ANOTHER_FORM;
    reader->next = reader->form + 1;
    reader->lines_read = 0;
}

static const FLASH uint8_t *form_after(const FLASH uint8_t *form) {
    return form + 1 + *form % ANOTHER_FORM;
}

/* The last slot that starts at or before the message, by a binary search. */
static enum slot slot_of(enum message message) {
    _Static_assert(SLOT_COUNT <= 64, "the steps reach every slot");
    enum slot slot = SLOT_NONE;
    for (uint8_t step = 32; step != 0; step /= 2U) {
        const uint8_t later = (uint8_t)(slot + step);
        if (later < SLOT_COUNT && text_slot_firsts[later] <= message) {
            slot = (enum slot)later;
        }
    }
    return slot;
}

enum slot text_open(struct text_reader *reader, enum message message) {
    const enum slot slot = slot_of(message);
    const FLASH uint8_t *form = text_codes + text_slot_offsets[slot];
    for (uint8_t before = (uint8_t)(message - text_slot_firsts[slot]); before != 0;) {
        if (*form < ANOTHER_FORM) {
            before--;
        }
        form = form_after(form);
    }
    reader->form = form;
    text_rewind(reader);
    return slot;
}

bool text_next_form(struct text_reader *reader) {
    if (*reader->form < ANOTHER_FORM) {
        return false;
    }
    reader->form = form_after(reader->form);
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

static uint8_t *put_placeholder(uint8_t *to, uint8_t code, uint16_t value) {
    if (code == PACKED_INVERSE) {
        to[-1] |= ZX_INVERSE;
    } else if (code == PACKED_LETTERS) {
        for (uint8_t i = 0; i < series_count; i++) {
            *to++ = charset_from_ascii(((const char *)series)[i]);
        }
    } else if (code == PACKED_LIST) {
        for (uint8_t i = 0; i < series_count; i++) {
            if (i != 0) {
                *to++ = ZX_SPACE;
            }
            to = text_put_number(to, ((const uint16_t *)series)[i]);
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
            to = put_placeholder(to, code, reader->numbers[code % 2U]);
        } else {
            reader->length = (uint8_t)(to - reader->line);
            return (enum text_break)code;
        }
    }
}
