#include "text/packer/encoding.h"

#include <string.h>

#include "text/packer/placeholders.h"
#include "zx81/charset.h"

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
        put_placeholder(encoder, placeholder_at("{row}"));
        put(encoder, PACKED_INVERSE, 0, 0);
        return;
    }
    const struct placeholder *placeholder = placeholder_at(encoder->rest);
    if (placeholder != NULL) {
        encoder->rest += strlen(placeholder->name);
        put_placeholder(encoder, placeholder);
        return;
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

size_t encoding_shape_at(const char *text) {
    for (const struct shape *shape = shapes; shape != END_OF(shapes); shape++) {
        if (strncmp(text, shape->text, strlen(shape->text)) == 0) {
            return strlen(shape->text);
        }
    }
    return 0;
}

void encode_form(struct catalogue *catalogue, struct entry *entry, const char *text,
                 po_message_t source) {
    struct form *form = &entry->forms[entry->form_count++];
    struct encoder encoder = {catalogue, entry, form, text, false};
    const bool is_singular = take(&encoder, SINGULAR_MARK);
    *form = (struct form){encoder.rest, source, .line_count = 1, .is_singular = is_singular};
    if (is_singular && !TRANSLATED) {
        fail(&encoder, "only a translation may have a singular form");
    }
    while (*encoder.rest != '\0' && !encoder.failed) {
        encode_next(&encoder);
    }
    if (is_singular && !encoder.failed) {
        put(&encoder, PACKED_SINGULAR, 0, 0);
    }
}

bool encoding_check_lines(struct catalogue *catalogue, const char *name, const struct form *form) {
    unsigned most = TEXT_LONGEST_LINE - (form->is_singular ? 1U : 0U);
    if (strstr(form->text, "{bits}") != NULL) {
        most -= WIDEST_BITS - placeholder_at("{bits}")->longest;
    }
    for (size_t i = 0; i < form->line_count; i++) {
        if (form->lines[i].longest > most) {
            catalogue_fault(catalogue, name, "\"%s\" has a line that can be over %u wide",
                            form->text, most);
            return false;
        }
    }
    return true;
}
