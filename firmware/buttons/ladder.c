#include "buttons/ladder.h"

#include "board.h"

/* A bouncing contact stays put for 3 ms at most. The drift is about 0.08 V. */
enum { STILL_MS = 10, MOST_DRIFT = 4 };

static uint8_t standing_at, standing_since;
static bool is_settling;
static bool is_down;
static uint8_t pressed_at;

void debounce_start(void) {
    standing_at = board_ladder_level();
    is_down = standing_at != BOARD_LADDER_OPEN;
}

bool debounce_poll(void) {
    const uint8_t now = (uint8_t)board_millis();
    const uint8_t level = board_ladder_level();
    if (level > standing_at + MOST_DRIFT || level + MOST_DRIFT < standing_at) {
        standing_at = level;
        standing_since = now;
        is_settling = true;
    }
    if (!is_settling || (uint8_t)(now - standing_since) < STILL_MS) {
        return false;
    }
    is_settling = false;
    const bool was_down = is_down;
    is_down = level != BOARD_LADDER_OPEN;
    if (was_down || !is_down) {
        return false;
    }
    pressed_at = level;
    return true;
}

uint8_t ladder_level(void) {
    return pressed_at;
}

uint16_t debounce_down(void) {
    return is_down;
}

bool debounce_settling(void) {
    return is_settling;
}

uint16_t debounce_limit_sleep(uint16_t ms) {
    return ms; /* any change of level ends a sleep */
}
