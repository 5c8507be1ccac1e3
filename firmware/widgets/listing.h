/* What NIM 2K's listing prints in lines 0 to 21 of the display file, besides its board. The bytes
 * must be the ROM's, so its commas and trailing spaces are kept. */
#pragma once

#include "view/say.h"

/* The banner and credit, which stay above the questions for the names. */
void listing_print_title(void);

/* Line 17 or 21, as the message's slot has it. A name there fills seven columns. Each pads the line
 * to the length that the listing leaves it with. */
void listing_print_turn(enum message message, const char *name, uint8_t length);
void listing_print_prompt(enum message message, bool inverse);
void listing_print_who_starts(const char *name);
