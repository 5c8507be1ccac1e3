/* Every game's board: takes moves from people and the machine. A move is made in the match, and so
 * begins to be saved, before the table shows it. */
#include "screens/hint.h"
#include "screens/screen.h"
#include "store/store.h"
#include "widgets/table.h"
#include "widgets/table_draw.h"

static struct match *const match = &saved.match;

static bool two_people(void) {
    return match->opponent == OPPONENT_PERSON;
}

void play_draw(void) {
    const bool first_move = !match_can_undo(match) && !match->history.forgotten;
    const uint8_t *wins = match->wins[match->opponent];
    const uint8_t options = first_move ? TABLE_FIRST_MOVE | TABLE_WITH_HELP : 0;
    table_draw(match->game == GAME_NIM_2K ? options | TABLE_AS_LISTING : options);
    if (store_can_bring_back() && (table_needs_no_row() || table_now()->typed.row == NO_ROW)) {
        choices_say(KEY_UNDO, MSG_OLD_GAME);
    }
    if (!first_move || (wins[0] | wins[1]) != 0) { /* the help needs the room more than 0-0 does */
        say_numbers(two_people() ? MSG_SCORE_OF_TWO : MSG_SCORE_OF_YOU, wins[0], wins[1]);
    }
}

/* Between two people somebody has won, unless the game ended in foolishness. */
static bool person_has_won(void) {
    return match_winner(match) == (two_people() ? match->seat_to_move ^ 1U : PERSON_SEAT);
}

static void make_move(enum saying caption) {
    match_move(match, table_move());
    if (!match_is_over(match)) {
        caption = match_machine_to_move(match) ? SAY_MACHINE_NEXT : caption;
    } else if (caption == SAY_MOVE && person_has_won()) {
        caption = SAY_WINNING_MOVE;
    }
    table_show_move(caption);
}

static void begin_turn(void) {
    table_ask(two_people() ? match->seat_to_move : ASKED_YOU);
    if (match_is_over(match)) {
        screen_start(SCREEN_ENDING);
    } else if (match_machine_to_move(match)) {
        table_choose(match->opponent);
        make_move(SAY_MACHINE_MOVE);
    }
}

static void finish_move(void) {
    if (match_is_over(match)) {
        const enum tune win = match->opponent == OPPONENT_PERFECT ? TUNE_TRIUMPH : TUNE_WIN;
        beep(person_has_won() ? win : TUNE_LOSS);
    }
    begin_turn();
}

static enum response answer(struct event event) {
    if (event.key == KEY_UNDO && store_can_bring_back()) {
        store_bring_back();
        screen_start(SCREEN_PLAY);
    } else if (event.key != KEY_UNDO && event.key != KEY_HINT) {
        const enum response response = table_take(event);
        if (response == KEY_FINAL) {
            make_move(SAY_MOVE);
        }
        return response;
    } else if (!saved.help) {
        table_refuse(SAY_NO_HELP);
    } else if (event.key == KEY_HINT) {
        hint_open(HINT_FOR_PLAYER);
    } else if (match_undo(match)) {
        screen_start(SCREEN_PLAY);
    } else {
        table_refuse(SAY_NO_UNDO);
    }
    return KEY_USED;
}

static void lay_table(void) {
    struct position opening;
    games_largest_opening(match->game, &match->custom, &opening);
    table_lay(&match->board, picture_shape(&opening));
    if (!two_people() && match->history.length != 0) {
        table_recall(match_recall(match, 0));
    }
}

enum response play_handle(struct event event) {
    if (event.kind == EVENT_START) {
        lay_table();
    }
    if (event.kind == EVENT_START || event.kind == EVENT_RETURN) {
        begin_turn();
        return table_now()->dictated ? answer(event) : KEY_USED; /* the hint may have a move */
    }
    if (event.kind == EVENT_FRAME) {
        if (!table_next_frame()) {
            finish_move();
        }
        return KEY_USED;
    }
    const bool was_showing_move = table_is_showing_move();
    while (table_is_showing_move()) { /* a key cuts short this move, and the machine's reply */
        finish_move();
    }
    const enum response response = screen_current() == SCREEN_PLAY ? answer(event) : KEY_USED;
    return response == KEY_IGNORED && was_showing_move ? KEY_USED : response;
}
