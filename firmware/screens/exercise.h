/* A board of the tutor's or a puzzle, played at the table on scratch.exercise: the game in progress
 * is not touched. Each answer is judged at once, so the machine never holds a win. */
#pragma once

#include "screens/scratch.h"
#include "screens/screen.h"

#define TOPIC_OF_PUZZLES TOPIC_COUNT

/* Deals a board. If it is lost for whoever moves, the machine does. */
void exercise_begin(enum topic topic, bool in_a_lesson);

/* These two are for as long as there is no outcome. */
void exercise_handle(struct event event);
void exercise_draw(bool first_move);

/* Lines 1 to 3 of a page that says why the slip loses. */
void exercise_explain_slip(void);

/* True if the hint has more to say about the slip. */
bool exercise_can_show_why(void);
void exercise_open_hint(void);

/* Takes the slip back. */
void exercise_retry(void);
