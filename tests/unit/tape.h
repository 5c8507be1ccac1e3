/* Records the EEPROM's writes and what the player did between them, and then plays them back with
 * the power cut in the middle of each write in turn. */
#pragma once

#include "unit/player.h"

/* Starts from the EEPROM as it stands, which must hold what the player expects. */
void tape_start(void);

/* Call after each change, and whenever the store has said that all is saved. */
void tape_note_change(void);
void tape_note_saved(void);

/* Both of those, with the save between. */
void tape_save_change(void);

/* Which writes to cut. */
enum cuts { EVERY_WRITE, SAVES_THAT_MEET_A_WORN_CELL };

/* What a cut leaves in the cell: each mark and one byte at random; the same, but all 256 where the
 * cell is or could become a mark; or all 256 everywhere. */
enum spoiling { A_FEW_BYTES, EVERY_BYTE_AT_MARKS, EVERY_BYTE };

/* Each cut must bring back, whole, a state that the player had, and none older than one that has
 * been safe. Returns how many writes were cut, and leaves the store powered up on the EEPROM as it
 * ended. */
unsigned tape_cut(enum cuts cuts, enum spoiling spoiling);
