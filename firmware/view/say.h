/* How a screen speaks: it chooses a layout, and says whole messages from the catalogue. Where each
 * one goes, and in which form, is the business of the catalogue and of this LCD's layout.
 *
 * The numbers are for the message's placeholders, in the order in which its English has them. */
#pragma once

#include "view/flow.h"

/* Screens call the three functions below these. */
void say_message(enum message message);
void say_message_with(enum message message, uint8_t number);
void say_message_with_two(enum message message, uint8_t first, uint8_t second);

/* True for a message that no layout of this LCD has a pane for. The compiler knows which those are,
 * and so leaves out the code that would say them. */
#define NEVER_SHOWN(message) (__builtin_constant_p(message) && (message) == 0)

static INLINED void say(enum message message) {
    if (!NEVER_SHOWN(message)) {
        say_message(message);
    }
}

static INLINED void say_number(enum message message, uint8_t number) {
    if (!NEVER_SHOWN(message)) {
        say_message_with(message, number);
    }
}

static INLINED void say_numbers(enum message message, uint8_t first, uint8_t second) {
    if (!NEVER_SHOWN(message)) {
        say_message_with_two(message, first, second);
    }
}

/* For a message with a {count} of objects, and perhaps a number too. */
void say_count(enum message message, uint16_t count, uint8_t number);

/* For choices.c. The code is that of the legend's {key}. */
void say_legend(enum legend legend, uint8_t key_code);

/* Gives the next legend or message its second number. A legend's first is its key. */
void say_with_number(uint8_t number);

/* These give the next message its name, its row of characters or its list. What they point to must
 * last until it has been said. A name is letters, padded with spaces to that length. */
void say_with_name(const char *name, uint8_t length);
void say_with_codes(const uint8_t *codes, uint8_t count);
void say_with_list(const uint16_t *numbers, uint8_t count);
