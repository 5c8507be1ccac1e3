/* Brings the EEPROM into line with `saved`, a write at a time.
 *
 * It keeps a record in RAM of what the EEPROM holds, and writes the difference from that as one
 * journal entry. When the journal is getting full, or can take no more, it writes the whole record
 * as a snapshot, which starts an empty journal. It also holds the replaced game. */
#pragma once

#include "store/saved.h"

/* Call first. Reads the EEPROM into `saved`, unchecked. False if it has no save of this format. */
bool saver_load(void);

/* If that has failed, and `saved` is read from an older format instead, name the cells that it came
 * from and then convert. They are left alone until the first snapshot is safe. */
void saver_protect(uint16_t address, uint8_t count);
void saver_convert(void);

/* Call after anything that may have changed `saved`, before the next step. */
void saver_touch(void);

/* These copy the game in `saved` to the replaced game, and back. */
void saver_keep_game(void);
void saver_bring_back(void);

/* For a look at the replaced game, in `saved`. Swap them back before the next step. */
void saver_swap_games(void);

/* Works until it has started one write. It does nothing while the EEPROM is busy. True while there
 * is more to do. */
bool saver_step(void);

/* True from when it is clear that nothing more can be written, until it is told to try again. */
bool saver_has_given_up(void);
void saver_try_again(void);
