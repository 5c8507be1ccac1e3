/* The wins against each level, then those of two people and the best streak; and the tutor's map.
 */
#include "screens/screen.h"
#include "store/store.h"
#include "widgets/phrases.h"

enum { MAP, MORE, BACK };

static const FLASH struct choice choices[] = {
    [MAP] = {KEY_4, LEGEND_STAGES},
    [MORE] = {KEY_OK, LEGEND_MORE},
    [BACK] = {KEY_BACK, LEGEND_BACK},
};

static enum { OF_LEVELS, OF_PEOPLE, OF_STAGES } page;

static uint8_t score(enum opponent opponent, uint8_t seat) {
    return match_score(&saved.match, opponent, seat);
}

static void say_level(enum message message, enum opponent level) {
    say_numbers(message, score(level, PERSON_SEAT), score(level, MACHINE_SEAT));
}

static void draw_levels(void) {
    flow_use(LAYOUT_FULL);
    say(MSG_SCORES_TITLE);
    say_level(MSG_EASY_SCORES, OPPONENT_EASY);
    say_level(MSG_FAIR_SCORES, OPPONENT_FAIR);
    say_level(MSG_PERFECT_SCORES, OPPONENT_PERFECT);
    choices_say(KEY_OK, LEGEND_HAS_MORE);
}

static void draw_people(void) {
    for (uint8_t seat = 0; seat < SEAT_COUNT; seat++) {
        say_with_player(seat);
        say_number(MSG_NAME_WINS, score(OPPONENT_PERSON, seat));
    }
    say_number(MSG_BEST_STREAK, saved.best_streak);
}

void scores_draw(void) {
    uint8_t listed = ALL_OF(choices);
    if (page == OF_LEVELS) {
        draw_levels();
    } else if (page == OF_PEOPLE) {
        draw_people();
        listed = CHOICE(MAP) | CHOICE(BACK);
    } else {
        say_map();
        listed = CHOICE(BACK);
    }
    choices_offer(choices, listed);
    choices_allow(CHOICE(MORE));
}

enum response scores_handle(struct event event) {
    if (event.kind == EVENT_START) {
        page = OF_LEVELS;
    } else if (event.choice == MAP) {
        page = OF_STAGES;
    } else if (event.choice == MORE && page == OF_LEVELS) {
        page = OF_PEOPLE;
    } else if (event.choice != NO_CHOICE) {
        screen_start(SCREEN_SETTINGS);
    }
    return KEY_IGNORED;
}
