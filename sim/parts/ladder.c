#include "parts/ladder.h"

#include <math.h>

const char *const ladder_names[] = {"dfrobot", "clone", "cytron", NULL};

void ladder_init(struct ladder *ladder) {
    *ladder = (struct ladder){.open_mv = LADDER_SUPPLY_MV, .slew_time = 2 * MS};
    ladder->mv = ladder->target_mv = LADDER_SUPPLY_MV;
    ladder_set_make(ladder, LADDER_DFROBOT);
}

void ladder_set_make(struct ladder *ladder, enum ladder_make make) {
    static const unsigned counts[][LADDER_BUTTONS] = {
        [LADDER_DFROBOT] = {145, 329, 505, 0, 741},
        [LADDER_CLONE] = {99, 255, 409, 0, 640},
        [LADDER_CYTRON] = {512, 683, 768, 0, 819},
    };
    for (unsigned button = 0; button < LADDER_BUTTONS; button++) {
        ladder->button_mv[button] = counts[make][button] * LADDER_SUPPLY_MV / 1023.0;
    }
}

void ladder_update(struct ladder *ladder, nanoseconds now, unsigned closed) {
    const double reach =
        LADDER_SUPPLY_MV * (double)(now - ladder->moved_at) / (double)ladder->slew_time;
    ladder->mv = fmax(ladder->mv - reach, fmin(ladder->mv + reach, ladder->target_mv));
    ladder->moved_at = now;
    ladder->target_mv = ladder->open_mv;
    for (unsigned button = 0; closed >> button != 0; button++) {
        if ((closed >> button & 1) != 0) {
            ladder->target_mv = fmin(ladder->target_mv, ladder->button_mv[button]);
        }
    }
}

void ladder_settle(struct ladder *ladder) {
    ladder->mv = ladder->target_mv;
}
