#include "base/base.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

nanoseconds wall_clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (nanoseconds)now.tv_sec * 1000 * MS + (nanoseconds)now.tv_nsec;
}

void *must_have(void *resource) {
    if (resource == NULL) {
        perror("nimsim");
        exit(2);
    }
    return resource;
}

/* SplitMix64. */
uint32_t dice_below(struct dice *dice, uint32_t limit) {
    uint64_t x = dice->state += 0x9E3779B97F4A7C15U;
    x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9U;
    x = (x ^ x >> 27) * 0x94D049BB133111EBU;
    return (uint32_t)((x ^ x >> 31) % limit);
}

void dice_fill(struct dice *dice, uint8_t *bytes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        bytes[i] = (uint8_t)dice_below(dice, 256);
    }
}

bool problem_note(struct problem *problem, const char *format, ...) {
    if (!problem_found(problem)) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(problem->text, sizeof problem->text, format, arguments);
        va_end(arguments);
    }
    return false;
}
