/* The EEPROM as a file of exactly 1,024 bytes, which one nimsim at a time may use. */
#pragma once

#include "assembly/unit.h"

struct eeprom_file {
    const char *path;
    int descriptor; /* holds the lock until the process ends */
};

/* Loads the unit's EEPROM. A missing file is made, blank. One that is of another size, in Intel
 * hex, read-only or in use is refused, and left alone. One that is neither blank nor a save is
 * first copied, with a word on standard error. */
bool eeprom_file_open(struct eeprom_file *file, const char *path, struct unit *unit,
                      struct problem *problem);

/* One write, which the end of the process cannot cut in two. */
bool eeprom_file_save(struct eeprom_file *file, const struct unit *unit, struct problem *problem);

/* The file for play in a terminal, under $XDG_STATE_HOME, whose folders this makes. NULL, with a
 * problem, if there is nowhere for it. */
const char *eeprom_file_for_play(const char *board, struct problem *problem);
