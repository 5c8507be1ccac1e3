#include "screens/lessons.h"

#include "screens/draft.h"
#include "screens/screen.h"
#include "screens/setup.h"

_Static_assert(TOPIC_COUNT == STAGE_COUNT, "each stage has a topic");

/* What sets a page apart. */
enum {
    OPENS_STAGE = 1, /* a jump lands here */
    THEN_BOARDS = 2,
    ENDS_BINARY = 4,
    NO_JUMPS = 8, /* it speaks of pressing digits, so they must not take the reader away */
};

#define GRADUATION TOPIC_COUNT

/* clang-format off */
static const FLASH struct page {
    enum topic topic;
    uint8_t traits;
    enum message words;
} book[] = {
    {TOPIC_A_MOVE, OPENS_STAGE, MSG_LESSON_A_MOVE},
    {TOPIC_A_MOVE, THEN_BOARDS | NO_JUMPS, MSG_LESSON_KEYS},
    {TOPIC_EQUAL_ROWS, OPENS_STAGE | THEN_BOARDS, MSG_LESSON_EQUAL_ROWS},
    {TOPIC_UNEQUAL_ROWS, OPENS_STAGE | THEN_BOARDS, MSG_LESSON_UNEQUAL_ROWS},
    {TOPIC_PAIRS, OPENS_STAGE, MSG_LESSON_PAIRS},
    {TOPIC_PAIRS, THEN_BOARDS, MSG_LESSON_1_2_3},
    {TOPIC_GROUPS, OPENS_STAGE, MSG_LESSON_GROUPS},
    {TOPIC_GROUPS, THEN_BOARDS, MSG_LESSON_LEFT_OVER},
    {TOPIC_FINDING_THE_MOVE, 0, MSG_LESSON_BINARY},
    {TOPIC_FINDING_THE_MOVE, ENDS_BINARY, MSG_LESSON_HINTS},
    {TOPIC_FINDING_THE_MOVE, OPENS_STAGE, MSG_LESSON_BIGGEST},
    {TOPIC_FINDING_THE_MOVE, THEN_BOARDS, MSG_LESSON_WHAT_TO_LEAVE},
    {TOPIC_FIRST_OR_SECOND, OPENS_STAGE | THEN_BOARDS, MSG_LESSON_WHO_STARTS},
    {TOPIC_LAST_LOSES, OPENS_STAGE, MSG_LESSON_LAST_LOSES},
    {TOPIC_LAST_LOSES, THEN_BOARDS, MSG_LESSON_SINGLES},
    {TOPIC_21, OPENS_STAGE, MSG_LESSON_21},
    {TOPIC_21, THEN_BOARDS, MSG_LESSON_UP_TO_4},
    {GRADUATION, OPENS_STAGE, MSG_GRADUATION},
};
/* clang-format on */

enum { BINARY_PAGES = 2 };

/* A translation's legends may need two turns, and the way on belongs in the first. */
enum { PLAY_PERFECT, PUZZLES, BACK, SKIP = BACK + 1 + TRANSLATED, NEXT = BACK + 2 - TRANSLATED };

/* clang-format off */
static const FLASH struct choice choices[] = {
    [PLAY_PERFECT] = {KEY_HINT, LEGEND_PLAY_PERFECT},
    [PUZZLES] = {KEY_OK, LEGEND_PUZZLES},
    [BACK] = {KEY_BACK, LEGEND_BACK},
    [SKIP] = {KEY_0, LEGEND_SKIP},
    [NEXT] = {KEY_OK, LEGEND_NEXT},
};
/* clang-format on */

static uint8_t page;

NOT_INLINED static uint16_t bit_of(enum topic topic) {
    return (uint16_t)(1U << topic);
}

bool lessons_passed(enum topic topic) {
    return (bit_of(topic) & saved.stages_passed) != 0;
}

NOT_INLINED enum topic lessons_topic(void) {
    return book[page].topic;
}

