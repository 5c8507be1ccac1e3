#include "screens/play.h"

#include "drivers/timer.h"
#include "screens/hint.h"
#include "screens/notice.h"
#include "screens/screen.h"
#include "store/store.h"
#include "widgets/table.h"
#include "widgets/table_draw.h"

enum { BOARD_FIRST_MS = 700 };

static struct match *const match = &saved.match;

static bool two_people(void) {
    return match->opponent == OPPONENT_PERSON;
}

void play_draw(void) {
    const bool first_move = !match_can_undo(match) && !match->history.forgotten;
    const uint8_t *wins = match->wins[match->opponent];
    uint8_t options = match->game == GAME_NIM_2K ? TABLE_AS_LISTING : 0;
    if (first_move) {
        options |= TABLE_FIRST_MOVE | TABLE_WITH_HELP;
    }
    table_draw(options);
    if (saved.help) {
        offer_unlisted(KEY_HINT, LEGEND_HINT);
        offer_unlisted(KEY_UNDO, LEGEND_UNDO);
    }
    if (store_can_bring_back() && (table_needs_no_row() || table_now()->typed.row == NO_ROW)) {
        choices_say(KEY_UNDO, LEGEND_OLD_GAME);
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
    } else if (person_has_won()) {
        caption = caption == SAY_MOVE ? SAY_WINNING_MOVE : caption;
        if (match->opponent == OPPONENT_PERFECT && !saved.helped) {
            saved.beat_perfect = true;
        }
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
    } else if (saved
                   .in_tutor) { /* the power went there: show this board, and then say what it is */
        timer_start(TIMER_READING, BOARD_FIRST_MS);
    }
}

static void finish_move(void) {
    if (match_is_over(match)) {
        const enum tune win = match->opponent == OPPONENT_PERFECT ? TUNE_TRIUMPH : TUNE_WIN;
        beep(person_has_won() ? win : TUNE_LOSS);
    }
    begin_turn();
}

NOT_INLINED void play_resume_helped(void) {
    saved.helped = true;
    screen_start(SCREEN_PLAY);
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
        saved.helped = true;
        hint_open(HINT_FOR_PLAYER);
    } else if (match_undo(match)) {
        play_resume_helped();
    } else {
        table_refuse(SAY_NO_UNDO);
    }
    return KEY_USED;
}

static void lay_table(void) {
    struct position opening;
    games_largest_opening(match->game, &match->custom, &opening);
    table_lay(&match->board, &opening);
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
    if (saved.in_tutor) {
        saved.in_tutor = false;
        if (event.kind == EVENT_READING) {
            notice_open(MSG_NOT_A_LESSON);
        }
    }
    const bool was_showing_move = table_is_showing_move();
    while (table_is_showing_move()) { /* a key cuts short this move, and the machine's reply */
        finish_move();
    }
    const enum response response = screen_current() == SCREEN_PLAY ? answer(event) : KEY_USED;
    return response == KEY_IGNORED && was_showing_move ? KEY_USED : response;
}
