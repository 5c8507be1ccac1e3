/* Works the unit for someone at a keyboard. What they type waits its turn, since each key needs
 * time to go down and come up. */
#pragma once

#include "front/terminal/recording.h"

#define START_UP_TIME (300 * MS)

/* Start it zeroed. */
struct finger {
    struct recording *recording; /* NULL if there is none */
    enum { FINGER_FREE, FINGER_PRESSING, FINGER_LIFTING, FINGER_STARTING_SELF_TEST } doing;
    char queue[256];
    char held[2];
    nanoseconds next_hold; /* 0 for an ordinary press */
    nanoseconds next_move_at, last_moved_at;
};

/* A key of this keypad, or a button's label in lower case; H or L, to hold the next; P or T, to cut
 * the power; N, to note the screen in a recording. The rest are ignored. */
void finger_add(struct finger *finger, const struct unit *unit, char letter);

bool finger_has_work(const struct finger *finger);

/* Runs the unit, and makes the moves that fall due. */
void finger_run(struct finger *finger, struct unit *unit, nanoseconds duration);

/* Makes all the moves that are still waiting, and brings any recording up to date. */
void finger_finish(struct finger *finger, struct unit *unit);
