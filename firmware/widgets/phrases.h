/* Messages that several screens say. */
#pragma once

#include "game/position.h"
#include "view/say.h"

/* A {list} has room for seven digits, or for this many longer numbers. */
enum { NUMBERS_IN_LINE = 3 };

/* Gives the messages that follow the name of the player in that seat. */
void say_with_player(uint8_t seat);

/* For a message with {count} and {row}. */
void say_move(enum message message, struct move move);
void say_best_move(enum message message, const struct position *position);

/* The sizes of the rows, as ROWS 7 5 3 1. */
void say_sizes(const struct position *position);

/* A message between two chequers, which change places at each frame. */
void say_cheer(enum message message, uint8_t frame);

/* Which of the tutor's stages are passed, and whether Perfect has been beaten. */
void say_map(void);
