/* Hands events to the current screen, has it drawn, turns its pages, and tells the store. */
#pragma once

#include "screens/screen.h"

enum response dispatch_key(enum key key);

/* Dispatches an event for each of the screen's timers that has run out, and takes any turn that is
 * due. */
void dispatch_timers(void);

/* Starts whichever screen has been asked for, and draws if anything has happened. */
void dispatch_catch_up(void);
