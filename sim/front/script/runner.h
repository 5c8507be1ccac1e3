/* Runs a script on a unit, and says on standard error what did not hold. */
#pragma once

#include "front/script/failure.h"
#include "front/script/script.h"

/* False, with the failure, if an expectation failed or the firmware broke a rule. `problem` is for
 * what kept the script from being carried out, such as a full disc or a signal. */
bool runner_run(struct unit *unit, const struct script *script, const char *path,
                struct failure *failure, struct problem *problem);
