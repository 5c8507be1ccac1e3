/* Steps through the remembered moves of a finished game, from where the loser last threw away a
 * win. Nothing changes unless the player chooses to play on. */
#include "game/rules.h"
#include "screens/play.h"
#include "screens/screen.h"
#include "store/store.h"
#include "widgets/phrases.h"
#include "widgets/side_board.h"

enum { EARLIER, LATER, BACK, PLAY_ON };

static const FLASH struct choice choices[] = {
    [EARLIER] = {KEY_4, LEGEND_EARLIER},
    [LATER] = {KEY_6, LEGEND_NEXT},
    [BACK] = {KEY_BACK, LEGEND_BACK},
    [PLAY_ON] = {KEY_OK, LEGEND_PLAY_ON},
};

static struct match *const match = &saved.match;

/* Of the move in view. It is one more than the oldest's on the page that says there was no win. */
static uint8_t age;
static bool left_a_win; /* for the other side */

static bool on_a_move(void) {
    return age < match->history.length;
}

static uint8_t mover(void) {
    return (uint8_t)(match->seat_to_move + 1U + age) % SEAT_COUNT;
}

static uint8_t loser(void) {
    return match_winner(match) ^ 1U;
}

NOT_INLINED static bool could_win(void) {
    return strategy_can_win(&side_board);
}

/* Sets the side board out as it was before the move in view. */
static void find_board(void) {
    side_board = match->board;
    for (uint8_t i = 0; i <= age && on_a_move(); i++) {
        left_a_win = could_win();
        rules_take_back(&side_board, match_recall(match, i));
    }
}

/* The same words about a named player, about you, and about the machine. */
enum { NAMED, YOU, MACHINE };
static const FLASH enum message moved[] = {MSG_REVIEW_NAME, MSG_REVIEW_YOU, MSG_REVIEW_MACHINE};
static const FLASH enum message had_no_win[] = {MSG_NAME_HAD_NO_WIN, MSG_YOU_HAD_NO_WIN,
                                                MSG_MACHINE_HAD_NO_WIN};

/* What follows, by who lost and whether they went second. A person who won is never blamed. */
static const FLASH enum message on_starting[][2] = {
    [NAMED] = {MSG_NAME_WAS_RIGHT, MSG_NAME_SHOULD_START},
    [YOU] = {MSG_MACHINE_SHOULD_START, MSG_YOU_SHOULD_START},
    [MACHINE] = {MSG_RIGHT_TO_GO_SECOND, MSG_RIGHT_TO_GO_FIRST},
};

/* Also gives the next message that seat's name. */
static uint8_t speak_of(uint8_t seat) {
    say_with_player(seat);
    return match->opponent == OPPONENT_PERSON ? NAMED : (uint8_t)(YOU + seat);
}

static void draw_no_win(void) {
    const uint8_t seat = loser();
    const uint8_t whom = speak_of(seat);
    say(had_no_win[whom]);
    say_with_player(match->first_seat ^ 1U);
    say(match->history.forgotten ? MSG_ONLY_LAST_MOVES
                                 : on_starting[whom][seat ^ match->first_seat]);
}

static void draw_move(void) {
    say_sizes(&side_board);
    const enum message message = moved[speak_of(mover())];
    say_move(message, match_recall(match, age));
    if (!could_win()) {
        say(MSG_NO_MOVE_COULD_WIN);
    } else if (!left_a_win) {
        say(MSG_A_WINNING_MOVE);
    } else {
        say_best_move(MSG_TO_WIN_TAKE, &side_board);
    }
}

void review_draw(void) {
    uint8_t offered = age == 0 ? CHOICE(BACK) : CHOICE(BACK) | CHOICE(LATER);
    if ((uint8_t)(age + 1U) < match->history.length) {
        offered |= CHOICE(EARLIER);
    }
    if (on_a_move()) {
        draw_move();
        if (saved.help) { /* playing on is an undo */
            offered |= CHOICE(PLAY_ON);
        }
    } else {
        draw_no_win();
    }
    choices_offer(choices, offered);
}

static void find_last_win_thrown_away(void) {
    for (age = 0; on_a_move(); age++) {
        find_board();
        if (mover() == loser() && could_win()) {
            return;
        }
    }
}

enum response review_handle(struct event event) {
    if (event.kind == EVENT_START) {
        find_last_win_thrown_away();
    } else if (event.choice == EARLIER) {
        age++;
        find_board();
    } else if (event.choice == LATER) {
        age--;
        find_board();
    } else if (event.choice == BACK) {
        screen_start(SCREEN_ENDING);
    } else if (event.choice == PLAY_ON) {
        for (uint8_t i = 0; i <= age; i++) {
            match_take_back(match);
        }
        play_resume_helped();
        return KEY_FINAL;
    }
    return KEY_IGNORED;
}
