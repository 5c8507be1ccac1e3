/* Steps through the remembered moves of a finished game, from where the loser last threw away a
 * win. Nothing changes unless the player chooses to play on. */
#include "game/rules.h"
#include "keys.h"
#include "screens/scratch.h"
#include "screens/screen.h"
#include "widgets/words.h"

enum { EARLIER, LATER, BACK, PLAY_ON };

static const FLASH struct choice choices[] = {
    [EARLIER] = {KEY_4, FIELD_LINE_4, "PREV"},
    [LATER] = {KEY_6, FIELD_LINE_4, "NEXT"},
    [BACK] = {KEY_BACK, FIELD_RIGHT_4, "BACK"},
    [PLAY_ON] = {KEY_OK, FIELD_LINE_1, "PLAY"},
};

static struct match *const match = &saved.match;
static struct review *const review = &scratch.review;
static struct position *const before = &scratch.review.before;

static bool on_a_move(void) {
    return review->age < match->history.length;
}

static uint8_t mover(void) {
    return (uint8_t)(match->seat_to_move + 1U + review->age) % SEAT_COUNT;
}

static uint8_t loser(void) {
    return match_winner(match) ^ 1U;
}

NOT_INLINED static bool could_win(void) {
    return strategy_can_win(before);
}

static uint8_t offered(void) {
    uint8_t rows = review->age == 0 ? ROW(BACK) : ROW(BACK) | ROW(LATER);
    if ((uint8_t)(review->age + 1U) < match->history.length) {
        rows |= ROW(EARLIER);
    }
    if (on_a_move()) {
        rows |= ROW(PLAY_ON);
    }
    return rows;
}

static void draw_no_win(void) {
    print_open(FIELD_LINE_1);
    words_print_player(loser());
    print_text(" HAD NO WIN\n");
    if (match->history.forgotten) {
        print_text("IN THE LAST MOVES.");
    } else {
        print_text("AT ALL. ");
        words_print_player(match->first_seat ^ 1U);
        print_text("\nSHOULD HAVE STARTED.");
    }
    compose_use(LAYOUT_TEXT);
}

static void draw_move(void) {
    print_in(FIELD_SIZES_1, "ROWS");
    words_print_sizes(before);
    print_text("."); /* a legend may follow on the same line */
    print_open(FIELD_MOVE_MADE);
    words_print_player(mover());
    print_text(mover() == PERSON_SEAT && match->opponent != OPPONENT_PERSON ? ": " : ":");
    words_print_move(match_recall(match, review->age));
    print_open(FIELD_MOVE_TO_WIN);
    if (!could_win()) {
        print_text("NO MOVE COULD WIN.");
    } else if (!review->left_a_win) {
        print_text("A WINNING MOVE.");
    } else {
        print_text("TO WIN: ");
        words_print_best_move(before);
    }
    compose_use(LAYOUT_REVIEW);
}

void review_draw(void) {
    if (on_a_move()) {
        draw_move();
    } else {
        draw_no_win();
    }
    choices_offer(choices, offered());
}

static void step_back(void) {
    review->age++;
    if (on_a_move()) {
        review->left_a_win = could_win();
        rules_take_back(before, match_recall(match, review->age));
    }
}

/* The board is known only as it ended, so every way leads back from there. */
static void go_to_last_move(void) {
    *before = match->board;
    review->age = UINT8_MAX;
    step_back();
}

void review_handle(struct event event) {
    const uint8_t was = review->age;
    if (event.kind == EVENT_START) {
        go_to_last_move();
        while (on_a_move() && !(mover() == loser() && could_win())) {
            step_back();
        }
    }
    switch (event.choice) {
    case EARLIER:
        step_back();
        break;
    case LATER:
        go_to_last_move();
        while ((uint8_t)(review->age + 1U) != was) {
            step_back();
        }
        break;
    case BACK:
        screen_start(SCREEN_ENDING);
        break;
    case PLAY_ON:
        for (uint8_t i = 0; i <= review->age; i++) {
            match_take_back(match);
        }
        keys_end_hold();
        screen_start(SCREEN_PLAY);
        break;
    default:
        break;
    }
}
