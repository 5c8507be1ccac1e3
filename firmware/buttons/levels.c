#include "buttons/levels.h"

#include "board.h"

/* About 0.12 V. The closest pair on any shield that we know of is twice as far apart. */
enum { LEAST_GAP = 6 };

NOT_INLINED enum button levels_find_alike(const uint8_t *levels, uint8_t count, uint8_t level) {
    for (uint8_t button = 0; button < count; button++) {
        if (level < levels[button] + LEAST_GAP && levels[button] < level + LEAST_GAP) {
            return (enum button)button;
        }
    }
    return NO_BUTTON;
}

bool levels_are_usable(const uint8_t levels[BUTTON_COUNT]) {
    for (uint8_t button = 0; button < BUTTON_COUNT; button++) {
        if (levels[button] == BOARD_LADDER_OPEN ||
            levels_find_alike(levels, button, levels[button]) != NO_BUTTON) {
            return false;
        }
    }
    return true;
}

/* A worn contact reads high, never low. So a button has two thirds of the gap above its level, and
 * only one third of the gap below. */
static uint16_t distance(uint8_t level, uint8_t learnt) {
    return level >= learnt ? (uint16_t)(level - learnt) : (uint16_t)(2 * (learnt - level));
}

enum button levels_button_at(const uint8_t levels[BUTTON_COUNT], uint8_t level) {
    enum button nearest = NO_BUTTON;
    uint16_t least = distance(level, BOARD_LADDER_OPEN);
    for (uint8_t button = 0; button < BUTTON_COUNT; button++) {
        if (distance(level, levels[button]) < least) {
            least = distance(level, levels[button]);
            nearest = (enum button)button;
        }
    }
    return nearest;
}
