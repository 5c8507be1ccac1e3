/* The chip's time, which goes on while its clock is stopped, and the moments that it waits for. */
#pragma once

#include "chip/state.h"

nanoseconds chip_now(const struct chip *chip);

/* The first cycle that is not before that time, if the clock runs on. Going by this, and never by
 * a span of time, a run is the same however it is cut into pieces. */
uint64_t chip_cycle_at(const struct chip *chip, nanoseconds when);

/* Replaces that alarm's earlier time. NEVER cancels it. */
void chip_set_alarm(struct chip *chip, enum alarm alarm, nanoseconds when);
