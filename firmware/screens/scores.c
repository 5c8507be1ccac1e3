/* Two pages: the wins against each level, then those of two people and the best streak. */
#include "screens/screen.h"
#include "store/store.h"
#include "widgets/words.h"

enum { MORE, BACK };

static const FLASH struct choice choices[] = {
    [MORE] = {KEY_OK, FIELD_LINE_4, "MORE"},
    [BACK] = {KEY_BACK, FIELD_LINE_4, "BACK"},
};

static bool on_last_page;

static void print_score(enum field field, enum opponent opponent, uint8_t seat) {
    print_in_with(field, "%", match_score(&saved.match, opponent, seat));
}

static void draw_levels(void) {
    print_in(FIELD_LINE_1, "EASY\nFAIR\nPERFECT");
    print_in(FIELD_RIGHT_4, "YOU MACHINE");
    compose_use(LAYOUT_SCORES);
    for (uint8_t line = 0; line < 3; line++) {
        const enum opponent level = (enum opponent)(OPPONENT_EASY + line);
        print_score((enum field)(FIELD_YOUR_WINS_1 + line), level, PERSON_SEAT);
        print_score((enum field)(FIELD_ITS_WINS_1 + line), level, MACHINE_SEAT);
    }
}

static void draw_people(void) {
    for (uint8_t seat = 0; seat < SEAT_COUNT; seat++) {
        print_open((enum field)(FIELD_LINE_1 + seat));
        words_print_name(words_name(seat));
        print_score((enum field)(FIELD_YOUR_WINS_1 + seat), OPPONENT_PERSON, seat);
    }
    print_in_with(FIELD_LINE_3, "BEST STREAK %", saved.best_streak);
}

void scores_draw(void) {
    choices_offer(choices, on_last_page ? ROW(BACK) : ROW(MORE));
    choices_allow(ALL_OF(choices));
    if (on_last_page) {
        draw_people();
    } else {
        draw_levels();
    }
}

void scores_handle(struct event event) {
    if (event.kind == EVENT_START) {
        on_last_page = false;
    } else if (event.choice == MORE && !on_last_page) {
        on_last_page = true;
    } else if (event.choice != NO_CHOICE) {
        screen_start(SCREEN_SETTINGS);
    }
}
