/* Takes a pupil through the tutor, by its keys and its LCD alone. Stages count from 1. */
#pragma once

#include "unit/reader.h"

enum { STAGES = 9, BOARDS_TO_PASS = 3, RANDOM_PLAYER = 0 };

#define NO_MOVE ((struct move){0, 0})

extern struct dice classroom_dice; /* for the random player */

/* Reads a stage's pages as far as its boards, and returns the machine's opening move if any. The
 * second jumps to them first. */
struct move classroom_read_lesson(unsigned stage);
struct move classroom_open_stage(unsigned stage);

/* All the words of those pages. */
const char *classroom_latest_lesson(void);

bool classroom_asked_who_is_first(void);
bool classroom_asked_for_a_move(void);

/* The rule, the limit and the rows, from a board or from the question before one. */
struct position classroom_read_board(void);

/* One board, as far as it went. */
struct attempt {
    struct position opening;
    struct position before; /* the latest answer */
    struct move move;       /* its count is 0 if the answer was who should start */
    bool right;
};

/* Plays as one who knows the stages up to that one, or as the RANDOM_PLAYER. `mine` is the
 * machine's latest move. Every answer that the solver likes must be let stand, and no other. */
struct attempt classroom_play_board(unsigned knows, struct move mine);
struct move classroom_next_board(void);

/* Wins three boards. Unless `dealt` is NULL, it marks each one's opening there, as a number. */
void classroom_pass_stage(unsigned stage, struct move mine, bool *dealt);
