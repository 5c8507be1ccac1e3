/* Finds the cells of the ZX81's screen that the LCD is showing, from the two screens alone.
 *
 * The firmware moves text about and closes it up, so spaces are ignored, and runs of the LCD's
 * whole words are paired with runs of a line, the longest first. It is an inference: where the
 * screen has the same text twice, the one that fits its surroundings better is taken. */
#pragma once

#include "inspect/zx_screen.h"
#include "parts/glass.h"

void tracing_find(const struct glass *glass, const struct zx_screen *screen,
                  bool shown[ZX_SCREEN_LINES][ZX_SCREEN_COLUMNS]);
