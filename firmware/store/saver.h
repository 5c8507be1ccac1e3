/* Brings the EEPROM into line with the saved variables, a write at a time. It keeps no copy of
 * them, and is not told what changed: it compares them with the newest record and its moves.
 *
 * Moves and undos go to the journal, and go first. Anything else takes a new record. The record
 * in `replaced_slot`, and its moves, are left alone. */
#pragma once

#include "store/format2.h"

/* Call before loading, to forget any trouble that there has been. */
void saver_reset(void);

/* Call once the variables are loaded, if the ring is empty; otherwise call saver_follow(). The
 * first record is written clear of the 66 bytes that end at `last_kept`. */
void saver_start_empty(uint16_t last_kept);

/* Call after anything that may have changed the variables, before the next step. */
void saver_touch(void);

/* Call before the match gives way to another. Waits for moves that are still on their way, which is
 * rare, and for the EEPROM to be ready. If `keeping`, returns the slot from which the match can be
 * loaded again; otherwise, or if it could not be saved, NO_SLOT. */
uint8_t saver_leave_game(bool keeping);

/* Then set `replaced_slot`, and say which match takes its place: the one in a slot, or a new one.
 * Either gives a saver that has failed another try. */
void saver_follow(uint8_t slot);
void saver_begin_game(void);

/* Starts at most one write, and none while the EEPROM is busy. True while there is more to do. */
bool saver_step(void);

/* True from when it is clear that the variables cannot be saved, until the next change of game. */
bool saver_has_given_up(void);
