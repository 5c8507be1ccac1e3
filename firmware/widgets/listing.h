/* What NIM 2K's listing prints in lines 0 to 21 of the display file, besides its board. The bytes
 * must be the ROM's, so the spaces that its commas and names leave are kept. */
#pragma once

#include "view/say.h"

/* The banner and credit, which stay above the questions for the names. */
void listing_print_title(void);

/* Line 17, padded to the length that the listing leaves it with. */
void listing_print_turn(enum message message, uint8_t length);

/* Line 21. */
void listing_print_prompt(enum message message);

/* The same, in inverse. */
void listing_print_refusal(enum message message);
