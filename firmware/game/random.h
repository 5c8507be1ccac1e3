/* Chance: a small generator, stirred by the times at which things happen. */
#pragma once

#include <stdint.h>

/* For tests. A unit starts from 0, and its keys stir that. */
void random_seed(uint16_t seed);

void random_stir(uint16_t noise);

/* From 0 to limit - 1. */
uint16_t random_below(uint16_t limit);
