/* Steps through the remembered moves of a finished game, from where the loser last threw away a
 * win. Nothing changes unless the player chooses to play on. */
#include "game/rules.h"
#include "screens/screen.h"
#include "store/store.h"
#include "widgets/phrases.h"

enum { EARLIER, LATER, BACK, PLAY_ON };

static const FLASH struct choice choices[] = {
    [EARLIER] = {KEY_4, MSG_EARLIER},
    [LATER] = {KEY_6, MSG_NEXT},
    [BACK] = {KEY_BACK, MSG_BACK},
    [PLAY_ON] = {KEY_OK, MSG_PLAY},
};

static struct match *const match = &saved.match;

/* Of the move in view. It is one more than the oldest's on the page that says there was no win. */
static uint8_t age;

static bool on_a_move(void) {
    return age < match->history.length;
}

static uint8_t mover(void) {
    return (uint8_t)(match->seat_to_move + 1U + age) % SEAT_COUNT;
}

static uint8_t loser(void) {
    return match_winner(match) ^ 1U;
}

/* The board as it was that many moves before the end. */
static void find_board(struct position *board, uint8_t moves) {
    *board = match->board;
    while (moves != 0) {
        rules_take_back(board, match_recall(match, --moves));
    }
}

/* The same words about a named player, about you, and about the machine. */
enum { NAMED, YOU, MACHINE };
static const FLASH enum message moved[] = {MSG_REVIEW_NAME, MSG_REVIEW_YOU, MSG_REVIEW_MACHINE};
static const FLASH enum message had_no_win[] = {MSG_NAME_HAD_NO_WIN, MSG_YOU_HAD_NO_WIN,
                                                MSG_MACHINE_HAD_NO_WIN};
static const FLASH enum message should_start[] = {MSG_NAME_SHOULD_START, MSG_YOU_SHOULD_START,
                                                  MSG_MACHINE_SHOULD_START};

static void say_of_seat(const FLASH enum message *words, uint8_t seat, struct move move) {
    const uint8_t whom = match->opponent == OPPONENT_PERSON ? NAMED : (uint8_t)(YOU + seat);
    say_name(words[whom], saved.names[seat], move.count, (uint8_t)(move.row + 1U));
}

static void draw_no_win(void) {
    const struct move no_move = {0, 0};
    say_of_seat(had_no_win, loser(), no_move);
    if (match->history.forgotten) {
        say(MSG_ONLY_LAST_MOVES);
    } else {
        say_of_seat(should_start, match->first_seat ^ 1U, no_move);
    }
}

static void draw_move(void) {
    struct position board;
    find_board(&board, age);
    const bool left_a_win = strategy_can_win(&board);
    find_board(&board, (uint8_t)(age + 1U));
    say_sizes(&board);
    say_of_seat(moved, mover(), match_recall(match, age));
    if (!strategy_can_win(&board)) {
        say(MSG_NO_MOVE_COULD_WIN);
    } else if (!left_a_win) {
        say(MSG_A_WINNING_MOVE);
    } else {
        say_best_move(MSG_TO_WIN_TAKE, &board);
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
    struct position board;
    for (age = 0; on_a_move(); age++) {
        find_board(&board, (uint8_t)(age + 1U));
        if (mover() == loser() && strategy_can_win(&board)) {
            return;
        }
    }
}

enum response review_handle(struct event event) {
    if (event.kind == EVENT_START) {
        find_last_win_thrown_away();
    } else if (event.choice == EARLIER) {
        age++;
    } else if (event.choice == LATER) {
        age--;
    } else if (event.choice == BACK) {
        screen_start(SCREEN_ENDING);
    } else if (event.choice == PLAY_ON) {
        for (uint8_t i = 0; i <= age; i++) {
            match_take_back(match);
        }
        screen_start(SCREEN_PLAY);
        return KEY_FINAL;
    }
    return KEY_IGNORED;
}
