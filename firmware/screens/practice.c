/* The boards of the tutor's present stage. Three in a row, won unaided, pass it. */
#include "screens/exercise.h"
#include "screens/lessons.h"
#include "widgets/phrases.h"
#include "widgets/table.h"

#define WINS_TO_PASS 3U /* as the catalogue says too */

enum { LESSON, WHY, AGAIN, NEXT };

static const FLASH struct choice choices[] = {
    [LESSON] = {KEY_BACK, LEGEND_READ},
    [WHY] = {KEY_HINT, LEGEND_WHY},
    [AGAIN] = {KEY_OK, LEGEND_TRY_AGAIN},
    [NEXT] = {KEY_OK, LEGEND_NEXT},
};

static void draw_win(const struct exercise *exercise) {
    say(exercise_is_to_the_end() ? MSG_YOU_WIN_BOARD : MSG_ALL_PAIRED);
    if (exercise->streak == WINS_TO_PASS) {
        say_number(MSG_STAGE_PASSED, (uint8_t)(exercise->topic + 1U));
        say_map();
    } else {
        say_number(exercise->aided ? MSG_TRY_UNAIDED : MSG_WON, exercise->streak);
    }
}

/* Once a row is chosen, * takes that back. To the question of who is first, it says no. */
static bool star_is_free(void) {
    return !exercise_now()->asking_who_is_first &&
           (table_now()->typed.row == NO_ROW || table_needs_no_row());
}

static void draw_board(const struct exercise *exercise) {
    exercise_draw();
    say_number(MSG_WON_SO_FAR, exercise->streak);
    say_number(MSG_WON_BESIDE, exercise->streak);
    const bool is_untouched = !exercise->answered && star_is_free();
    if (is_untouched || exercise->asking_who_is_first) {
        say_number(MSG_INTRO_WON_SO_FAR, exercise->streak);
    }
    if (is_untouched) {
        choices_say(KEY_BACK, LEGEND_LESSON);
    } else if (star_is_free()) {
        offer_unlisted(KEY_BACK, LEGEND_LESSON);
    }
}

void practice_draw(void) {
    const struct exercise *exercise = exercise_now();
    if (exercise->outcome == OUTCOME_NONE_YET) {
        draw_board(exercise);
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

/* Reading the lesson again costs none of the wins so far. */
static bool is_under_way(const struct exercise *exercise) {
    return exercise->in_a_lesson && exercise->topic == lessons_topic() &&
           exercise->streak != WINS_TO_PASS;
}

enum response practice_handle(struct event event) {
    const struct exercise *exercise = exercise_now();
    enum response response = KEY_IGNORED;
    if (event.kind == EVENT_START) {
        if (!is_under_way(exercise)) {
            exercise_forget_streak();
        }
        exercise_begin(lessons_topic(), true);
    } else if (event.key == KEY_BACK && (exercise->outcome != OUTCOME_NONE_YET || star_is_free())) {
        lessons_open(exercise->topic);
    } else if (exercise->outcome == OUTCOME_NONE_YET) {
        response = exercise_handle(event);
        if (exercise->streak == WINS_TO_PASS) {
            lessons_note_pass();
        }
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
