#include "screens/exercise.h"

#include "game/random.h"
#include "game/rules.h"
#include "screens/hint.h"
#include "store/store.h"
#include "widgets/phrases.h"
#include "widgets/side_board.h"
#include "widgets/table.h"
#include "widgets/table_draw.h"
#include "widgets/workings.h"

enum { FIRST, SECOND };

static const FLASH struct choice who_is_first[] = {
    [FIRST] = {KEY_OK, LEGEND_YES},
    [SECOND] = {KEY_BACK, LEGEND_NO},
};

static struct exercise exercise;
static struct position *const position = &side_board;

const struct exercise *exercise_now(void) {
    return &exercise;
}

void exercise_forget_streak(void) {
    exercise.streak = 0;
}

/* After the groups, finding later moves is the next stage's idea. */
bool exercise_is_to_the_end(void) {
    return exercise.topic == TOPIC_GROUPS ? false : exercise.in_a_lesson;
}

NOT_INLINED static bool mover_can_win(void) {
    return strategy_can_win(position);
}

static bool any_left(void) {
    return position_total(position) != 0;
}

static void make_move(void) {
    rules_apply(position, table_move());
}

static void conclude(enum outcome outcome) {
    exercise.outcome = outcome;
    screen_stop_timers();
    if (exercise.outcome == OUTCOME_SLIP) {
        exercise.streak = 0;
        beep(TUNE_LOSS);
        return;
    }
    if (!exercise.aided && exercise.streak < MAX_SCORE) {
        exercise.streak++;
    }
    beep(TUNE_WIN);
}

