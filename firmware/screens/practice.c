/* The boards of the tutor's present stage. Three in a row, won unaided, pass it. */
#include "screens/exercise.h"
#include "screens/lessons.h"

#define WINS_TO_PASS 3U /* as the catalogue says too */

enum { LESSON, WHY, AGAIN, NEXT };

static const FLASH struct choice choices[] = {
    [LESSON] = {KEY_BACK, MSG_READ},
    [WHY] = {KEY_HINT, MSG_WHY},
    [AGAIN] = {KEY_OK, MSG_TRY_AGAIN},
    [NEXT] = {KEY_OK, MSG_NEXT},
};

static void draw_win(const struct exercise *exercise) {
    say(exercise->to_the_end ? MSG_YOU_WIN_BOARD : MSG_ALL_PAIRED);
    if (exercise->streak == WINS_TO_PASS) {
        say_number(MSG_STAGE_PASSED, (uint8_t)(exercise->topic + 1U));
    } else {
        say_number(exercise->aided ? MSG_TRY_UNAIDED : MSG_WON, exercise->streak);
    }
}

void practice_draw(void) {
    const struct exercise *exercise = exercise_now();
    if (exercise->outcome == OUTCOME_NONE_YET) {
        exercise_draw();
        if (exercise->topic != TOPIC_A_MOVE) {
            say_number(MSG_WON_SO_FAR, exercise->streak);
        }
        return;
    }
    uint8_t offered = CHOICE(LESSON) | CHOICE(NEXT);
    if (exercise->outcome == OUTCOME_RIGHT) {
        draw_win(exercise);
    } else {
        exercise_explain_slip();
        offered = CHOICE(LESSON) | CHOICE(AGAIN) | (exercise_can_show_why() ? CHOICE(WHY) : 0);
    }
    choices_offer(choices, offered);
}

enum response practice_handle(struct event event) {
    const struct exercise *exercise = exercise_now();
    enum response response = KEY_IGNORED;
    if (event.kind == EVENT_START) {
        exercise_forget_streak();
        exercise_begin(lessons_topic(), true);
    } else if (exercise->outcome == OUTCOME_NONE_YET) {
        response = exercise_handle(event);
        if (exercise->streak == WINS_TO_PASS) {
            lessons_note_pass();
        }
    } else if (event.choice == LESSON) {
        lessons_open(exercise->topic);
    } else if (event.choice == WHY) {
        exercise_open_hint();
    } else if (event.choice == AGAIN) {
        exercise_retry();
    } else if (event.choice == NEXT) {
        response = KEY_FINAL; /* the press that deals a board must not also ask for its hint */
        if (exercise->streak == WINS_TO_PASS) {
            lessons_go_on();
        } else {
            exercise_begin(exercise->topic, true);
        }
    }
    return response;
}
