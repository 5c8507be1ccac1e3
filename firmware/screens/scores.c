/* Two pages: the wins against each level, then those of two people and the best streak. */
#include "screens/screen.h"
#include "store/store.h"

enum { MORE, BACK };

static const FLASH struct choice choices[] = {
    [MORE] = {KEY_OK, MSG_MORE},
    [BACK] = {KEY_BACK, MSG_BACK},
};

static bool on_last_page;

static uint8_t score(enum opponent opponent, uint8_t seat) {
    return match_score(&saved.match, opponent, seat);
}

NOT_INLINED static void say_level(enum message message, enum opponent level) {
    say_numbers(message, score(level, PERSON_SEAT), score(level, MACHINE_SEAT));
}

void scores_draw(void) {
    if (on_last_page) {
        for (uint8_t seat = 0; seat < SEAT_COUNT; seat++) {
            say_with_name(saved.names[seat]);
            say_number(MSG_NAME_WINS, score(OPPONENT_PERSON, seat));
        }
        say_number(MSG_BEST_STREAK, saved.best_streak);
    } else {
        flow_use(LAYOUT_SCORES);
        say(MSG_SCORES_TITLE);
        say_level(MSG_EASY_SCORES, OPPONENT_EASY);
        say_level(MSG_FAIR_SCORES, OPPONENT_FAIR);
        say_level(MSG_PERFECT_SCORES, OPPONENT_PERFECT);
        choices_say(KEY_OK, MSG_HAS_MORE);
    }
    choices_offer(choices, on_last_page ? CHOICE(BACK) : ALL_OF(choices));
    choices_allow(CHOICE(MORE));
}

enum response scores_handle(struct event event) {
    if (event.kind == EVENT_START) {
        on_last_page = false;
    } else if (event.choice == MORE && !on_last_page) {
        on_last_page = true;
    } else if (event.choice != NO_CHOICE) {
        screen_start(SCREEN_SETTINGS);
    }
    return KEY_IGNORED;
}
