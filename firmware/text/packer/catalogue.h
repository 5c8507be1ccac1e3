/* Reads the catalogue, a gettext template, and turns each form into the codes of packed.h. */
#pragma once

#include <gettext-po.h>
#include <stdbool.h>
#include <stddef.h>

#include "text/packed.h"

enum { MOST_MESSAGES = 1000, MOST_LINES = 16, MOST_CODES = 255 };

/* The catalogue gives a message up to four forms. A translation may have several for each. */
enum { MOST_ENGLISH_FORMS = 4, MOST_FORMS = 32 };

struct line {
    unsigned shortest, longest; /* by what its placeholders are filled with */
    bool starts_turn;
};

struct form {
    const char *text;
    po_message_t source;           /* the catalogue's entry that it is, or that it translates */
    uint8_t codes[MOST_CODES + 1]; /* the packing adds a break */
    size_t length;
    struct line lines[MOST_LINES];
    size_t line_count;
    bool is_singular; /* shown only for a count of 1 */
    bool is_carried;  /* by this LCD's image */
};

struct entry {
    char name[40];
    const char *comments;
    enum slot slot;
    struct form forms[MOST_FORMS];
    size_t form_count;
    const char *values[2]; /* the placeholders that its two numbers fill */
};

struct catalogue {
    po_file_t file;
    struct entry entries[MOST_MESSAGES];
    size_t count;
    /* Where a fault would be: a file, and a line of it or else 0. */
    const char *path;
    size_t line;
    unsigned faults;
};

/* Each fault is printed and counted, so that one build shows them all. */
void catalogue_read(struct catalogue *catalogue, const char *path);

__attribute__((format(printf, 3, 4))) void
catalogue_fault(struct catalogue *catalogue, const char *name, const char *format, ...);

const char *catalogue_slot_name(enum slot slot);

/* Any gettext file. These two end the program if they fail. */
po_file_t catalogue_open(const char *path);
void catalogue_print(po_file_t file);
