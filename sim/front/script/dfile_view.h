/* Prints the ZX81's screen beside the bytes of the display file that make it. */
#pragma once

#include <stdio.h>

#include "assembly/unit.h"
#include "inspect/zx_screen.h"

/* The file as it was last printed. Start it zeroed. */
struct dfile_view {
    uint8_t bytes[ZX_SCREEN_FULL_BYTES];
    size_t size;
};

/* Runs the unit on a little if its firmware is in the middle of moving the file's lines. */
bool dfile_view_print(struct dfile_view *view, struct unit *unit, FILE *out,
                      struct problem *problem);
