/* Tells a save from any other 1,024 bytes, by the marks and CRCs of docs/storage.md and
 * firmware/store/old_formats.c. */
#pragma once

#include "chip/state.h"

/* True if a record of format 1, 2 or 3 is whole. */
bool saves_found_in(const uint8_t eeprom[EEPROM_SIZE]);
