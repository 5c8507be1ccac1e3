/* The collapsed display file of a ZX81 with little RAM: a NEWLINE, then 24 lines, each only as long
 * as it needs to be and ended by a NEWLINE. A line grows as the ROM's PRINT AT makes it grow, so
 * the bytes and their addresses are the original's.
 *
 * Whatever would leave the screen or outgrow the space is refused, not written. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define DFILE_LINES   24U
#define DFILE_COLUMNS 32U

/* NIM 2K's largest screen is its ending: 327 bytes, and 59 more in the input area. */
#define DFILE_CAPACITY 386U

/* A line that two of PRINT's commas have crossed holds this many spaces. */
#define DFILE_TWO_COMMAS 17U

/* Empties the file, and returns the start of line 0. With `rows` of 1 to 7, it leaves the blank
 * lines that NIM 2K's commas leave round a board of that many rows. Call it before anything else.
 */
uint8_t *dfile_cls(uint8_t rows);

/* Column 1 of one of those rows, counted from 0. It has DFILE_ROW_WIDTH characters from there. The
 * rows are 38 bytes apart, so they are found without a search. */
#define DFILE_ROW_WIDTH 17U
uint8_t *dfile_row(uint8_t row);

/* The first character of a line, 0 to 23. */
uint8_t *dfile_line(uint8_t line);

/* PRINT AT for `count` characters, which the caller then writes. Returns their cells, holding
 * spaces where the line has had to grow, or NULL if that is refused. All later lines may move. */
uint8_t *dfile_claim(uint8_t line, uint8_t column, uint8_t count);

/* For a caller that has refused something itself. */
void dfile_refuse(void);

/* True if anything has been refused since the file was emptied. */
bool dfile_refused(void);
