/* Turns one line of a script into a step, and checks it against the unit that it will meet. */
#pragma once

#include "front/script/step.h"

/* `line` has no spaces at its ends, and is cut up. `kind` follows the script's changes of keypad.
 */
bool parser_read_step(char *line, struct unit_kind *kind, struct step *step,
                      struct problem *problem);

/* True if the step's doubt should be told at once. If not, a mistake would fail the step, and the
 * doubt can wait for that. */
bool parser_doubt_is_urgent(const struct step *step);
