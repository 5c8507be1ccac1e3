/* Every game's board: takes moves from people and the machine. A move is made in the match, and so
 * begins to be saved, before the table shows it. */
#include "screens/hint.h"
#include "screens/scratch.h"
#include "screens/screen.h"
#include "widgets/table.h"

static struct match *const match = &saved.match;

static bool two_people(void) {
    return match->opponent == OPPONENT_PERSON;
}

static void print_tally(bool unless_nil) {
    const uint8_t *wins = match->wins[match->opponent];
    if (!unless_nil || (wins[0] | wins[1]) != 0) {
        print_in_with(FIELD_TALLY, two_people() ? "SCORE %-" : "YOU % ME ", wins[0]);
        print_number(wins[1]);
    }
}

void play_draw(void) {
    if (screen_is_touch_up()) {
        table_touch_up();
        return;
    }
    const bool first_move = !match_can_undo(match) && !match->history.forgotten;
    table_draw(first_move, match->game == GAME_NIM_2K);
    if (!table_leaves_room()) {
        return;
    }
    if (store_can_bring_back()) {
        choices_print_one(KEY_UNDO, FIELD_OFFER, "OLD GAME");
    }
    print_tally(first_move && table.saying == SAY_WHICH_ROW); /* the help needs the room more */
}

static void make_move(enum saying caption) {
    match_move(match, picture.move);
    if (match_machine_to_move(match) && !match_is_over(match)) {
        caption = SAY_MACHINE_NEXT;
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
        /* Between two people somebody has won, unless the game ended in foolishness. */
        const uint8_t judged = two_people() ? match->seat_to_move ^ 1U : PERSON_SEAT;
        beep(match_winner(match) == judged ? TUNE_WIN : TUNE_LOSS);
    }
    screen_redraw();
    begin_turn();
}

static void answer(struct event event) {
    if (event.key == KEY_UNDO && store_can_bring_back()) {
        store_bring_back();
        screen_start(SCREEN_PLAY);
    } else if (event.key != KEY_UNDO && event.key != KEY_HINT) {
        if (table_take(event)) {
            make_move(SAY_MOVE);
        }
    } else if (!saved.help) {
        table_refuse(SAY_NO_HELP);
    } else if (event.key == KEY_HINT) {
        hint_open(HINT_FOR_PLAYER);
    } else if (match_undo(match)) {
        screen_start(SCREEN_PLAY);
    } else {
        table_refuse(SAY_NO_UNDO);
    }
}

static void lay_table(void) {
    games_largest_opening(match->game, &match->custom, &scratch.draft.opening);
    table_lay(&match->board, picture_shape(&scratch.draft.opening));
    if (!two_people() && match->history.length != 0) {
        table_recall(match_recall(match, 0));
    }
}

/* True if the event is then to be answered. */
static bool catch_up(enum event_kind kind) {
    if (kind == EVENT_START) {
        lay_table();
    }
    if (kind == EVENT_START || kind == EVENT_RETURN) {
        begin_turn();
        return table.dictated; /* by the hint */
    }
    if (kind == EVENT_FRAME) {
        if (!table_next_frame()) {
            finish_move();
        }
        return false;
    }
    while (table_is_showing_move()) { /* a key cuts short this move, and the machine's reply */
        finish_move();
    }
    return screen_current() == SCREEN_PLAY;
}

void play_handle(struct event event) {
    if (event.kind != EVENT_READING && picture.shape == SHAPE_OBJECTS) {
        screen_touch_up();
    }
    if (catch_up(event.kind)) {
        answer(event);
    }
}
