/* Endless puzzles, which gain the questions of the tutor's last stages as those are passed. */
#include "game/random.h"
#include "screens/exercise.h"
#include "screens/lessons.h"
#include "store/store.h"
#include "widgets/phrases.h"
#include "widgets/side_board.h"

enum { LEAVE, WHY, NEXT };

static const FLASH struct choice choices[] = {
    [LEAVE] = {KEY_BACK, MSG_MENU},
    [WHY] = {KEY_HINT, MSG_WHY},
    [NEXT] = {KEY_OK, MSG_NEXT},
};

void quiz_draw(void) {
    const struct exercise *exercise = exercise_now();
    const bool plain = exercise->topic == TOPIC_OF_PUZZLES;
    uint8_t offered = CHOICE(LEAVE) | CHOICE(NEXT);
    if (exercise->outcome == OUTCOME_NONE_YET) {
        exercise_draw();
        return;
    }
    if (exercise->outcome == OUTCOME_RIGHT) {
        say_numbers(plain ? MSG_RIGHT_ALL_EVEN : MSG_RIGHT, exercise->streak, saved.best_streak);
    } else {
        if (plain) {
            say_best_move(MSG_COLUMN_IS_ODD, &side_board);
        } else {
            exercise_explain_slip();
        }
        if (exercise_can_show_why()) {
            offered |= CHOICE(WHY);
        }
    }
    choices_offer(choices, offered);
}

/* With all three passed, half of the puzzles are theirs. */
static void deal(void) {
    const uint8_t late_topics = TOPIC_COUNT - TOPIC_FIRST_OR_SECOND;
    enum topic topic = TOPIC_OF_PUZZLES;
    if (saved.stages_passed >= 1U << TOPIC_FIRST_OR_SECOND) {
        topic = (enum topic)(TOPIC_FIRST_OR_SECOND + random_below(2U * late_topics));
    }
    exercise_begin(lessons_passed(topic) ? topic : TOPIC_OF_PUZZLES, false);
}

enum response quiz_handle(struct event event) {
    const struct exercise *exercise = exercise_now();
    enum response response = KEY_IGNORED;
    if (event.kind == EVENT_START) {
        exercise_forget_streak();
        deal();
    } else if (exercise->outcome == OUTCOME_NONE_YET) {
        response = exercise_handle(event);
        if (exercise->streak > saved.best_streak) {
            saved.best_streak = exercise->streak;
        }
    } else if (event.choice == WHY) {
        exercise_open_hint();
    } else if (event.choice == NEXT) {
        deal();
        response = KEY_FINAL; /* the press that deals a board must not also ask for its hint */
    } else if (event.choice == LEAVE) {
        screen_start(SCREEN_MENU);
    }
    return response;
}
