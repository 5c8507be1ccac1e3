/* Reads what releases 1.0.0 and 1.1.0 saved. */
#pragma once

#include <stdbool.h>

/* Call with `saved` fresh. Loads the newest save into it, unchecked. False if there is none. The
 * saver is given any replaced game, and told which cells to protect. */
bool old_formats_load(void);
