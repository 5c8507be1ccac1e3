/* The shield's image in a simulated unit, for its test and the bench. */
#pragma once

#include "support/rig.h"

#define SHIELD_SELECT_HOLD (900 * MS)

/* From a contact's first move to the last dot that changes. */
struct shield_latencies {
    nanoseconds worst, total;
    unsigned count;
};

/* Answers the first power-up's request for each button, which leads to the menu. */
void shield_rig_teach(struct unit *unit);

/* A new unit at the menu, with that maker's voltages learnt. */
struct unit *shield_rig_start(enum ladder_make make, uint32_t seed);

/* From the menu, presses its way through a lesson, the settings, a custom game's questions and a
 * move, and adds the time of each press. It is a problem if one shows nothing. */
void shield_rig_time_tour(struct unit *unit, struct shield_latencies *latencies);
