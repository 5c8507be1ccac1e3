/* The way in to the hint. Its * goes back to the screen that opened it, as that was.
 * It is about the position on the table, to which # dictates the move. */
#pragma once

#include "messages.h"

/* Who is to move in the position. */
enum hint_for {
    HINT_FOR_PLAYER,
    HINT_FOR_CHOOSER, /* who has yet to say whether to go first */
    HINT_FOR_MACHINE, /* after a slip */
};

/* It gives its reason first, in binary or by remainders, and then the move. */
void hint_open(enum hint_for mover);

/* The tutor follows that with any of these, so that the hint uses only what has been taught. The
 * first needs rows of at most seven, and no limit. */
void hint_reason_in_groups(void);
void hint_reason_in_words(enum message reason);
void hint_give_move_first(void);
