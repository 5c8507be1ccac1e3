/* Keeps `saved` in the EEPROM. The rest of the firmware changes it in place, and the store saves
 * the difference in the background. No call here waits for a write. docs/storage.md says why the
 * power may fail at any moment. */
#pragma once

#include "store/saved.h"

/* Anything missing or impossible gives way to a fresh start. True if the save is an older
 * release's: then step until it is converted, before taking any key. */
bool store_load(void);

/* Returns `saved` to a fresh start. What is known of the hardware stays. */
void store_erase(void);

/* Call after anything that may have changed `saved`, before the next step. */
void store_touch(void);

/* True until all is safely written, or it is clear that it cannot be. */
bool store_step(void);

/* True once, the first time that it turns out that nothing more can be saved. */
bool store_take_failure(void);

/* Call just before putting the match away, and changing names or answers, for a new game. */
void store_note_replacing(void);

/* True while no person has moved in this game, if it replaced an unfinished one with a move in it.
 * That is dropped once a game that a person has moved in is put away, or passes 32 moves. */
bool store_can_bring_back(void);

/* Restores that game with its moves, answers, names and score. Needs store_can_bring_back(). */
void store_bring_back(void);
