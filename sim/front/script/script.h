/* Reads a script as people type it. The whole of it is checked before any of it runs. */
#pragma once

#include "front/script/step.h"

enum { MOST_STEPS = 100000 };

struct script {
    struct step *steps; /* for the caller to free */
    size_t step_count;
};

/* A path of - is standard input. */
bool script_read(struct script *script, const char *path, struct unit_kind kind,
                 struct problem *problem);
