/* The worst that the two promises about saving are put through. Each trial takes a unit that has
 * not been powered, and returns the longest that a change went unsaved. */
#pragma once

#include "support/rig.h"

/* Moves: at ten keys a second through a long game, so that many meet a snapshot; during repairs of
 * the LCD; with the machine replying; and at five keys a second, straight after each other change.
 */
nanoseconds save_trial_of_moves(struct unit *unit);

/* Every kind of change, a key every `period`, from a start at which every byte must be written. */
nanoseconds save_trial_of_haste(struct unit *unit, nanoseconds period);
