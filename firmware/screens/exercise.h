/* A board of the tutor's or a puzzle, played at the table on the side board: the game in
 * progress is not touched. Each answer is judged at once, so the machine never holds a win. */
#pragma once

#include "game/puzzle.h"
#include "screens/screen.h"

#define TOPIC_OF_PUZZLES TOPIC_COUNT

enum outcome { OUTCOME_NONE_YET, OUTCOME_RIGHT, OUTCOME_SLIP };

struct exercise {
    enum topic topic;
    bool in_a_lesson;
    bool aided;    /* by a hint, or by another go */
    bool answered; /* at least once */
    bool asking_who_is_first;
    bool rule_had_changed; /* before the answer */
    enum outcome outcome;
    uint8_t streak; /* of right ones unaided, since the last slip or, in a lesson, hint */
};

const struct exercise *exercise_now(void);

void exercise_forget_streak(void);

/* Deals a board. If it is lost for whoever moves, the machine does. */
void exercise_begin(enum topic topic, bool in_a_lesson);

/* False where one right answer is enough. */
bool exercise_is_to_the_end(void);

/* These two are for as long as there is no outcome. */
enum response exercise_handle(struct event event);
void exercise_draw(void);

/* Says why the slip loses. */
void exercise_explain_slip(void);

/* True if the hint has more to say about the slip. */
bool exercise_can_show_why(void);
void exercise_open_hint(void);

/* Takes the slip back. */
void exercise_retry(void);
