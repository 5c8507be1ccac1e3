/* Runs each script of the command line on a unit of its own, whatever became of those before. */
#pragma once

#include "front/session.h"

/* Returns the worst status, having printed all that went wrong. Several scripts also get a line
 * each, and a summary. `junit` may be NULL. A signal ends the batch, and the rest are skipped. */
enum status batch_run(const struct session *session, FILE *junit);
