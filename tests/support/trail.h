/* The latest of what a test has done to a keypad, to be printed as a script's commands. */
#pragma once

#include <stdio.h>

#include "base/base.h"

enum { TRAIL_LENGTH = 256 };

/* A time for which the same contacts were closed; or a power cycle. */
struct spell {
    uint32_t ms;
    uint16_t contacts;
    bool is_power_cycle;
};

/* A count of 0 empties it. */
struct trail {
    struct spell spells[TRAIL_LENGTH]; /* a ring */
    size_t count;
};

void trail_add(struct trail *trail, uint16_t contacts, uint32_t ms);
void trail_add_power_cycle(struct trail *trail);

/* `keys` has the label of each contact's bit. Every line begins with the margin. */
void trail_print(const struct trail *trail, const char *keys, const char *margin, FILE *out);
