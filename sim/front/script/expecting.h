/* The commands that look and listen, and note in the run what was not as expected. */
#pragma once

#include "front/script/step.h"

extern const struct command expecting_commands[];
