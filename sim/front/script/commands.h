/* All the commands of a script. */
#pragma once

#include <stdio.h>

#include "front/script/step.h"

/* In any letter case. NULL if there is none. */
const struct command *commands_find(const char *name);

void commands_print_help(FILE *out);
