/* Files written as a run goes: a VCD trace of the pins, and the tones. One unit at a time. */
#pragma once

#include "assembly/unit.h"

bool logs_trace_pins(struct unit *unit, const char *path, struct problem *problem);

/* A line for each tone: its start in ms, its pitch in Hz and its length in ms. */
bool logs_list_tones(struct unit *unit, const char *path, struct problem *problem);

/* False if the file holds something, and that is neither a trace nor a list of tones. */
bool logs_may_replace(const char *path, struct problem *problem);

/* False if any of either could not be written. */
bool logs_close(struct problem *problem);
