/* Turns the ladder's level into presses. It takes the place of drivers/debounce.c, and has the
 * parts of debounce.h that the app uses, with the whole ladder as one contact.
 *
 * On its way to or from a button's level the voltage passes through those of others. So a level
 * counts only once it has stood still, and after a press nothing counts until the ladder has stood
 * open. */
#pragma once

#include "drivers/debounce.h"

/* The level of the latest press. */
uint8_t ladder_level(void);
