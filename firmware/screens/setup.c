#include "screens/setup.h"

#include "screens/draft.h"
#include "screens/screen.h"
#include "widgets/phrases.h"
#include "widgets/typing.h"

enum { ACCEPT, DELETE, BACK, FIRST, SECOND };

/* clang-format off */
static const FLASH struct choice choices[] = {
    [ACCEPT] = {KEY_OK, LEGEND_OK},
    [DELETE] = {KEY_BACK, LEGEND_DELETE},
    [BACK] = {KEY_BACK, LEGEND_BACK},
    [FIRST] = {KEY_OK, LEGEND_YES},
    [SECOND] = {KEY_BACK, LEGEND_NO},
};

/* Each of these keys is its own answer. */
enum { EASY, FAIR, PERFECT, FRIEND, TAKE_LAST, AVOID_LAST };

static const FLASH struct choice answers[] = {
    [EASY] = {KEY_1, LEGEND_EASY},
    [FAIR] = {KEY_2, LEGEND_FAIR},
    [PERFECT] = {KEY_3, LEGEND_PERFECT},
    [FRIEND] = {KEY_0, LEGEND_FRIEND},
    [TAKE_LAST] = {KEY_1, LEGEND_TAKE_LAST},
    [AVOID_LAST] = {KEY_2, LEGEND_AVOID_LAST},
};
/* clang-format on */

static const FLASH enum legend keep_opponent[OPPONENT_COUNT] = {
    LEGEND_KEEP_FRIEND, LEGEND_KEEP_EASY, LEGEND_KEEP_FAIR, LEGEND_KEEP_PERFECT};

#define LEVELS (CHOICE(EASY) | CHOICE(FAIR) | CHOICE(PERFECT))

/* After the limit, in Dartmouth's order. The size is asked for each row. The traditional game asks
 * for a level, in place of an opponent. */
enum { ASK_LIMIT, ASK_OPTION, ASK_ROW_COUNT, ASK_SIZE, ASK_OPPONENT, ASK_LEVEL, ASK_FIRST };

static const FLASH struct question {
    enum message heading;
    uint8_t listed; /* the set of its `answers` */
    uint8_t least;
    uint16_t greatest;
} questions[ASK_FIRST] = {
    [ASK_LIMIT] = {MSG_ASK_LIMIT, 0, LEAST_LIMIT, GREATEST_LIMIT},
    [ASK_OPTION] = {MSG_ASK_OPTION, CHOICE(TAKE_LAST) | CHOICE(AVOID_LAST), 1, 2},
    [ASK_ROW_COUNT] = {MSG_ASK_ROW_COUNT, 0, 1, MAX_ROWS},
    [ASK_SIZE] = {MSG_ASK_SIZE, 0, 1, MAX_ROW_SIZE},
    [ASK_OPPONENT] = {MSG_ASK_OPPONENT, LEVELS | CHOICE(FRIEND), OPPONENT_PERSON, OPPONENT_PERFECT},
    [ASK_LEVEL] = {MSG_ASK_OPPONENT, LEVELS, OPPONENT_EASY, OPPONENT_PERFECT},
};

static uint8_t asking;
static uint8_t row; /* whose size */
static bool refused;
static bool typing;
static uint16_t typed;

/* What # gives. */
static uint16_t answer_in_hand(void) {
    switch (asking) {
    case ASK_LIMIT:
        return side_board.limit;
    case ASK_OPTION:
        return (uint8_t)(side_board.avoid_last + 1U);
    case ASK_ROW_COUNT:
        return side_board.row_count;
    case ASK_SIZE:
        return typing ? typed : side_board.rows[row];
    default:
        return draft_in_hand()->opponent;
    }
}

NOT_INLINED static void say_range(enum message message, const FLASH struct question *question) {
    say_count(message, question->greatest, question->least);
}

static void ask_who_is_first(void) {
    say(MSG_ASK_WHO_IS_FIRST);
    say(side_board.avoid_last ? MSG_LAST_OBJECT_LOSES : MSG_LAST_OBJECT_WINS);
    say_sizes(&side_board);
    if (side_board.limit != NO_LIMIT) {
        say_number(MSG_TAKE_UP_TO, side_board.limit);
    }
    choices_offer(choices, CHOICE(FIRST) | CHOICE(SECOND));
}

