/* The commands that press keys and let time pass. */
#pragma once

#include "front/script/step.h"

extern const struct command pressing_commands[];
