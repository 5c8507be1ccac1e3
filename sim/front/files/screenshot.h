/* The LCD as a PNG, dot for dot. */
#pragma once

#include "assembly/unit.h"

bool screenshot_save(const struct unit *unit, const char *path, struct problem *problem);