/* A refusal goes before the legend, with which it takes turns. */
static void say_question(const FLASH struct question *question) {
    say_number(question->heading, (uint8_t)(row + 1U));
    if (question->listed == 0) {
        offer_number(answer_in_hand(), question->least, question->greatest);
    }
    if (refused) {
        say_range(MSG_OUT_OF_RANGE, question);
    }
    if (asking == ASK_SIZE) {
        say_count(MSG_TYPED_SIZE, answer_in_hand(), 0);
        choices_say(KEY_OK, LEGEND_OK);
    }
    if (question->listed == 0) {
        say_range(MSG_RANGE, question);
    }
    choices_offer(answers, question->listed);
}

void setup_draw(void) {
    flow_use(LAYOUT_QUESTION);
    if (asking == ASK_FIRST) {
        ask_who_is_first();
        return;
    }
    say_question(&questions[asking]);
    const bool can_keep = asking != ASK_SIZE && draft_is_asked();
    if (can_keep) {
        const uint8_t kept = (uint8_t)answer_in_hand();
        offer_first((enum key)kept);
        say_with_number(kept);
        choices_say(KEY_OK, asking == ASK_OPPONENT ? keep_opponent[kept] : LEGEND_KEEP);
    }
    choices_offer(choices, typing ? CHOICE(DELETE) : CHOICE(BACK));
    choices_allow(can_keep || asking == ASK_SIZE ? CHOICE(ACCEPT) : 0);
}

static void ask(uint8_t question) {
    asking = question;
    typing = false;
    typed = 0;
    refused = false;
}

/* Returns the next question. */
static uint8_t keep_answer(uint16_t value) {
    switch (asking) {
    case ASK_LIMIT:
        side_board.limit = (uint8_t)value;
        return ASK_OPTION;
    case ASK_OPTION:
        side_board.avoid_last = (uint8_t)(value - 1U);
        return ASK_ROW_COUNT;
    case ASK_ROW_COUNT:
        side_board.row_count = (uint8_t)value;
        row = 0;
        return ASK_SIZE;
    case ASK_SIZE:
        side_board.rows[row++] = value;
        return row == side_board.row_count ? ASK_OPPONENT : ASK_SIZE;
    default:
        draft_in_hand()->opponent = (enum opponent)value;
        if (draft_in_hand()->opponent == OPPONENT_PERSON) {
            screen_start(SCREEN_NAMES);
            return ASK_OPPONENT;
        }
        return ASK_FIRST;
    }
}

static void answer(uint16_t value) {
    const FLASH struct question *question = &questions[asking];
    if (value >= question->least && value <= question->greatest) {
        ask(keep_answer(value));
    } else {
        ask(asking);
        refused = true;
        beep(TUNE_REFUSAL);
    }
}

static uint8_t first_question(void) {
    if (draft_is_asked()) {
        return side_board.limit == NO_LIMIT ? ASK_OPTION : ASK_LIMIT;
    }
    return draft_in_hand()->game == GAME_TRADITIONAL ? ASK_LEVEL : ASK_OPPONENT;
}

static void step_back(void) {
    if (first_question() == asking) {
        screen_start(draft_in_hand()->game < GAME_FIRST_OF_MORE ? SCREEN_MENU : SCREEN_MORE_GAMES);
    } else if (asking >= ASK_SIZE && row != 0) {
        row--;
        ask(ASK_SIZE);
    } else {
        ask((uint8_t)(asking - 1U));
    }
}

static void take_digit(enum key digit) {
    if (asking == ASK_SIZE) {
        typed = typing_append_digit(typed, digit);
        typing = true;
    } else {
        answer(digit);
    }
}

void setup_skip_to_who_is_first(void) {
    ask(ASK_FIRST);
    screen_return_to(SCREEN_SETUP);
}

enum response setup_handle(struct event event) {
    if (event.kind == EVENT_START) {
        ask(first_question());
    } else if (KEY_IS_DIGIT(event.key) && asking != ASK_FIRST) {
        take_digit(event.key);
        return KEY_USED;
    } else if (event.choice == BACK) {
        step_back();
    } else if (event.choice == DELETE) {
        typed /= 10;
        typing = typed != 0;
    } else if (event.choice == ACCEPT) {
        answer(offered_number_or(answer_in_hand()));
    } else if (event.choice != NO_CHOICE) {
        draft_start_match(event.choice == FIRST ? PERSON_SEAT : MACHINE_SEAT);
        return KEY_FINAL;
    }
    return KEY_IGNORED;
}
