/* Turns a terminal's bytes into the characters that were typed.
 *
 * ncurses knows only the escape sequences in TERM's description, and passes the rest on as if their
 * digits and letters had been typed. This goes by their form, and so drops them all. */
#pragma once

#include "base/base.h"

/* Start it zeroed. */
struct typing {
    enum { TYPING_PLAIN, TYPING_ESCAPE, TYPING_CSI, TYPING_SS3, TYPING_STRING } within;
    bool has_parameters;
    nanoseconds last_byte_at;
};

/* An ASCII character, or 0 if the byte completes none. The numeric pad gives what is on its keys.
 */
char typing_take(struct typing *typing, uint8_t byte, nanoseconds now);
