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

/* The arrow keys, as codes that no other key gives. */
enum { TYPED_UP = 0x80, TYPED_DOWN, TYPED_RIGHT, TYPED_LEFT };

/* An ASCII character, an arrow, or 0 if the byte completes none. The numeric pad gives what is on
 * its keys.
 */
uint8_t typing_take(struct typing *typing, uint8_t byte, nanoseconds now);
