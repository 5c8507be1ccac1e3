/* The commands for the shield's ladder. Its buttons are pressed as keys are. */
#pragma once

#include "front/script/step.h"

extern const struct command shield_commands[];
