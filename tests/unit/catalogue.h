/* The forms of the catalogue or of a language, read as text, and how they look on the LCD. */
#pragma once

#include <stddef.h>

#include "view/slot.h"

enum { FORM_MOST_LINES = 16, FORM_LINE = 64 };

struct form {
    enum slot slot;
    unsigned line_count;
    unsigned turn_count;
    /* In host_lcd()'s characters, without the blanks at their ends. Placeholders are as written. */
    char lines[FORM_MOST_LINES][FORM_LINE];
    unsigned turn_of_line[FORM_MOST_LINES];
};

/* NULL after the last. */
const struct form *catalogue_form(size_t index);

/* How many characters at the start of the text are that line of a form, or 0 if it is not there.
 * The text is from host_look(). */
size_t catalogue_match(const char *line, const char *text);
