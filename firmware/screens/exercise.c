#include "screens/exercise.h"

#include "game/random.h"
#include "game/rules.h"
#include "keys.h"
#include "screens/hint.h"
#include "widgets/table.h"
#include "widgets/words.h"

enum { FIRST, SECOND };

static const FLASH struct choice who_is_first[] = {
    [FIRST] = {KEY_OK, FIELD_LINE_4, "YES"},
    [SECOND] = {KEY_BACK, FIELD_NO_4, "NO"},
};

static struct exercise *const exercise = &scratch.exercise;
static struct position *const position = &scratch.exercise.position;

NOT_INLINED static bool mover_can_win(void) {
    return strategy_can_win(position);
}

static bool any_left(void) {
    return position_total(position) != 0;
}

NOT_INLINED static void make_move(void) {
    rules_apply(position, picture.move);
}

static void conclude(enum outcome outcome) {
    exercise->outcome = outcome;
    screen_stop_timers();
    if (exercise->outcome == OUTCOME_SLIP) {
        exercise->streak = 0;
        beep(TUNE_LOSS);
        return;
    }
    if (!exercise->aided && exercise->streak < MAX_SCORE) {
        exercise->streak++;
    }
    beep(TUNE_WIN);
}

/* The position says whose turn it is: the player never leaves the machine a win. */
static void begin_turn(void) {
    table_ask(exercise->to_the_end ? ASKED_YOU : ASKED_SOLVER);
    if (exercise->asking_who_is_first || mover_can_win()) {
        return;
    }
    if (rules_verdict(position) != VERDICT_NONE_YET) {
        conclude(OUTCOME_RIGHT);
    } else {
        table_choose(OPPONENT_EASY);
        make_move();
        table_show_move(SAY_MACHINE_MOVE);
    }
}

static void lay_table(void) {
    const bool grouped =
        exercise->topic >= TOPIC_GROUPS && exercise->topic <= TOPIC_FIRST_OR_SECOND;
    exercise->outcome = OUTCOME_NONE_YET;
    table_lay(position, grouped ? SHAPE_GROUPS : picture_shape(position));
    begin_turn();
}

/* Where the board is lost for whoever starts, the machine starts, or the player should say so. */
static bool toss_for_winnable(void) {
    if (exercise->asking_who_is_first || (exercise->topic == TOPIC_21 && exercise->to_the_end)) {
        return random_below(2) == 0;
    }
    return exercise->topic != TOPIC_EQUAL_ROWS;
}

void exercise_begin(enum topic topic, bool in_a_lesson) {
    exercise->topic = topic;
    /* After the groups, finding later moves is the next stage's idea. */
    exercise->to_the_end = topic == TOPIC_GROUPS ? false : in_a_lesson;
    exercise->aided = false;
    exercise->asking_who_is_first = topic == TOPIC_FIRST_OR_SECOND;
    if (topic == TOPIC_OF_PUZZLES) {
        puzzle_deal(position, exercise->streak);
    } else {
        puzzle_deal_topic(position, topic, toss_for_winnable());
    }
    keys_end_hold(); /* the press that deals a board must not also ask for its hint */
    lay_table();
}

void exercise_retry(void) {
    if (!exercise->asking_who_is_first) {
        rules_take_back(position, picture.move);
    }
    exercise->aided = true;
    lay_table();
}

/* True if the board is to be played on. */
static bool judge(bool mover_should_win) {
    if (mover_can_win() != mover_should_win) {
        conclude(OUTCOME_SLIP);
    } else if (!exercise->to_the_end) {
        conclude(OUTCOME_RIGHT);
    } else {
        return true;
    }
    return false;
}

static void judge_move(void) {
    exercise->rule_had_changed = strategy_rule_changes(position);
    make_move();
    if (judge(false)) {
        table_show_move(SAY_MOVE);
    }
}

static void judge_who_is_first(uint8_t choice) {
    keys_end_hold();
    if (judge(choice == FIRST)) {
        exercise->asking_who_is_first = false;
        begin_turn();
    }
}

void exercise_open_hint(void) {
    enum hint_for mover = exercise->topic < TOPIC_GROUPS ? HINT_FOR_BEGINNER : HINT_FOR_PLAYER;
    if (exercise->asking_who_is_first) {
        mover = HINT_FOR_CHOOSER;
    } else if (exercise->outcome == OUTCOME_SLIP) {
        mover = HINT_FOR_MACHINE;
    }
    exercise->aided = true;
    hint_open(mover);
}

void exercise_handle(struct event event) {
    if (event.kind == EVENT_FRAME) {
        if (!table_next_frame()) {
            begin_turn();
        }
        return;
    }
    while (table_is_showing_move()) { /* a key cuts short this move, and the machine's reply */
        begin_turn();
    }
    if (exercise->outcome != OUTCOME_NONE_YET) {
        return;
    }
    if (event.key == KEY_HINT) {
        exercise_open_hint();
    } else if (event.choice != NO_CHOICE) {
        judge_who_is_first(event.choice);
    } else if (!exercise->asking_who_is_first && table_take(event)) {
        judge_move();
    }
}

void exercise_draw(bool first_move) {
    if (exercise->asking_who_is_first) {
        words_ask_who_is_first(position);
        choices_offer(who_is_first, ALL_OF(who_is_first));
    } else {
        table_draw(first_move, false);
    }
}

NOT_INLINED bool exercise_can_show_why(void) {
    return exercise->topic >= TOPIC_GROUPS && any_left();
}

/* In the words of the stage, and no later one. */
static text_t reason(void) {
    static const FLASH text_t first_reasons[TOPIC_GROUPS] = {
        [TOPIC_A_MOVE] = "\nI GET THE LAST ONE.",
        [TOPIC_EQUAL_ROWS] = "\nTHEY ARE NOT EQUAL.",
        [TOPIC_UNEQUAL_ROWS] = "\nTHEY ARE NOT EQUAL.",
        [TOPIC_PAIRS] = "\nNOT PAIRS, NOR 1 2 3",
    };
    if (exercise->topic < TOPIC_GROUPS) {
        return first_reasons[exercise->topic];
    }
    if (exercise->topic == TOPIC_21) {
        return "\nNOT 17, 13, 9, 5, 1.";
    }
    return exercise->rule_had_changed ? "\nNOT ODD SINGLES." : "\nA GROUP HAS NO PAIR.";
}

void exercise_explain_slip(void) {
    print_in(FIELD_LINE_1, exercise->asking_who_is_first ? "NOT SO. IN" : "NO. YOU LEFT");
    for (uint8_t row = 0; row < position->row_count; row++) {
        print_with(" %", (uint8_t)picture_row_size(row));
    }
    if (exercise->asking_who_is_first) {
        print_text(mover_can_win() ? "\nA GROUP HAS NO PAIR,\nSO GO FIRST."
                                   : "\nALL GROUPS PAIR UP,\nSO GO SECOND.");
    } else if (any_left()) {
        print_text(reason());
        print_text("\nI TAKE ");
        words_print_best_move(position);
    } else {
        print_text("\nYOU TOOK THE LAST.");
    }
}
