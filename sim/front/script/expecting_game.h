/* The commands that expect a board or a turn, in whatever words and on whichever LCD. */
#pragma once

#include "front/script/step.h"

extern const struct command expecting_game_commands[];
