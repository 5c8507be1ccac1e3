/* Which line of source each word of an image's code came from, as binutils read it from the debug
 * information.
 *
 * libdw will not do, since avr-gcc 5.4 writes stabs. Asked for DWARF, it makes a larger image than
 * the one that people flash. Stabs come from avr-objdump's listing, because avr-addr2line loses
 * their lines once the functions have been reordered. */
#pragma once

#include "loader/image.h"

struct source_line {
    char *file;
    uint32_t line;
    uint32_t address;
};

/* In order of file, and then of line. Code from no known line is left out. */
struct source_lines {
    struct source_line words[FLASH_SIZE / 2];
    size_t count;
};

/* Free them whether or not this succeeds. */
bool source_lines_read(struct source_lines *lines, const struct image *image,
                       struct problem *problem);
void source_lines_free(struct source_lines *lines);
