#include "text/packer/encoding.h"

#include <string.h>

#include "game/sizes.h"
#include "zx81/charset.h"

static const struct placeholder {
    const char *name;
    uint8_t code;
    unsigned shortest, longest;
} placeholders[] = {
    {"{row}", PACKED_NUMBER, 1, 1},
    {"{digit}", PACKED_NUMBER, 1, 1},
    {"{other_digit}", PACKED_NUMBER, 1, 1},
    {"{divisor}", PACKED_NUMBER, 1, 2},
    {"{score}", PACKED_NUMBER, 1, 3},
    {"{other_score}", PACKED_NUMBER, 1, 3},
    {"{pin}", PACKED_NUMBER, 1, 2}, /* these two follow a D: see text.c */
    {"{other_pin}", PACKED_NUMBER, 1, 2},
    {"{taken}", PACKED_COUNT, 1, 1}, /* in a game with a limit */
    {"{count}", PACKED_COUNT, 1, 4},
    {"{size}", PACKED_COUNT, 1, TEXT_LONGEST_NUMBER},
    {"{wins}", PACKED_COLUMN, TEXT_COLUMN_WIDTH, TEXT_COLUMN_WIDTH},
    {"{losses}", PACKED_COLUMN, TEXT_COLUMN_WIDTH, TEXT_COLUMN_WIDTH},
    {"{key}", PACKED_CHARACTER, 1, 1},
    {"{mark}", PACKED_CHARACTER, 1, 1},
    {"{high}", PACKED_CHARACTER, 1, 1},
    {"{low}", PACKED_CHARACTER, 1, 1},
    {"{left}", PACKED_CHARACTER, 1, 1},
    {"{right}", PACKED_CHARACTER, 1, 1},
    {"{cursor}", PACKED_CHARACTER, 1, 1},
    {"{name}", PACKED_NAME, 0, NAME_LENGTH},
    {"{short_name}", PACKED_NAME, 1, 3},
    {"{padded_name}", PACKED_PADDED_NAME, NAME_LENGTH, NAME_LENGTH},
    {"{list}", PACKED_LIST, 1, TEXT_LONGEST_LIST},
    {"{typed}", PACKED_LIST, 0, TEXT_LONGEST_NUMBER}, /* one number, or none yet */
    {"{long_typed}", PACKED_LIST, 4, TEXT_LONGEST_NUMBER},
    {"{few}", PACKED_LIST, 1, 7},
    {"{keys}", PACKED_CODES, 1, 16},
    {"{objects}", PACKED_CODES, 1, 7},
    {"{marks}", PACKED_CODES, STAGE_COUNT, STAGE_COUNT},
    {"{bits}", PACKED_CODES, 5, 7}, /* longer ones have a wider layout, with as much to spare */
};

/* Shapes that are not on a typewriter. */
static const struct shape {
    const char *text;
    uint8_t zx_code;
} shapes[] = {{"_", ZX_CURSOR},     {"▞", ZX_RISING},     {"▚", ZX_FALLING},    {"█", ZX_BLOCK},
              {"①", ZX_GROUP_OF_1}, {"②", ZX_GROUP_OF_2}, {"④", ZX_GROUP_OF_4}, {"↕", ZX_ROLLS}};

#define END_OF(table) ((table) + sizeof(table) / sizeof((table)[0]))

struct encoder {
    struct catalogue *catalogue;
    struct entry *entry;
    struct form *form;
    const char *rest;
    bool failed;
};

static void fail(struct encoder *encoder, const char *reason) {
    catalogue_fault(encoder->catalogue, encoder->entry->name, "%s, at \"%.12s\"", reason,
                    encoder->rest);
    encoder->failed = true;
}

static bool take(struct encoder *encoder, const char *text) {
    const bool is_next = strncmp(encoder->rest, text, strlen(text)) == 0;
    encoder->rest += is_next ? strlen(text) : 0;
    return is_next;
}

