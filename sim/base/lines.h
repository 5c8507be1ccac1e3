/* Reads lines of text as editors and word processors save them. */
#pragma once

#include <stdio.h>

#include "base/base.h"

/* Reads a line of fewer than `size` bytes that LF, CRLF or CR ends, and returns it without the
 * spaces at its ends. Tabs, no-break spaces and byte-order marks become spaces, and curly quotes
 * straight. NULL at the end of the file, or with a problem. */
char *lines_read(FILE *file, char *line, size_t size, struct problem *problem);