/* The position says whose turn it is: the player never leaves the machine a win. */
static void begin_turn(void) {
    table_ask(exercise_is_to_the_end() ? ASKED_YOU : ASKED_SOLVER);
    if (exercise.asking_who_is_first || mover_can_win()) {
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
    const bool grouped = exercise.topic >= TOPIC_GROUPS && exercise.topic <= TOPIC_FIRST_OR_SECOND;
    exercise.outcome = OUTCOME_NONE_YET;
    table_lay(position, position);
    if (grouped) {
        table_show_groups();
    }
    begin_turn();
}

/* Where the board is lost for whoever starts, the machine starts, or the player should say so. */
static bool toss_for_winnable(void) {
    if (exercise.asking_who_is_first || (exercise.topic == TOPIC_21 && exercise_is_to_the_end())) {
        return random_below(2) == 0;
    }
    return exercise.topic != TOPIC_EQUAL_ROWS;
}

void exercise_begin(enum topic topic, bool in_a_lesson) {
    exercise.topic = topic;
    exercise.in_a_lesson = in_a_lesson;
    exercise.aided = exercise.answered = false;
    exercise.asking_who_is_first = topic == TOPIC_FIRST_OR_SECOND;
    if (topic == TOPIC_OF_PUZZLES) {
        puzzle_deal(position, exercise.streak);
    } else {
        puzzle_deal_topic(position, topic, toss_for_winnable());
    }
    lay_table();
}

void exercise_retry(void) {
    if (!exercise.asking_who_is_first) {
        rules_take_back(position, table_move());
    }
    exercise.aided = true;
    lay_table();
}

/* True if the board is to be played on. */
static bool judge(bool mover_should_win) {
    if (mover_can_win() != mover_should_win) {
        conclude(OUTCOME_SLIP);
    } else if (!exercise_is_to_the_end()) {
        conclude(OUTCOME_RIGHT);
    } else {
        return true;
    }
    return false;
}

static void judge_move(void) {
    exercise.answered = true;
    exercise.rule_had_changed = strategy_rule_changes(position);
    make_move();
    if (judge(false)) {
        table_show_move(SAY_MOVE);
    }
}

static void judge_who_is_first(uint8_t choice) {
    if (judge(choice == FIRST)) {
        exercise.asking_who_is_first = false;
        begin_turn();
    }
}

/* True if the board can be explained by what the tutor has taught so far. */
static bool can_show_workings(void) {
    return saved.idea == IDEA_OF_BINARY ||
           (saved.idea == IDEA_OF_GROUPS && position_largest(position) <= MOST_OBJECTS);
}

/* Words for a hint that has no picture to show, or MSG_NONE. */
static enum message lesson_for_hint(void) {
    static const FLASH enum message first_lessons[TOPIC_GROUPS] = {
        [TOPIC_A_MOVE] = MSG_LESSON_KEYS,
        [TOPIC_EQUAL_ROWS] = MSG_LESSON_EQUAL_ROWS,
        [TOPIC_UNEQUAL_ROWS] = MSG_LESSON_UNEQUAL_ROWS,
        [TOPIC_PAIRS] = MSG_PAIRS_OR_1_2_3,
    };
    if (exercise.topic == TOPIC_21) {
        return MSG_LESSON_21;
    }
    if (strategy_rule_changes(position)) {
        return MSG_WHEN_LAST_LOSES;
    }
    if (can_show_workings()) {
        return MSG_NONE;
    }
    return exercise.topic < TOPIC_GROUPS ? first_lessons[exercise.topic] : MSG_NOT_YET_TAUGHT;
}

void exercise_open_hint(void) {
    const enum hint_for mover =
        exercise.outcome == OUTCOME_SLIP ? HINT_FOR_MACHINE : HINT_FOR_PLAYER;
    hint_open(exercise.asking_who_is_first ? HINT_FOR_CHOOSER : mover);
    const enum message lesson = lesson_for_hint();
    if (lesson != MSG_NONE) {
        hint_reason_in_words(lesson);
    } else if (saved.idea != IDEA_OF_BINARY) {
        hint_reason_in_groups();
    }
    if (exercise.topic < TOPIC_GROUPS) {
        hint_give_move_first();
    }
    exercise.aided = true;
    if (exercise.in_a_lesson) {
        exercise.streak = 0;
    }
}

enum response exercise_handle(struct event event) {
    if (event.kind == EVENT_FRAME) {
        if (!table_next_frame()) {
            begin_turn();
        }
        return KEY_USED;
    }
    enum response response = table_is_showing_move() ? KEY_USED : KEY_IGNORED;
    while (table_is_showing_move()) { /* a key cuts short this move, and the machine's reply */
        begin_turn();
    }
    if (exercise.outcome != OUTCOME_NONE_YET) {
        return KEY_USED;
    }
    if (event.key == KEY_HINT) {
        exercise_open_hint();
    } else if (event.choice != NO_CHOICE) {
        judge_who_is_first(event.choice);
        response = KEY_FINAL;
    } else if (!exercise.asking_who_is_first) {
        const enum response taken = table_take(event);
        if (taken == KEY_FINAL) {
            judge_move();
        }
        response = taken != KEY_IGNORED ? taken : response;
    }
    return response;
}

void exercise_draw(void) {
    offer_unlisted(KEY_HINT, LEGEND_HINT);
    if (exercise.asking_who_is_first) {
        flow_use(LAYOUT_GROUPS_QUESTION);
        workings_draw_unmarked_groups(position);
        say(MSG_ASK_WHO_IS_FIRST);
        choices_offer(who_is_first, ALL_OF(who_is_first));
    } else if (exercise.topic == TOPIC_A_MOVE) {
        table_draw(TABLE_WITH_HELP);
    } else {
        /* A lesson's boards all have the same rules, so those are stated only until one is won. */
        const bool are_known = exercise.answered || (exercise.in_a_lesson && exercise.streak != 0);
        table_draw(are_known ? 0 : TABLE_FIRST_MOVE);
    }
}

NOT_INLINED bool exercise_can_show_why(void) {
    return exercise.topic >= TOPIC_GROUPS && any_left();
}

/* In the words of the stage, and no later one. */
static enum message reason(void) {
    static const FLASH enum message first_reasons[TOPIC_GROUPS] = {
        [TOPIC_A_MOVE] = MSG_I_GET_THE_LAST,
        [TOPIC_EQUAL_ROWS] = MSG_NOT_EQUAL,
        [TOPIC_UNEQUAL_ROWS] = MSG_NOT_EQUAL,
        [TOPIC_PAIRS] = MSG_NOT_PAIRS,
    };
    if (exercise.topic < TOPIC_GROUPS) {
        return first_reasons[exercise.topic];
    }
    if (exercise.topic == TOPIC_21) {
        return MSG_NOT_17;
    }
    return exercise.rule_had_changed ? MSG_NOT_ODD_SINGLES : MSG_NO_PAIR;
}

/* A puzzle's rows may be too long to list. */
static void explain_missed_puzzle(void) {
    const enum message why = saved.idea == IDEA_OF_BINARY ? MSG_COLUMN_IS_ODD : MSG_GROUP_IS_ALONE;
    say(can_show_workings() ? why : MSG_THAT_LOSES);
    say_best_move(MSG_SO_I_WIN, position);
}

void exercise_explain_slip(void) {
    if (exercise.topic == TOPIC_OF_PUZZLES) {
        explain_missed_puzzle();
        return;
    }
    say_with_list(position->rows, position->row_count);
    if (exercise.asking_who_is_first) {
        say(mover_can_win() ? MSG_SO_GO_FIRST : MSG_SO_GO_SECOND);
        return;
    }
    say(MSG_YOU_LEFT);
    if (any_left()) {
        say(reason());
        say_best_move(MSG_I_TAKE, position);
    } else {
        say(MSG_TOOK_THE_LAST);
    }
}
