/* The one board besides the match's. A game is set up on it, an exercise is played on it and a
 * review is shown on it, and the game in progress is not touched.
 *
 * A screen that uses it must set it out when it starts. The hint and the notices, which may come
 * between such a screen and its return, leave it alone. */
#pragma once

#include "game/position.h"

extern struct position side_board;
