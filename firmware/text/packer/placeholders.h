/* The placeholders that a message may have. */
#pragma once

#include <stdint.h>

struct placeholder {
    const char *name; /* with its braces */
    uint8_t code;     /* of packed.h */
    unsigned shortest, longest;
    const char *meaning; /* for a translator */
};

/* The one that the text starts with, or NULL. */
const struct placeholder *placeholder_at(const char *text);
