/* Numbers that are typed a digit at a time. */
#pragma once

#include <stdint.h>

/* A number that is already too large for any row takes no more digits, so it never overflows. */
uint16_t typing_append_digit(uint16_t typed, uint8_t digit);
