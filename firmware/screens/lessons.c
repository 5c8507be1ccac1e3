#include "screens/lessons.h"

#include "screens/screen.h"
#include "store/store.h"

_Static_assert(TOPIC_COUNT == STAGE_COUNT, "each stage has a topic");

enum { THEN_READ_ON, THEN_BOARDS };

/* clang-format off */
static const FLASH struct page {
    enum topic topic;
    uint8_t then;
    text_t words;
} book[] = {
    {TOPIC_A_MOVE, THEN_READ_ON,
        "ON YOUR TURN, TAKE\n"
        "AS MANY AS YOU LIKE\n"
        "FROM ANY ONE ROW."},
    {TOPIC_A_MOVE, THEN_BOARDS,
        "PRESS THE ROW, THEN\n"
        "HOW MANY. TAKE THE\n"
        "LAST OBJECT TO WIN."},

    {TOPIC_EQUAL_ROWS, THEN_BOARDS,
        "TWO EQUAL ROWS? LET\n"
        "ME START. THEN COPY\n"
        "ME IN THE OTHER ROW."},

    {TOPIC_UNEQUAL_ROWS, THEN_BOARDS,
        "TWO UNEQUAL ROWS?\n"
        "TAKE FROM THE LONGER\n"
        "TO MAKE THEM EQUAL."},

    {TOPIC_PAIRS, THEN_READ_ON,
        "TWO EQUAL ROWS ARE A\n"
        "PAIR. PAIRS CANCEL.\n"
        "LEAVE ME ONLY PAIRS,"},
    {TOPIC_PAIRS, THEN_BOARDS,
        "OR JUST 1, 2 AND 3.\n"
        "@ @@ @@@ IS SAFE\n"
        "TO LEAVE ME TOO."},

    {TOPIC_GROUPS, THEN_READ_ON,
        "SPLIT ROWS IN GROUPS\n"
        "OF 4, THEN 2, THEN 1\n"
        "7 IS @@@@ @@ @"},
    {TOPIC_GROUPS, THEN_BOARDS,
        "PAIR UP GROUPS OF\n"
        "THE SAME SIZE. TAKE\n"
        "THE GROUP LEFT OVER."},
    {TOPIC_GROUPS, THEN_READ_ON,
        "BINARY HAS 1 FOR A\n"
        "GROUP, 0 FOR NONE:\n"
        "@@@@ AND @ IS 101."},
    {TOPIC_GROUPS, THEN_READ_ON,
        "A HINT IS IN BINARY.\n"
        "IT MARKS AS ODD ANY\n"
        "GROUP WITH NO PAIR."},

    {TOPIC_FINDING_THE_MOVE, THEN_READ_ON,
        "FIND THE BIGGEST\n"
        "GROUP WITH NO PAIR.\n"
        "PICK A ROW WITH IT."},
    {TOPIC_FINDING_THE_MOVE, THEN_BOARDS,
        "LEAVE IN THAT ROW\n"
        "JUST WHAT THE OTHERS\n"
        "NEED TO PAIR UP."},

    {TOPIC_FIRST_OR_SECOND, THEN_BOARDS,
        "DO ALL THE GROUPS\n"
        "PAIR UP? GO SECOND.\n"
        "IF NOT, GO FIRST."},

    {TOPIC_LAST_LOSES, THEN_READ_ON,
        "LAST LOSES? PLAY AS\n"
        "BEFORE, UNTIL JUST\n"
        "ONE ROW HAS OVER 1."},
    {TOPIC_LAST_LOSES, THEN_BOARDS,
        "KEEP 1 OR NONE OF\n"
        "IT, TO LEAVE AN ODD\n"
        "NUMBER OF SINGLES."},

    {TOPIC_21, THEN_READ_ON,
        "IN 21, TAKE 1 TO 3.\n"
        "THE LAST LOSES, SO\n"
        "LEAVE 17,13,9,5,1."},
    {TOPIC_21, THEN_BOARDS,
        "WHATEVER I TAKE,\n"
        "MAKE IT UP TO 4:\n"
        "I TAKE 1, YOU TAKE 3"},
    {TOPIC_21, THEN_READ_ON,
        "NOW SOME PUZZLES.\n"
        "FIND A WINNING MOVE."},
};
/* clang-format on */

enum { BACK, SKIP, NEXT };

static const FLASH struct choice choices[] = {
    [BACK] = {KEY_BACK, FIELD_LINE_4, "BACK"},
    [SKIP] = {KEY_0, FIELD_LINE_4, "SKIP"},
    [NEXT] = {KEY_OK, FIELD_LINE_4, "NEXT"},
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
    print_in(FIELD_LINE_1, page->words);
    choices_offer(choices, ALL_OF(choices));
    print_in_with(FIELD_EXTRA_1,
                  lessons_passed(topic) ? "STAGE % WON\n1-9 JUMP" : "STAGE %.\n1-9 JUMP",
                  (uint8_t)(topic + 1U));
    compose_use(LAYOUT_TEXT);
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

void lessons_handle(struct event event) {
    if (event.kind == EVENT_START) {
        lessons_open((enum topic)saved.stage);
    } else if (event.choice == BACK) {
        turn_back();
    } else if (event.choice == SKIP) {
        screen_start(SCREEN_QUIZ);
    } else if (event.choice == NEXT) {
        turn_on();
    } else if (KEY_IS_DIGIT(event.key)) {
        lessons_open((enum topic)(event.key - KEY_1));
    }
}
