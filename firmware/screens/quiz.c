/* Endless puzzles, which gain the questions of the tutor's last stages as those are passed. */
#include "game/random.h"
#include "screens/exercise.h"
#include "screens/lessons.h"
#include "widgets/words.h"

enum { LEAVE, WHY, NEXT };

static const FLASH struct choice choices[] = {
    [LEAVE] = {KEY_BACK, FIELD_LINE_4, "MENU"},
    [WHY] = {KEY_HINT, FIELD_WHY, "WHY"},
    [NEXT] = {KEY_OK, FIELD_RIGHT_4, "NEXT"},
};

static struct exercise *const exercise = &scratch.exercise;

void quiz_draw(void) {
    const bool plain = exercise->topic == TOPIC_OF_PUZZLES;
    uint8_t rows = ROW(LEAVE) | ROW(NEXT);
    if (exercise->outcome == OUTCOME_NONE_YET) {
        exercise_draw(false);
        return;
    }
    if (exercise->outcome == OUTCOME_RIGHT) {
        print_in(FIELD_LINE_1, plain ? "RIGHT: ALL EVEN." : "RIGHT.");
        print_with("\nSTREAK %\nBEST", exercise->streak);
        print_in_with(FIELD_STREAK, "%", saved.best_streak);
    } else {
        if (plain) {
            print_in(FIELD_LINE_1, "NO: A COLUMN IS ODD,\nSO I WIN BY TAKING\n");
            words_print_best_move(&scratch.exercise.position);
            print_text(".");
            compose_use(LAYOUT_TEXT);
        } else {
            exercise_explain_slip();
        }
        if (exercise_can_show_why()) {
            rows |= ROW(WHY);
        }
    }
    choices_offer(choices, rows);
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

void quiz_handle(struct event event) {
    if (event.kind == EVENT_START) {
        exercise->streak = 0;
        deal();
    } else if (exercise->outcome == OUTCOME_NONE_YET) {
        exercise_handle(event);
        if (exercise->streak > saved.best_streak) {
            saved.best_streak = exercise->streak;
        }
    } else if (event.choice == WHY) {
        exercise_open_hint();
    } else if (event.choice == NEXT) {
        deal();
    } else if (event.choice == LEAVE) {
        screen_start(SCREEN_MENU);
    }
}
