/* A language's .po file. */
#pragma once

#include "text/packer/catalogue.h"

struct language {
    const char *path;
    po_file_t file;
    const char *customs; /* for folding.h, from the header's X-Fold */
};

/* Ends the program, and says why, if the file cannot be used. */
void language_read(struct language *language, const char *path);

/* Its entry for one of the catalogue's, or NULL. One for an older wording does not count. */
po_message_t language_find(const struct language *language, po_message_t source);

/* The line where that entry's msgstr starts, or 0 if it cannot be found. */
size_t language_line_of(const struct language *language, po_message_t source);
