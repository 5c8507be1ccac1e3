#include "text/packer/language.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "text/packer/folding.h"

static void refuse(const char *path, const char *reason) {
    fprintf(stderr, "%s: %s\n", path, reason);
    exit(EXIT_FAILURE);
}

static FILE *open_text(const char *path) {
    FILE *file = fopen(path, "r");
    if (file == NULL) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    return file;
}

/* gettext calls one a syntax error, which would not tell a translator what to do. */
static void refuse_byte_order_mark(const char *path) {
    FILE *file = open_text(path);
    const int first = fgetc(file);
    fclose(file);
    if (first == 0xEF || first == 0xFF || first == 0xFE) {
        refuse(path, "it starts with a byte-order mark: save it as UTF-8 without one");
    }
}

static const char *header_field(const struct language *language, const char *name) {
    const char *header = po_file_domain_header(language->file, NULL);
    const char *value = header != NULL ? po_header_field(header, name) : NULL;
    return value != NULL ? value + strspn(value, " ") : "";
}

void language_read(struct language *language, const char *path) {
    refuse_byte_order_mark(path);
    *language = (struct language){path, catalogue_open(path), ""};
    const char *charset = strchr(header_field(language, "Content-Type"), '=');
    if (charset == NULL || strcasecmp(charset, "=UTF-8") != 0) {
        refuse(path, "its header should say charset=UTF-8: save it as UTF-8, with LF or CR LF");
    }
    language->customs = header_field(language, "X-Fold");
    const char *custom = folding_check_customs(language->customs);
    if (custom != NULL) {
        fprintf(stderr, "%s: X-Fold has \"%.*s\", but each of its folds should be like äÄ=AE\n",
                path, (int)strcspn(custom, " "), custom);
        exit(EXIT_FAILURE);
    }
}

po_message_t language_find(const struct language *language, po_message_t source) {
    po_message_iterator_t iterator = po_message_iterator(language->file, NULL);
    po_message_t message = NULL;
    while ((message = po_next_message(iterator)) != NULL) {
        const char *context = po_message_msgctxt(message);
        if (context != NULL && strcmp(context, po_message_msgctxt(source)) == 0 &&
            strcmp(po_message_msgid(message), po_message_msgid(source)) == 0 &&
            !po_message_is_obsolete(message)) {
            break;
        }
    }
    po_message_iterator_free(iterator);
    return message;
}

/* The library keeps its line numbers to itself. */
size_t language_line_of(const struct language *language, po_message_t source) {
    FILE *file = open_text(language->path);
    char *text = NULL;
    size_t capacity = 0;
    size_t found = 0;
    bool in_entry = false;
    for (size_t line = 1; found == 0 && getline(&text, &capacity, file) > 0; line++) {
        char word[64];
        if (sscanf(text, " msgctxt \"%63[^\"]", word) == 1) {
            in_entry = strcmp(word, po_message_msgctxt(source)) == 0;
        } else if (in_entry && sscanf(text, " %6s", word) == 1 && strcmp(word, "msgstr") == 0) {
            found = line;
        }
    }
    free(text);
    fclose(file);
    return found;
}
