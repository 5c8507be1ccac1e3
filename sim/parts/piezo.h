/* Listens to a pin, and hears a run of equal periods as a tone. */
#pragma once

#include "base/base.h"

struct tone {
    nanoseconds start, length;
    unsigned hz;
};

enum { TONES_KEPT = 64 };

struct piezo {
    bool high;
    nanoseconds run_start, last_rise, period;
    unsigned periods;

    /* Tone number n is at n % TONES_KEPT. */
    struct tone tones[TONES_KEPT];
    uint64_t tone_count;
    nanoseconds sounding_time;
    void (*on_tone)(const struct tone *tone); /* may be NULL */
};

/* Call with the same level, too, to end a tone that has stopped. */
void piezo_set_level(struct piezo *piezo, nanoseconds now, bool high);

/* True if a tone within 2% of this pitch has ended since there were `since` of them. */
bool piezo_heard(const struct piezo *piezo, uint64_t since, unsigned hz);
