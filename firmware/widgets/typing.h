/* Numbers that are typed a digit at a time. */
#pragma once

#include "game/position.h"

/* A number that is already too large for any row takes no more digits, so it never overflows. */
static inline uint16_t typing_append_digit(uint16_t typed, uint8_t digit) {
    return typed > MAX_ROW_SIZE ? typed : (uint16_t)(typed * 10U + digit);
}
