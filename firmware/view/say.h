/* How a screen speaks: it chooses a layout, and says whole messages from the catalogue. Where each
 * one goes, and in which form, is the business of the catalogue and of this LCD's layout.
 *
 * The values are for the message's placeholders, in the order in which its English has them. */
#pragma once

#include "view/flow.h"

void say(enum message message);
void say_number(enum message message, uint16_t number);
void say_numbers(enum message message, uint16_t first, uint16_t second);

/* For a message with {name}. A name is up to seven letters, padded with spaces. */
void say_name(enum message message, const char *name, uint16_t first, uint16_t second);

/* For a message with {list}: ZX81 codes, up to a ZX_NEWLINE. */
void say_codes(enum message message, const uint8_t *codes);

/* The same for numbers. Any that one line has no room for follow in further lines. */
void say_list(enum message message, enum message further, const uint16_t *numbers, uint8_t count);

/* The turn on which the latest message shows. */
uint8_t say_latest_turn(void);
