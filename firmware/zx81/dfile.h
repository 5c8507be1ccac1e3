/* The collapsed display file of a ZX81 with little RAM: a NEWLINE, then 24 lines, each only as long
 * as it needs to be and ended by a NEWLINE. It grows by the ROM's own rules, so its bytes and their
 * addresses are the original's.
 *
 * Whatever would leave the screen, outgrow the space or break the lines is refused, not written. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define DFILE_LINES   24U
#define DFILE_COLUMNS 32U

/* NIM 2K's largest screen is its ending: 327 bytes, and 59 more in the input area. */
#define DFILE_CAPACITY 386U

/* Call before anything else. */
void dfile_cls(void);

/* AT, commas, and the end of a PRINT. */
void dfile_at(uint8_t line, uint8_t column);
void dfile_commas(uint8_t count);
void dfile_newline(void);

/* PRINT for a run of characters within one line, which the caller then writes. Returns their cells,
 * holding spaces where the line has had to grow, or NULL if that is refused. */
uint8_t *dfile_claim(uint8_t count);

/* Moves the print position to the start of a line, 0 to 23, and returns its first character. The
 * characters up to its NEWLINE may be read and changed, until the next PRINT. */
uint8_t *dfile_line(uint8_t wanted);

/* Moves on from there to the end of that line, and returns the line's length. */
uint8_t dfile_skip_line(void);

/* For a caller that has refused something itself. */
void dfile_refuse(void);

/* True if anything has been refused since the last CLS. */
bool dfile_refused(void);
