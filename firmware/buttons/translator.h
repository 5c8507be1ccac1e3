/* From buttons to keys, by what the screen last offered through widgets/offers.h.
 *
 * Each of these returns the key for the screen. A button that only moves a pointer, or rolls a
 * number, gives KEY_ANY. That means nothing to a screen, but has it drawn again. */
#pragma once

#include <stdbool.h>

#include "buttons/button.h"
#include "drivers/key.h"

/* For any button but Select. */
enum key translator_press(struct press press);

/* True if Up and Down roll something, and so should repeat. */
bool translator_rolls(void);

/* The last two give KEY_NONE if Select has nothing left to do. */
enum key translator_select_down(void);
enum key translator_select_up(void);
enum key translator_select_held(void);
