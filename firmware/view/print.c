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

static bool are_blank(const uint8_t *cell, uint8_t count) {
    for (; count != 0; count--) {
        if (*cell++ != ZX_SPACE) {
            return false;
        }
    }
    return true;
}

/* The next cells of the field. NULL if it has not so many, or they are not all blank. */
static uint8_t *claim(uint8_t count) {
    if (count <= room) {
        room = (uint8_t)(room - count);
        uint8_t *first = dfile_claim(count);
        if (first != NULL && are_blank(first, count)) {
            return first;
        }
    }
    dfile_refuse();
    return NULL;
}

void print_run(uint8_t zx_code, uint8_t count) {
    for (uint8_t *cell = claim(count); cell != NULL && count != 0; count--) {
        *cell++ = zx_code;
    }
}

void print_code(uint8_t zx_code) {
    print_run(zx_code, 1);
}

void print_with(text_t text, uint8_t number) {
    struct text_reader reader;
    text_open(&reader, text);
    for (;;) {
        const enum text_break after = text_read(&reader);
        uint8_t *cell = claim(reader.length);
        if (cell == NULL || after == TEXT_FAULT) {
            dfile_refuse();
            return;
        }
        const uint8_t *code = reader.run;
        for (uint8_t left = reader.length; left != 0; left--) {
            *cell++ = *code++;
        }
        if (after == TEXT_END) {
            return;
        }
        if (after == TEXT_NUMBER) {
            print_number(number);
        } else {
            print_open((enum field)(open_field + 1));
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
    uint8_t count = 1;
    for (uint16_t rest = number; rest >= 10; rest /= 10) {
        count++;
    }
    uint8_t *first = claim(count);
    if (first != NULL) {
        for (uint8_t *cell = first + count; number >= 10; number /= 10) {
            *--cell = (uint8_t)(ZX_0 + number % 10);
        }
        *first = (uint8_t)(ZX_0 + number);
    }
}

void print_digit(uint8_t digit) {
    print_code((uint8_t)(ZX_0 + digit));
}

void print_clear(enum field field) {
    const struct span text = field_read(field);
    memset(text.codes, ZX_SPACE, text.length);
}

NOT_INLINED uint8_t print_length(text_t text) {
    struct text_reader reader;
    text_open(&reader, text);
    (void)text_read(&reader);
    return reader.length;
}

NOT_INLINED void print_commas(uint8_t count) {
    for (; count != 0; count--) {
        dfile_comma();
    }
}
