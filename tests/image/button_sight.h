/* Reads the shield's glass as an onlooker would, and puts it in the terms that the referee knows.
 */
#pragma once

#include "assembly/unit.h"
#include "support/sight.h"

struct button_sight {
    struct glass glass;
    struct sight sight;       /* as if the board had a keypad's prompt */
    char pointed[SIGHT_LINE]; /* the choice at the pointer, or empty */
    bool is_picking;          /* a move is being asked for */
    unsigned row, count;      /* of that move, from 1. Either is 0 if the glass does not say */
};

/* The CPU must be asleep, with the glass up to date. */
struct button_sight button_sight_of(const struct unit *unit, bool needs_no_row);
