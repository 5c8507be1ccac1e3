/* From contacts to keys, by the saved wiring. Held for a second, # goes on to be A, 0 to be B and *
 * to be D; and D, after two more, to be KEY_OFF.
 *
 * A key acts as it goes down, except that on a 4 x 3 those three wait to be let go: there holding
 * is the only way to the letters, so it must not cost the short press.
 *
 * With five buttons, buttons/keys.c gives the keys instead. */
#pragma once

#include <stdbool.h>

#include "board.h"
#include "drivers/key.h"

/* What the saved wiring needs of board_keypad_use_three_rows(). */
bool keys_have_three_rows(void);

/* False if they must be learnt before any can be used. A keypad starts with a straight wiring. */
#if BOARD_HAS_BUTTONS
bool keys_are_known(void);
#else
#define keys_are_known() true
#endif

/* Scans the keypad. Returns the key that acts now, or KEY_NONE. */
enum key keys_poll(void);

/* The key that is held to get this letter, or KEY_NONE. */
enum key keys_held_for(enum key letter);

/* True if the latest key came from holding another. */
bool keys_latest_was_held(void);

/* The key that is down has done all that it may: holding it does nothing more. */
void keys_end_hold(void);
