#include "text/packer/catalogue.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "text/packer/encoding.h"

void catalogue_fault(struct catalogue *catalogue, const char *name, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs(catalogue->path, stderr);
    if (catalogue->line != 0) {
        fprintf(stderr, ":%zu", catalogue->line);
    }
    fprintf(stderr, ": %s: ", name);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    catalogue->faults++;
}

#define SLOT_NAME(name) #name,

const char *catalogue_slot_name(enum slot slot) {
    static const char *const names[] = {"NONE", EACH_SLOT(SLOT_NAME)};
    return names[slot];
}

static enum slot slot_in(const char *comments) {
    char name[32] = "";
    const char *found = strstr(comments, "slot:");
    if (found != NULL && sscanf(found, "slot: %31s", name) == 1) {
        for (enum slot slot = SLOT_NONE; slot < SLOT_COUNT; slot++) {
            if (strcasecmp(name, catalogue_slot_name(slot)) == 0) {
                return slot;
            }
        }
    }
    return SLOT_NONE;
}

/* The library reports what it cannot read through these two. */
static void report(int severity, po_message_t message, const char *path, size_t line, size_t column,
                   int is_multiline, const char *text) {
    (void)message, (void)column, (void)is_multiline;
    if (severity != PO_SEVERITY_WARNING) {
        fprintf(stderr, "%s:%zu: %s\n", path != NULL ? path : "catalogue", line, text);
        exit(EXIT_FAILURE);
    }
}

static void report_two(int severity, po_message_t message, const char *path, size_t line,
                       size_t column, int is_multiline, const char *text, po_message_t other,
                       const char *other_path, size_t other_line, size_t other_column,
                       int other_is_multiline, const char *other_text) {
    (void)other, (void)other_path, (void)other_line, (void)other_column, (void)other_is_multiline;
    (void)other_text;
    report(severity, message, path, line, column, is_multiline, text);
}

static const struct po_xerror_handler handler = {report, report_two};

po_file_t catalogue_open(const char *path) {
    po_file_t file = po_file_read(path, &handler); /* its strings are kept to the end */
    if (file == NULL) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    return file;
}

void catalogue_print(po_file_t file) {
    (void)po_file_write(file, "-", &handler);
}

static struct entry *find(struct catalogue *catalogue, const char *name) {
    for (size_t i = 0; i < catalogue->count; i++) {
        if (strcmp(catalogue->entries[i].name, name) == 0) {
            return &catalogue->entries[i];
        }
    }
    return NULL;
}

/* Returns the message that a context such as "NAME" or "NAME brief" belongs to, or NULL. */
static struct entry *entry_for(struct catalogue *catalogue, po_message_t message) {
    static const char *const suffixes[MOST_ENGLISH_FORMS] = {"", " brief", " briefer", " briefest"};
    const char *context = po_message_msgctxt(message) != NULL ? po_message_msgctxt(message) : "";
    const size_t name_length = strspn(context, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");
    struct entry fresh = {.comments = po_message_extracted_comments(message)};
    snprintf(fresh.name, sizeof fresh.name, "%.*s", (int)name_length, context);
    fresh.slot = slot_in(fresh.comments);
    struct entry *entry = find(catalogue, fresh.name);
    const size_t forms = entry != NULL ? entry->form_count : 0;
    if (name_length == 0 || forms == MOST_ENGLISH_FORMS ||
        strcmp(context + name_length, suffixes[forms]) != 0) {
        catalogue_fault(
            catalogue, po_message_msgid(message),
            "its context should be a new NAME, or NAME brief, briefer or briefest in turn");
    } else if (entry != NULL) {
        return entry;
    } else if (fresh.slot == SLOT_NONE) {
        catalogue_fault(catalogue, fresh.name, "it needs a comment that names a slot of slot.h");
    } else if (catalogue->count == MOST_MESSAGES) {
        catalogue_fault(catalogue, fresh.name, "there are more messages than MOST_MESSAGES");
    } else {
        catalogue->entries[catalogue->count] = fresh;
        return &catalogue->entries[catalogue->count++];
    }
    return NULL;
}

void catalogue_read(struct catalogue *catalogue, const char *path) {
    catalogue->path = path;
    catalogue->file = catalogue_open(path);
    po_message_iterator_t iterator = po_message_iterator(catalogue->file, NULL);
    for (po_message_t message; (message = po_next_message(iterator)) != NULL;) {
        const bool is_header = po_message_msgid(message)[0] == '\0';
        struct entry *entry =
            is_header || po_message_is_obsolete(message) ? NULL : entry_for(catalogue, message);
        if (entry != NULL) {
            encode_form(catalogue, entry, po_message_msgid(message), message);
        }
    }
    po_message_iterator_free(iterator);
    if (catalogue->count == 0) {
        catalogue_fault(catalogue, "the catalogue", "it has no messages (do its lines end in LF?)");
    }
}
