/* How a screen speaks: it chooses a layout, and says whole messages from the catalogue. Where each
 * one goes, and in which form, is the business of the catalogue and of this LCD's layout.
 *
 * The numbers are for the message's placeholders, in the order in which its English has them. */
#pragma once

#include "view/flow.h"

void say(enum message message);
void say_number(enum message message, uint16_t number);
void say_numbers(enum message message, uint16_t first, uint16_t second);

/* These give the next message its {name} or its {list}. What they point to must last until then. A
 * name is up to seven letters, and the spaces that pad it are left out. */
void say_with_name(const char *name);
void say_with_letters(const char *letters, uint8_t count);
void say_with_list(const uint16_t *numbers, uint8_t count);
