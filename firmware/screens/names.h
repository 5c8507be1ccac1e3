/* Holding * is the way to the menu, but on the screen of names it could throw away what has been
 * typed. */
#pragma once

#include <stdbool.h>

/* Call when * has been held. True if it has cleared the name in hand instead. */
bool names_take_hold(void);
