/* The LCD keypad shield's ladder of resistors. Each button pulls one pin down to a level of its
 * own, and of several the lowest wins. The voltage takes time to move, and so passes through the
 * others. */
#pragma once

#include "base/base.h"

enum { LADDER_BUTTONS = 5, LADDER_SUPPLY_MV = 5000 };

enum ladder_make { LADDER_DFROBOT, LADDER_CLONE, LADDER_CYTRON };

/* By make, and ended by NULL. */
extern const char *const ladder_names[];

struct ladder {
    double button_mv[LADDER_BUTTONS]; /* up, down, left, right, select */
    double open_mv;                   /* with no button down */
    nanoseconds slew_time;            /* from one end of the supply to the other */

    double mv, target_mv;
    nanoseconds moved_at;
};

void ladder_init(struct ladder *ladder);
void ladder_set_make(struct ladder *ladder, enum ladder_make make);

/* Brings `mv` up to now. From now on these contacts are closed, a bit for each button. */
void ladder_update(struct ladder *ladder, nanoseconds now, unsigned closed);

/* Ends any movement at once. */
void ladder_settle(struct ladder *ladder);
