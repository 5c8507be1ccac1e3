/* The games that can be chosen, and how each begins. A game's number is saved, so a new one goes at
 * the end of the table in games.c. That one row also puts it in the menu of more games. */
#pragma once

#include "game/position.h"
#include "messages.h"

/* Those from GAME_FIRST_OF_MORE on are known by their rows in the table alone. */
enum game { GAME_NONE, GAME_NIM_2K, GAME_TRADITIONAL, GAME_CUSTOM, GAME_FIRST_OF_MORE };

/* Where a game's rows come from. */
enum opening { OPENING_FIXED, OPENING_DEALT, OPENING_ASKED, OPENING_ASKED_WITH_LIMIT };

/* One more than the last game's number. */
uint8_t games_end(void);

enum opening games_opening(uint8_t game);

/* Its line in the menu of more games. */
enum legend games_legend(uint8_t game);

/* Sets out a game's first position. `answers` are the player's, for a game that asks. */
void games_set_out(uint8_t game, const struct position *answers, struct position *board);

/* The same without chance: for a game that is dealt, the largest that it can be. Returns
 * games_opening(). */
enum opening games_largest_opening(uint8_t game, const struct position *answers,
                                   struct position *board);
