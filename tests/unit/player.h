/* Changes what is saved as the screens do, and keeps its own idea of what ought to be there. */
#pragma once

#include "store/store.h"
#include "support/testing.h"
#include "unit/fake_board.h"

/* All that a player could find out. */
struct state {
    struct saved saved;
    bool has_replaced;
    struct saved replaced; /* if so, its game, names and scores */
};

extern struct dice player_dice;

/* A blank EEPROM, or the EEPROM as it stands. Nothing is saved yet. */
void player_start_blank(uint32_t seed);
void player_power_up(void);

/* Lets the store make up to that many writes, or all that it wants. True if it has finished. */
bool player_wait(unsigned writes);
void player_save(void);

/* Makes moves, and saves each. */
void player_play(unsigned moves);

/* These touch the store, and do not wait for it. */
void player_new_game(uint8_t game, enum opponent opponent, uint8_t first_seat);
void player_new_long_game(void);
void player_move(void); /* at random, and a small one in a long game */
void player_bring_back(void);
void player_erase(void);
void player_change_anything(void);

/* What ought to come back after a cut, and what does. The second leaves the store in no state to
 * carry on: call player_power_up(). */
struct state player_expects(void);
struct state player_finds(void);
bool player_expects_an_offer(void); /* to bring the replaced game back */

/* The game, with its names and scores; the rest; and both, with the replaced game. */
bool same_game(const struct saved *a, const struct saved *b);
bool same_settings(const struct saved *a, const struct saved *b);
bool same_state(const struct state *a, const struct state *b);

/* Saves, cuts the power, expects everything back, and is ready to carry on. */
void player_expect_all_back(void);

/* Cuts the power, with that byte left in any cell that was being written. Expects the state given
 * or the present one, and carries on from whichever it is. True if that is the present one. */
bool player_cut(const struct state *before, uint8_t spoilt);
