/* Asks the questions of the draft's game, then starts its match or goes on to the names. */
#include "screens/draft.h"
#include "screens/screen.h"
#include "widgets/words.h"
#include "zx81/charset.h"

enum { BACK, DELETE, ACCEPT, KEEP, FIRST, SECOND };

/* clang-format off */
static const FLASH struct choice choices[] = {
    [BACK] = {KEY_BACK, FIELD_LINE_4, "BACK"},
    [DELETE] = {KEY_BACK, FIELD_LINE_4, "DEL"},
    [ACCEPT] = {KEY_OK, FIELD_RIGHT_4, "OK"},
    [KEEP] = {KEY_OK, FIELD_KEEP, "KEEP "},
    [FIRST] = {KEY_OK, FIELD_LINE_4, "YES"},
    [SECOND] = {KEY_BACK, FIELD_NO_4, "NO"},
};
/* clang-format on */

/* Each of these keys is its own answer. */
enum { FRIEND, EASY, FAIR, PERFECT, TAKE_LAST, AVOID_LAST };

static const FLASH struct choice answers[] = {
    [FRIEND] = {KEY_0, FIELD_OPPONENT_3, "FRIEND"},
    [EASY] = {KEY_1, FIELD_LINE_2, "EASY"},
    [FAIR] = {KEY_2, FIELD_OPPONENT_2, "FAIR"},
    [PERFECT] = {KEY_3, FIELD_FRONT_3, "PERFECT"},
    [TAKE_LAST] = {KEY_1, FIELD_LINE_2, "TAKE LAST"},
    [AVOID_LAST] = {KEY_2, FIELD_LINE_3, "AVOID LAST"},
};

#define LEVELS (ROW(EASY) | ROW(FAIR) | ROW(PERFECT))

/* After the limit, in Dartmouth's order. The size is asked for each row. The traditional game asks
 * for a level, in place of an opponent. */
enum { ASK_LIMIT, ASK_OPTION, ASK_ROW_COUNT, ASK_SIZE, ASK_OPPONENT, ASK_LEVEL, ASK_FIRST };

static const FLASH struct question {
    text_t heading;
    uint8_t listed; /* rows of `answers` */
    uint8_t least;
    uint16_t greatest;
} questions[ASK_FIRST] = {
    [ASK_LIMIT] = {"MOST PER TURN?", 0, LEAST_LIMIT, GREATEST_LIMIT},
    [ASK_OPTION] = {"WIN OPTION?", ROW(TAKE_LAST) | ROW(AVOID_LAST), 1, 2},
    [ASK_ROW_COUNT] = {"HOW MANY ROWS?", 0, 1, MAX_ROWS},
    [ASK_SIZE] = {"SIZE OF ROW %?", 0, 1, MAX_ROW_SIZE},
    [ASK_OPPONENT] = {"OPPONENT?", LEVELS | ROW(FRIEND), OPPONENT_PERSON, OPPONENT_PERFECT},
    [ASK_LEVEL] = {"OPPONENT?", LEVELS, OPPONENT_EASY, OPPONENT_PERFECT},
};

static struct position *const opening = &scratch.draft.opening;

static uint8_t asking;
static uint8_t row; /* whose size */
static bool refused;
static bool typing;
static uint16_t typed;

/* What # gives. */
static uint16_t answer_in_hand(void) {
    switch (asking) {
    case ASK_LIMIT:
        return opening->limit;
    case ASK_OPTION:
        return (uint8_t)(opening->avoid_last + 1U);
    case ASK_ROW_COUNT:
        return opening->row_count;
    case ASK_SIZE:
        return typing ? typed : opening->rows[row];
    default:
        return scratch.draft.opponent;
    }
}

/* Where the answers fill the page, a refusal takes the heading's place. */
NOT_INLINED static void print_question(const FLASH struct question *question) {
    const uint8_t listed = question->listed;
    if (listed == 0 || !refused) {
        print_in_with(FIELD_LINE_1, question->heading, (uint8_t)(row + 1U));
    }
    if (listed == 0 || refused) {
        print_in_with(listed == 0 ? FIELD_LINE_2 : FIELD_LINE_1,
                      refused ? "NO. ONLY % TO " : "% TO ", question->least);
        print_number(question->greatest);
    }
    choices_print(answers, listed);
}

void setup_draw(void) {
    if (asking == ASK_FIRST) {
        words_ask_who_is_first(opening);
        choices_offer(choices, ROW(FIRST) | ROW(SECOND));
        return;
    }
    print_question(&questions[asking]);
    compose_use(LAYOUT_QUESTION);
    if (asking == ASK_SIZE) {
        compose_use(LAYOUT_TYPED);
        choices_offer(choices, ROW(ACCEPT) | (typing ? ROW(DELETE) : ROW(BACK)));
        print_open(FIELD_LINE_3);
        print_number(answer_in_hand());
        print_code(ZX_CURSOR);
    } else if (draft_is_asked()) {
        choices_offer(choices, ROW(BACK) | ROW(KEEP));
        print_number(answer_in_hand());
    } else {
        choices_offer(choices, ROW(BACK));
    }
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
        opening->limit = (uint8_t)value;
        return ASK_OPTION;
    case ASK_OPTION:
        opening->avoid_last = (uint8_t)(value - 1U);
        return ASK_ROW_COUNT;
    case ASK_ROW_COUNT:
        opening->row_count = (uint8_t)value;
        row = 0;
        return ASK_SIZE;
    case ASK_SIZE:
        opening->rows[row++] = value;
        return row == opening->row_count ? ASK_OPPONENT : ASK_SIZE;
    default:
        scratch.draft.opponent = (enum opponent)value;
        if (scratch.draft.opponent == OPPONENT_PERSON) {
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
        return opening->limit == NO_LIMIT ? ASK_OPTION : ASK_LIMIT;
    }
    return scratch.draft.game == GAME_TRADITIONAL ? ASK_LEVEL : ASK_OPPONENT;
}

static void step_back(void) {
    if (first_question() == asking) {
        screen_start(scratch.draft.game < GAME_FIRST_OF_MORE ? SCREEN_MENU : SCREEN_MORE_GAMES);
    } else if (asking >= ASK_SIZE && row != 0) {
        row--;
        ask(ASK_SIZE);
    } else {
        ask((uint8_t)(asking - 1U));
    }
}

static void take_digit(enum key digit) {
    if (asking == ASK_SIZE) {
        typed = words_append_digit(typed, digit);
        typing = true;
    } else if (asking != ASK_FIRST) {
        answer(digit);
    }
}

void setup_handle(struct event event) {
    if (event.kind == EVENT_START) {
        ask(first_question());
    } else if (KEY_IS_DIGIT(event.key)) {
        take_digit(event.key);
    } else if (event.choice == BACK) {
        step_back();
    } else if (event.choice == DELETE) {
        typed /= 10;
        typing = typed != 0;
    } else if (event.choice == ACCEPT || event.choice == KEEP) {
        answer(answer_in_hand());
    } else if (event.choice != NO_CHOICE) {
        draft_start_match(event.choice == FIRST ? PERSON_SEAT : MACHINE_SEAT);
    }
}
