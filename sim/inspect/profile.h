/* Where the CPU's awake cycles have gone, by function. Inlined code counts as its caller's. */
#pragma once

#include <stdio.h>

#include "assembly/unit.h"

void profile_print(const struct unit *unit, FILE *out, size_t most_rows);
