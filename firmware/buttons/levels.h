/* Which button gives which level on the ladder. Shields differ, so the levels are learnt. */
#pragma once

#include <stdbool.h>

#include "buttons/button.h"

/* The first of `count` levels that is too near this one to be told from it, or NO_BUTTON. */
enum button levels_find_alike(const uint8_t *levels, uint8_t count, uint8_t level);

/* False until they have been learnt. It is safe to ask this of any bytes at all. */
bool levels_are_usable(const uint8_t levels[BUTTON_COUNT]);

/* NO_BUTTON for a level that is nearer to an open ladder than any button's could be. */
enum button levels_button_at(const uint8_t levels[BUTTON_COUNT], uint8_t level);
