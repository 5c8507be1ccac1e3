/* The life of one unit, from the options that make it to the files that it leaves. */
#pragma once

#include "front/options.h"
#include "front/script/failure.h"
#include "front/script/script.h"
#include "inspect/coverage.h"

/* nimsim's exit status. The higher is the worse. */
enum status { ALL_HELD = 0, FAILED = 1, BAD_INPUT = 2 };

/* What every unit of one command line shares. */
struct session {
    const struct options *options;
    const struct image *image;
    struct coverage *coverage; /* NULL if none is wanted */
};

/* Each has a new unit. FAILED comes with a failure, which has been printed, and BAD_INPUT with a
 * problem, which has not. */
enum status session_run_script(const struct session *session, const char *path,
                               struct failure *failure, struct problem *problem);
enum status session_play(const struct session *session, struct problem *problem);
