/* The boards of the tutor's present stage. Three in a row, won unaided, pass it. */
#include "screens/exercise.h"
#include "screens/lessons.h"

#define WINS_TO_PASS 3U

enum { LESSON, WHY, AGAIN, NEXT };

static const FLASH struct choice choices[] = {
    [LESSON] = {KEY_BACK, FIELD_LINE_4, "READ"},
    [WHY] = {KEY_HINT, FIELD_LINE_4, "WHY"},
    [AGAIN] = {KEY_OK, FIELD_RIGHT_4, "AGAIN"},
    [NEXT] = {KEY_OK, FIELD_RIGHT_4, "NEXT"},
};

static struct exercise *const exercise = &scratch.exercise;

static void print_wins(void) {
    _Static_assert(WINS_TO_PASS == 3, "as the text says");
    print_with("WON %/3", exercise->streak);
}

static void draw_win(void) {
    print_in(FIELD_LINE_1, exercise->to_the_end ? "YOU WIN.\n" : "RIGHT: ALL PAIRED.\n");
    if (exercise->streak == WINS_TO_PASS) {
        print_with("STAGE % PASSED.", (uint8_t)(exercise->topic + 1U));
    } else if (exercise->aided) {
        print_text("NOW TRY ONE WITH\nNO SLIP OR HINT.");
    } else {
        print_wins();
    }
}

void practice_draw(void) {
    if (exercise->outcome == OUTCOME_NONE_YET) {
        const bool first_stage = exercise->topic == TOPIC_A_MOVE;
        exercise_draw(first_stage);
        if (!first_stage && !exercise->asking_who_is_first) {
            print_open(FIELD_TALLY);
            print_wins();
        }
        return;
    }
    uint8_t rows = ROW(LESSON) | ROW(NEXT);
    if (exercise->outcome == OUTCOME_RIGHT) {
        draw_win();
    } else {
        exercise_explain_slip();
        rows = ROW(LESSON) | ROW(AGAIN);
        if (exercise_can_show_why()) {
            rows |= ROW(WHY);
        }
    }
    choices_offer(choices, rows);
}

void practice_handle(struct event event) {
    if (event.kind == EVENT_START) {
        exercise->streak = 0;
        exercise_begin(lessons_topic(), true);
        return;
    }
    if (exercise->outcome == OUTCOME_NONE_YET) {
        exercise_handle(event);
        if (exercise->streak == WINS_TO_PASS) {
            lessons_note_pass();
        }
        return;
    }
    switch (event.choice) {
    case LESSON:
        lessons_open(exercise->topic);
        break;
    case WHY:
        exercise_open_hint();
        break;
    case AGAIN:
        exercise_retry();
        break;
    case NEXT:
        if (exercise->streak == WINS_TO_PASS) {
            lessons_go_on();
        } else {
            exercise_begin(exercise->topic, true);
        }
        break;
    default:
        break;
    }
}
