/* What all of the simulator shares: time, seeded chance, and the first thing that went wrong. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

typedef uint64_t nanoseconds;
#define US    ((nanoseconds)1000)
#define MS    (1000 * US)
#define NEVER UINT64_MAX

/* The host's time, not the unit's. */
nanoseconds wall_clock(void);

/* Ends the program if the host could not give that memory or stream. */
void *must_have(void *resource) __attribute__((returns_nonnull));

/* The same seed gives the same throws on any host. */
struct dice {
    uint64_t state;
};

/* From 0 to limit - 1. */
uint32_t dice_below(struct dice *dice, uint32_t limit);
void dice_fill(struct dice *dice, uint8_t *bytes, size_t count);

struct problem {
    char text[512];
};

static inline bool problem_found(const struct problem *problem) {
    return problem->text[0] != '\0';
}

/* Keeps only the first problem. Returns false, for the caller to pass on. */
bool problem_note(struct problem *problem, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
