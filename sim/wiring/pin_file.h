/* Reads a .pins file, for the build and for nimsim alike. docs/pins.md has the format. */
#pragma once

#include "wiring/pin_map.h"

/* Gives a map that can work, in which SDA and SCL are both NOT_WIRED if A4 or A5 has another use.
 * A problem names the file, the line and the reason. */
bool pin_file_read(struct pin_map *map, const char *path, struct problem *problem);