NOT_INLINED static uint8_t traits(void) {
    return book[page].traits;
}

void lessons_note_pass(void) {
    saved.stages_passed |= bit_of(lessons_topic());
}

/* A keypad has a digit for each stage, and so needs no such legend. */
static void offer_jump(enum topic topic) {
    if (!NEVER_SHOWN(LEGEND_TO_STAGE)) {
        const enum key key = topic + 1 < TOPIC_COUNT ? (enum key)(KEY_2 + topic) : KEY_1;
        say_with_number(key);
        choices_say(key, LEGEND_TO_STAGE);
    }
}

void lessons_draw(void) {
    const enum topic topic = lessons_topic();
    say(book[page].words);
    if (topic == GRADUATION) {
        choices_offer(choices, CHOICE(PLAY_PERFECT) | CHOICE(PUZZLES) | CHOICE(BACK));
        choices_allow(CHOICE(SKIP));
        offer_jump(topic);
        return;
    }
    choices_offer(choices, CHOICE(BACK) | CHOICE(SKIP) | CHOICE(NEXT));
    say_number(lessons_passed(topic) ? MSG_STAGE_WON : MSG_STAGE, (uint8_t)(topic + 1U));
    if ((traits() & NO_JUMPS) == 0) {
        say(MSG_JUMP);
        offer_jump(topic);
    }
    choices_mention(KEY_0, LEGEND_SKIP_GOES_TO);
}

void lessons_open(enum topic topic) {
    for (page = 0; lessons_topic() != topic || (traits() & OPENS_STAGE) == 0;) {
        page++;
    }
    screen_return_to(SCREEN_LESSONS);
}

void lessons_go_on(void) {
    page++;
    screen_return_to(SCREEN_LESSONS);
}

/* The pages on binary follow a pass of the groups, and are owed until they have been read. */
static void carry_on(void) {
    enum topic topic = (enum topic)saved.stage;
    if (lessons_passed(topic)) {
        for (topic = TOPIC_A_MOVE; lessons_passed(topic);) {
            topic++;
        }
    }
    lessons_open(topic);
    if (topic == TOPIC_FINDING_THE_MOVE && saved.idea != IDEA_OF_BINARY &&
        lessons_passed(TOPIC_GROUPS)) {
        page = (uint8_t)(page - BINARY_PAGES);
    }
}

static void turn_back(void) {
    if ((traits() & OPENS_STAGE) != 0) {
        screen_start(SCREEN_MENU);
    } else {
        page--;
    }
}

static void turn_on(void) {
    if ((traits() & ENDS_BINARY) != 0) {
        saved.idea = IDEA_OF_BINARY;
    }
    if ((traits() & THEN_BOARDS) == 0) {
        page++;
        return;
    }
    saved.stage = lessons_topic();
    if (saved.stage >= TOPIC_GROUPS && saved.idea == IDEA_OF_MOVES) {
        saved.idea = IDEA_OF_GROUPS;
    }
    screen_start(SCREEN_PRACTICE);
}

static void play_perfect(void) {
    draft_begin(GAME_TRADITIONAL);
    draft_in_hand()->opponent = OPPONENT_PERFECT;
    setup_skip_to_who_is_first();
}

/* A press that deals a board is final, so that holding it does nothing on that board. */
enum response lessons_handle(struct event event) {
    if (event.kind == EVENT_START) {
        carry_on();
    } else if (event.choice == PLAY_PERFECT) {
        play_perfect();
    } else if (event.choice == BACK) {
        turn_back();
    } else if (event.choice == NEXT) {
        turn_on();
        return KEY_FINAL;
    } else if (event.choice != NO_CHOICE) {
        screen_start(SCREEN_QUIZ);
        return KEY_FINAL;
    } else if (KEY_IS_DIGIT(event.key) && (traits() & NO_JUMPS) == 0) {
        lessons_open((enum topic)(event.key - KEY_1));
        return KEY_USED;
    }
    return KEY_IGNORED;
}
