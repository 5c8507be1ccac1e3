/* What the display file says, read as an onlooker would: without asking the firmware. */
#pragma once

#include "inspect/zx_screen.h"

enum { SIGHT_ROWS = 7, SIGHT_LINE = 33, SIGHT_MOST_TURNS = 24 };

struct rows {
    unsigned size[SIGHT_ROWS];
};

struct sight {
    enum {
        SIGHT_OTHER,
        SIGHT_MENU,
        SIGHT_BOARD,
        SIGHT_ENDING,
        SIGHT_REVIEW,
        SIGHT_OFFER,
        SIGHT_NOTICE,
        SIGHT_GRADUATION
    } kind;

    /* A board, unless it is `moving`; a review's has only the rows. */
    struct rows rows;
    unsigned limit; /* 0 if none is stated */
    bool says_last_wins, says_last_loses;
    bool in_numbers;
    bool moving;
    char prompt[SIGHT_LINE];
    char asked[SIGHT_LINE]; /* who is to begin a move, if the prompt says */

    char verdict[SIGHT_LINE];
    bool has_score;
    unsigned score[2];

    unsigned count, row; /* the move that a hint offers to play; the row from 1 */
};

/* The file holds one turn at a time. A board is read from any one, but a page needs all of its
 * turns in order. */
struct sight sight_of(const struct zx_screen *turns, unsigned count);
