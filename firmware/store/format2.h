/* Format 2's record: all that is saved but the moves, which follow from it in the journal.
 * docs/storage.md describes it. Records are named here by their slots in the ring. */
#pragma once

#include "store/fields.h"

/* This much of a record is the game, with its names and scores. The rest is settings. */
#define FORMAT2_GAME_LENGTH 63U

/* Reads at most `length` bytes of a record into the saved variables, and plays its moves. False,
 * with `saved` spoilt, for what no play could have led to. The keypad is left to be checked. */
bool format2_load(uint8_t slot, uint8_t length);

/* A record's own replaced_slot, and its outset's bookmark. */
uint8_t format2_replaced(uint8_t slot);
struct bookmark format2_moves(uint8_t slot);
