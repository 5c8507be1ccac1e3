/* The placeholders that a message may have. */
#pragma once

#include <stdint.h>

struct placeholder {
    const char *name; /* with its braces */
    uint8_t code;     /* of packed.h */
    unsigned shortest, longest;
    const char *meaning; /* for a translator */
};

/* {bits} can be this wide, though only in a layout that has the room for it. */
enum { WIDEST_BITS = 13 };

/* The one that the text starts with, or NULL. */
const struct placeholder *placeholder_at(const char *text);
