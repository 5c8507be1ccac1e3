/* Play in a terminal, in real time. */
#pragma once

#include "assembly/unit.h"
#include "front/files/eeprom_file.h"

/* Runs a powered unit until the player quits, a signal comes or the unit has a problem, keeping its
 * EEPROM file up to date. The terminal is restored however it ends. Call signals_catch() first. */
bool terminal_play(struct unit *unit, struct eeprom_file *eeprom, struct problem *problem);
