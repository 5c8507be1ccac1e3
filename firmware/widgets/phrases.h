/* Messages about a position that several screens say. */
#pragma once

#include "game/position.h"
#include "view/say.h"

/* A {list} has room for seven digits, or for this many longer numbers. */
enum { NUMBERS_IN_LINE = 3 };

/* For a message with {count} and then {row}. */
void say_move(enum message message, struct move move);
void say_best_move(enum message message, const struct position *position);

/* The sizes of the rows, as ROWS 7 5 3 1. */
void say_sizes(const struct position *position);

/* All of the question of who moves first, but its legend. */
void say_who_is_first(const struct position *opening);

/* A message between two chequers, which change places at each frame. */
void say_cheer(enum message message, uint8_t frame);
