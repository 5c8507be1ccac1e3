/* Reads Intel hex into the chip's flash. */
#pragma once

#include <stdio.h>

#include "chip/state.h"

/* Leaves alone the bytes that the file does not give. `path` is for the messages. */
bool hex_read(FILE *file, const char *path, uint8_t flash[FLASH_SIZE], struct problem *problem);

/* True if the first thing in the file, comments aside, is a sound record. */
bool hex_begins(FILE *file);
