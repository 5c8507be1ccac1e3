/* Keeps a picture of each distinct frame, if the environment's FRAMES names a folder: NNN.pbm, and
 * the text of them all in frames.txt. Frames are alike if they have the same layout and messages.
 */
#pragma once

#include "unit/parsing.h"

void frames_begin(void);
void frames_keep(const struct host_look *look, const struct parse *parse, unsigned turn,
                 unsigned turn_count);
