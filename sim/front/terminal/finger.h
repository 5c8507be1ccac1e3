/* Works the unit for someone at a keyboard. What they type waits its turn, since each key needs
 * time to go down and come up. */
#pragma once

#include "assembly/unit.h"

#define START_UP_TIME (300 * MS)

/* Start it zeroed. */
struct finger {
    char queue[256];
    char held[2];
    nanoseconds next_hold; /* 0 for an ordinary press */
    nanoseconds next_move_at, last_moved_at;
};

/* A key of this keypad; H or L, to hold the next; P or T, to cut the power. The rest are ignored.
 */
void finger_add(struct finger *finger, const struct unit *unit, char letter);

bool finger_has_work(const struct finger *finger);

/* Runs the unit, and makes the moves that fall due. */
void finger_run(struct finger *finger, struct unit *unit, nanoseconds duration);
