/* Finds the strings in C sources, and copies the sources with numbers in their place.
 *
 * Strings side by side are one, and VERSION among them is the release's. Those in comments, in
 * lines for the preprocessor and in assertions are left alone. A fault ends the program. */
#pragma once

#include <stddef.h>

enum { MOST_STRINGS = 4096, LONGEST_STRING = 255 };

struct string {
    const char *path;
    size_t start, end; /* in its source */
    unsigned line;
    unsigned number; /* for the caller to fill in */
    char characters[LONGEST_STRING + 1];
};

extern struct string strings[MOST_STRINGS];
extern size_t string_count;

/* Adds to `strings`. */
void sources_read(const char *path);

/* For a source that has been read. The copy has its name, and the same line numbers. */
void sources_copy(const char *path, const char *folder);

_Noreturn void sources_refuse(const struct string *string, const char *reason);