static void put(struct encoder *encoder, uint8_t code, unsigned shortest, unsigned longest) {
    struct form *form = encoder->form;
    struct line *line = &form->lines[form->line_count - 1];
    line->shortest += shortest;
    line->longest += longest;
    if (form->length == MOST_CODES) {
        fail(encoder, "the form is too long");
    } else {
        form->codes[form->length++] = code;
    }
}

static void put_character(struct encoder *encoder, uint8_t zx_code) {
    put(encoder, zx_code % ZX_INVERSE, 1, 1);
    if (zx_code >= ZX_INVERSE) {
        put(encoder, PACKED_INVERSE, 0, 0);
    }
}

static void put_break(struct encoder *encoder, uint8_t code) {
    struct form *form = encoder->form;
    put(encoder, code, 0, 0);
    if (form->line_count == MOST_LINES) {
        fail(encoder, "the form has too many lines");
    } else {
        form->lines[form->line_count++].starts_turn = code == PACKED_TURN;
    }
}

/* The first form settles which value fills which placeholder, and the others must agree. */
static void put_placeholder(struct encoder *encoder, const struct placeholder *placeholder) {
    const char **values = encoder->entry->values;
    uint8_t index = 0;
    if (placeholder->code < PACKED_COUNT) {
        while (index < 2 && values[index] != NULL && values[index] != placeholder->name) {
            index++;
        }
        if (index == 2 || (values[index] == NULL && encoder->entry->form_count > 1)) {
            fail(encoder, "a message has two numbers at most, and its first form has them all");
            return;
        }
        values[index] = placeholder->name;
    }
    put(encoder, (uint8_t)(placeholder->code + index), placeholder->shortest, placeholder->longest);
}

static void encode_next(struct encoder *encoder) {
    if (take(encoder, "\n")) {
        put_break(encoder, take(encoder, "\n") ? PACKED_TURN : PACKED_LINE);
        return;
    }
    if (take(encoder, "{version}")) {
        for (const char *character = VERSION; *character != '\0'; character++) {
            put_character(encoder, charset_from_ascii(*character));
        }
        return;
    }
    if (take(encoder, "{inverse_row}")) {
        put_placeholder(encoder, &placeholders[0]);
        put(encoder, PACKED_INVERSE, 0, 0);
        return;
    }
    for (const struct placeholder *known = placeholders; known != END_OF(placeholders); known++) {
        if (take(encoder, known->name)) {
            if (strstr(known->name, "pin}") != NULL) {
                put_character(encoder, ZX_LETTER('D'));
            }
            put_placeholder(encoder, known);
            return;
        }
    }
    for (const struct shape *shape = shapes; shape != END_OF(shapes); shape++) {
        if (take(encoder, shape->text)) {
            put_character(encoder, shape->zx_code);
            return;
        }
    }
    const uint8_t zx_code = charset_from_ascii(*encoder->rest);
    if (zx_code == ZX_NEWLINE) {
        fail(encoder, *encoder->rest == '{' ? "there is no such placeholder"
                                            : "the ZX81 lacks this character");
    } else {
        put_character(encoder, zx_code);
        encoder->rest++;
    }
}

void encode_form(struct catalogue *catalogue, struct entry *entry, const char *text) {
    struct form *form = &entry->forms[entry->form_count++];
    struct encoder encoder = {catalogue, entry, form, text, false};
    *form = (struct form){.text = text, .line_count = 1};
    while (*encoder.rest != '\0' && !encoder.failed) {
        encode_next(&encoder);
    }
    for (size_t i = 0; i < form->line_count && !encoder.failed; i++) {
        if (form->lines[i].longest > TEXT_LONGEST_LINE) {
            catalogue_fault(catalogue, entry->name, "\"%s\" has a line that can be over %u wide",
                            text, (unsigned)TEXT_LONGEST_LINE);
        }
    }
}
