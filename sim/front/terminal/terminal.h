/* Play in a terminal, in real time. */
#pragma once

#include "assembly/unit.h"
#include "front/files/eeprom_file.h"
#include "front/terminal/recording.h"

/* Runs a powered unit until the player quits, a signal comes or the unit has a problem. It keeps
 * the EEPROM file and the recording up to date, and either may be NULL. The terminal is restored
 * however it ends. Call signals_catch() first. */
bool terminal_play(struct unit *unit, struct eeprom_file *eeprom, struct recording *recording,
                   struct problem *problem);
