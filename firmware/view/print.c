#include "view/print.h"

#include <string.h>

#include "zx81/charset.h"
#include "zx81/dfile.h"

static enum field open_field;
static uint8_t room;

static void open_at(enum field field, uint8_t indent) {
    const struct place place = field_place(field);
    open_field = field;
    room = indent < place.width ? (uint8_t)(place.width - indent) : 0;
    dfile_at(place.line, (uint8_t)(place.column + indent));
}

void print_open(enum field field) {
    open_at(field, 0);
}

void print_open_extra(void) {
    enum field field = FIELD_EXTRA_1;
    while (field_read(field).length != 0 && field != FIELD_EXTRA_3) {
        field++;
    }
    print_open(field);
}

void print_open_right(enum field field, uint8_t length) {
    const struct place place = field_place(field);
    const uint8_t indent = (uint8_t)(place.width - length);
    const uint8_t column = (uint8_t)(place.column + indent);
    if (field <= FIELD_RIGHT_4 &&
        field_read((enum field)(field - FIELD_RIGHT_1 + FIELD_LINE_1)).length >= column) {
        print_open_extra();
    } else {
        open_at(field, indent);
    }
}

void print_append(enum field field) {
    const uint8_t length = field_read(field).length;
    open_at(field, length == 0 ? 0 : (uint8_t)(length + 1U));
}

void print_in_with(enum field field, text_t text, uint8_t number) {
    if (field_is_aligned_right(field)) {
        print_open_right(field, print_length(text));
    } else {
        print_open(field);
    }
    print_with(text, number);
}

void print_in(enum field field, text_t text) {
    print_in_with(field, text, 0);
}

void print_code(uint8_t zx_code) {
    uint8_t *cell = room != 0 ? dfile_claim(1) : NULL;
    if (cell == NULL || *cell != ZX_SPACE || zx_code == ZX_NEWLINE) {
        dfile_refuse();
    } else {
        *cell = zx_code;
        room--;
    }
}

void print_with(text_t text, uint8_t number) {
    struct text_reader reader;
    text_open(&reader, text);
    for (uint8_t code; (code = text_next(&reader)) != TEXT_END;) {
        if (code == TEXT_NUMBER) {
            print_number(number);
        } else if (code == TEXT_NEXT_FIELD) {
            print_open((enum field)(open_field + 1));
        } else {
            print_code(code);
        }
    }
}

void print_text(text_t text) {
    print_with(text, 0);
}

void print_align_right(enum field field) {
    uint8_t length = field_read(field).length;
    uint8_t width = field_place(field).width;
    print_open(field);
    uint8_t *to = dfile_claim(width);
    if (to != NULL) {
        const uint8_t *from = to + length;
        for (to += width; width != 0; width--) {
            uint8_t code = ZX_SPACE;
            if (length != 0) {
                length--;
                code = *--from;
            }
            *--to = code;
        }
    }
}

void print_invert(enum field field) {
    struct span text = field_read(field);
    for (; text.length != 0; text.length--) {
        *text.codes++ |= ZX_INVERSE;
    }
}

void print_number(uint16_t number) {
    uint8_t digits[5];
    uint8_t *digit = digits;
    for (; number >= 10; number /= 10) {
        *digit++ = (uint8_t)(number % 10);
    }
    print_code((uint8_t)(ZX_0 + number));
    while (digit != digits) {
        print_code((uint8_t)(ZX_0 + *--digit));
    }
}

void print_digit(uint8_t digit) {
    print_code((uint8_t)(ZX_0 + digit));
}

void print_clear(enum field field) {
    const struct span text = field_read(field);
    memset(text.codes, ZX_SPACE, text.length);
}

uint8_t print_length(text_t text) {
    struct text_reader reader;
    uint8_t length = 0;
    for (text_open(&reader, text); text_next(&reader) != TEXT_END;) {
        length++;
    }
    return length;
}

void print_run(uint8_t zx_code, uint8_t count) {
    for (; count != 0; count--) {
        print_code(zx_code);
    }
}

NOT_INLINED void print_commas(uint8_t count) {
    for (; count != 0; count--) {
        dfile_comma();
    }
}
