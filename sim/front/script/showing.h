/* The commands that print the screen, or save pictures of it. */
#pragma once

#include <stdio.h>

#include "front/script/step.h"

extern const struct command showing_commands[];

void showing_print_glass(const struct glass *glass, FILE *out);
