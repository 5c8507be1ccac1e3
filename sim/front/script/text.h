/* A script's TEXT, and how it is compared with the LCD's rows.
 *
 * Letter case does not count. @ is an object, and {1} to {7} are the cells of dots. Unless the text
 * is `exact`, any run of spaces is as one, and those at the ends are as none. */
#pragma once

#include <stdio.h>

#include "parts/glass.h"

enum { TEXT_LONGEST = 250, TEXT_MATCHES = -1 };

bool text_is_within(const char *text, bool exact, const char *row);

/* The first cell of the row, from 0, that keeps the text from being the whole of it; or
 * TEXT_MATCHES. It is the one past the end if the text is too long. */
int text_first_difference(const char *text, bool exact, const char *row);

/* False, with the reason, if no row of such an LCD could ever hold the text. */
bool text_could_show(const char *text, bool exact, enum glass_size size, struct problem *reason);

/* Prints a row as exact TEXT, in its quotes. */
void text_print_row(const char *row, FILE *out);
