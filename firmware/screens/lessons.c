#include "screens/lessons.h"

#include "screens/screen.h"
#include "store/store.h"

_Static_assert(TOPIC_COUNT == STAGE_COUNT, "each stage has a topic");

enum { THEN_READ_ON, THEN_BOARDS };

/* clang-format off */
static const FLASH struct page {
    enum topic topic;
    uint8_t then;
    enum message words;
} book[] = {
    {TOPIC_A_MOVE, THEN_READ_ON, MSG_LESSON_A_MOVE},
    {TOPIC_A_MOVE, THEN_BOARDS, MSG_LESSON_KEYS},
    {TOPIC_EQUAL_ROWS, THEN_BOARDS, MSG_LESSON_EQUAL_ROWS},
    {TOPIC_UNEQUAL_ROWS, THEN_BOARDS, MSG_LESSON_UNEQUAL_ROWS},
    {TOPIC_PAIRS, THEN_READ_ON, MSG_LESSON_PAIRS},
    {TOPIC_PAIRS, THEN_BOARDS, MSG_LESSON_1_2_3},
    {TOPIC_GROUPS, THEN_READ_ON, MSG_LESSON_GROUPS},
    {TOPIC_GROUPS, THEN_BOARDS, MSG_LESSON_LEFT_OVER},
    {TOPIC_GROUPS, THEN_READ_ON, MSG_LESSON_BINARY},
    {TOPIC_GROUPS, THEN_READ_ON, MSG_LESSON_HINTS},
    {TOPIC_FINDING_THE_MOVE, THEN_READ_ON, MSG_LESSON_BIGGEST},
    {TOPIC_FINDING_THE_MOVE, THEN_BOARDS, MSG_LESSON_WHAT_TO_LEAVE},
    {TOPIC_FIRST_OR_SECOND, THEN_BOARDS, MSG_LESSON_WHO_STARTS},
    {TOPIC_LAST_LOSES, THEN_READ_ON, MSG_LESSON_LAST_LOSES},
    {TOPIC_LAST_LOSES, THEN_BOARDS, MSG_LESSON_SINGLES},
    {TOPIC_21, THEN_READ_ON, MSG_LESSON_21},
    {TOPIC_21, THEN_BOARDS, MSG_LESSON_UP_TO_4},
    {TOPIC_21, THEN_READ_ON, MSG_LESSON_PUZZLES},
};
/* clang-format on */

enum { BACK, SKIP, NEXT };

static const FLASH struct choice choices[] = {
    [BACK] = {KEY_BACK, MSG_BACK},
    [SKIP] = {KEY_0, MSG_SKIP},
    [NEXT] = {KEY_OK, MSG_NEXT},
};

#define END_OF_BOOK (book + sizeof book / sizeof book[0])

static const FLASH struct page *page;

static uint16_t bit_of(enum topic topic) {
    return (uint16_t)(1U << topic);
}

bool lessons_passed(enum topic topic) {
    return (bit_of(topic) & saved.stages_passed) != 0;
}

NOT_INLINED enum topic lessons_topic(void) {
    return page->topic;
}

void lessons_note_pass(void) {
    const enum topic topic = lessons_topic();
    saved.stages_passed |= bit_of(topic);
    if (topic != TOPIC_COUNT - 1) {
        saved.stage = (uint8_t)(topic + 1U);
    }
}

void lessons_draw(void) {
    const enum topic topic = lessons_topic();
    say(page->words);
    choices_offer(choices, ALL_OF(choices));
    say_number(lessons_passed(topic) ? MSG_STAGE_WON : MSG_STAGE, (uint8_t)(topic + 1U));
    say(MSG_JUMP);
}

void lessons_open(enum topic topic) {
    const FLASH struct page *first = book;
    while (first->topic != topic) {
        first++;
    }
    page = first;
    screen_return_to(SCREEN_LESSONS);
}

void lessons_go_on(void) {
    if (++page == END_OF_BOOK) {
        screen_start(SCREEN_QUIZ);
    } else {
        screen_return_to(SCREEN_LESSONS);
    }
}

static void turn_back(void) {
    if (page != book && page[-1].topic == page->topic) {
        page--;
    } else {
        screen_start(SCREEN_MENU);
    }
}

static void turn_on(void) {
    if (page->then == THEN_BOARDS) {
        saved.stage = lessons_topic();
        screen_start(SCREEN_PRACTICE);
    } else {
        lessons_go_on();
    }
}

enum response lessons_handle(struct event event) {
    if (event.kind == EVENT_START) {
        lessons_open((enum topic)saved.stage);
    } else if (event.choice == BACK) {
        turn_back();
    } else if (event.choice == SKIP) {
        screen_start(SCREEN_QUIZ);
        return KEY_FINAL; /* the press that deals a board must do nothing on it */
    } else if (event.choice == NEXT) {
        turn_on();
        return KEY_FINAL;
    } else if (KEY_IS_DIGIT(event.key)) {
        lessons_open((enum topic)(event.key - KEY_1));
    }
    return KEY_IGNORED;
}
