/* The tutor's pages of words, for the boards that come between them. Started as a screen, they
 * carry on at the stage last played or, if that is passed, at the first that is not. */
#pragma once

#include "game/puzzle.h"

/* False, too, for a topic beyond the last. */
bool lessons_passed(enum topic topic);

/* The stage whose page is, or was last, on show. */
enum topic lessons_topic(void);

/* That stage has been passed. */
void lessons_note_pass(void);

/* Shows a stage's first page. */
void lessons_open(enum topic topic);

/* Shows the page after the boards. */
void lessons_go_on(void);
