/* Hands events to the current screen, has it drawn, and tells the painter and the store. */
#pragma once

#include "screens/screen.h"

void dispatch_key(enum key key);

/* Dispatches an event for each of the screen's timers that has run out. */
void dispatch_timers(void);

/* Starts whichever screen has been asked for, and draws if anything has happened. A touch-up
 * leaves a whole drawing owed for the next call. */
void dispatch_catch_up(void);
