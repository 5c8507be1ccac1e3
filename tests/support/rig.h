/* Real images in simulated units, for the tests and the bench. */
#pragma once

#include "assembly/handling.h"
#include "game/strategy.h"
#include "store/store.h"

enum rig { RIG_PARALLEL, RIG_I2C, RIG_HANDHELD };

/* From the menu to a new board of NIM 2K. */
#define KEYS_TO_NIM_2K "1###"

/* A new unit with a blank EEPROM, not yet powered. Exits if its image has not been built. */
struct unit *rig_new(enum rig rig, uint32_t seed);

/* For one that differs from a rig, as in its LCD's size. It gets the image that suits it. */
struct unit_kind rig_kind(enum rig rig, uint32_t seed);
struct unit *rig_new_of_kind(struct unit_kind kind);

/* A new unit at its first screen. */
struct unit *rig_start(enum rig rig, uint32_t seed);

/* The figure after a word in the image's budget.txt. */
unsigned rig_budget(const struct unit *unit, const char *word);

/* The firmware's own `saved`, read from SRAM. */
struct saved rig_saved(const struct unit *unit);

/* Keys in a custom game from the menu, as far as the question after the opponent. */
void rig_set_up_custom(struct unit *unit, const struct position *opening, enum opponent opponent);

/* Keys in a move, with # after the count if the board is of numbers. */
void rig_key_move(struct unit *unit, struct move move);

/* Runs until the text is on the LCD, and returns how long that took, or NEVER. */
nanoseconds rig_await(struct unit *unit, const char *text, nanoseconds limit);
