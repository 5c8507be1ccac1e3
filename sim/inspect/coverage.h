/* How often each line of an image's source has run, over any number of units. */
#pragma once

#include <stdio.h>

#include "assembly/unit.h"
#include "loader/source_lines.h"

/* Start it zeroed, and read the image's lines into it. */
struct coverage {
    struct source_lines lines;
    uint64_t runs_at[FLASH_SIZE / 2];
};

void coverage_add(struct coverage *coverage, const struct unit *unit);

/* As an LCOV tracefile. A line's count is that of its busiest instruction. */
void coverage_print(const struct coverage *coverage, FILE *out);
