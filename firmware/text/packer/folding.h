/* From proper spelling, in UTF-8, to the characters that the catalogue itself is written in. */
#pragma once

#include <stddef.h>

/* The longest that a character may become. */
enum { FOLDING_MOST_GROWTH = 4 };

/* `customs` is the language's own, such as "äÄ=AE ß=SS": each character before an = becomes what
 * follows it. They come before the usual folds. Returns the first that is not of that form, or
 * NULL.
 */
const char *folding_check_customs(const char *customs);

/* Placeholders are left as they are. Returns the first character that cannot be folded, or NULL. */
const char *fold(char *folded, const char *text, const char *customs);

/* The bytes of the character that the text starts with. */
size_t folding_character_length(const char *text);
