/* Endless puzzles, which gain the questions of the tutor's last stages as those are passed. */
#include "game/random.h"
#include "screens/exercise.h"
#include "screens/lessons.h"
#include "store/store.h"

enum { LEAVE, WHY, NEXT };

static const FLASH struct choice choices[] = {
    [LEAVE] = {KEY_BACK, LEGEND_MENU},
    [WHY] = {KEY_HINT, LEGEND_WHY},
    [NEXT] = {KEY_OK, LEGEND_NEXT},
};

static enum message praise(const struct exercise *exercise) {
    if (exercise->aided) {
        return MSG_RIGHT_BUT_HINTED;
    }
    const bool can_say_even = exercise->topic == TOPIC_OF_PUZZLES && saved.idea == IDEA_OF_BINARY;
    return can_say_even ? MSG_RIGHT_ALL_EVEN : MSG_RIGHT;
}

void quiz_draw(void) {
    const struct exercise *exercise = exercise_now();
    uint8_t offered = CHOICE(LEAVE) | CHOICE(NEXT);
    if (exercise->outcome == OUTCOME_NONE_YET) {
        exercise_draw();
        return;
    }
    if (exercise->outcome == OUTCOME_RIGHT) {
        say(praise(exercise));
        say_numbers(MSG_STREAK, exercise->streak, saved.best_streak);
    } else {
        exercise_explain_slip();
        if (exercise_can_show_why()) {
            offered |= CHOICE(WHY);
        }
    }
    choices_offer(choices, offered);
}

/* With all three passed, half of the puzzles are theirs. */
static void deal(void) {
    const uint8_t late_topics = TOPIC_COUNT - TOPIC_FIRST_OR_SECOND;
    const enum topic topic = (enum topic)(TOPIC_FIRST_OR_SECOND + random_below(2U * late_topics));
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
