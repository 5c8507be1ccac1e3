/* The commands that inject a fault, or change a part for another. */
#pragma once

#include "front/script/step.h"

extern const struct command fault_commands[];
