/* The verdict and its reason, the score, AGAIN? and STARTS?, and the way to the review. */
#include "drivers/timer.h"
#include "screens/draft.h"
#include "screens/screen.h"
#include "widgets/listing.h"
#include "widgets/phrases.h"
#include "widgets/table.h"
#include "zx81/charset.h"

enum { YES, LEAVE, NO, UNDO, REVIEW, SWAP };

/* clang-format off */
static const FLASH struct choice choices[] = {
    [YES] = {KEY_OK, MSG_YES},
    [LEAVE] = {KEY_BACK, MSG_LEAVE},
    [NO] = {KEY_BACK, MSG_NO},
    [UNDO] = {KEY_UNDO, MSG_UNDO},
    [REVIEW] = {KEY_HINT, MSG_REVIEW},
    [SWAP] = {KEY_0, MSG_SWAP},
};
/* clang-format on */

/* The listing prints its verdict over YOUR TURN and a name of seven columns, and so these are the
 * lengths of that line. */
enum { WIN_LENGTH = 17, FOOL_LENGTH = 21 };

enum { CHEER_MS = 200, CHEERS = 10 };

static struct match *const match = &saved.match;
static bool asking_who_starts;
static uint8_t cheers_left; /* frames of the cheer for beating Perfect */

static bool two_people(void) {
    return match->opponent == OPPONENT_PERSON;
}

static uint8_t winner(void) {
    return match_winner(match);
}

NOT_INLINED static uint8_t score(uint8_t seat) {
    return match_score(match, match->opponent, seat);
}

NOT_INLINED static bool beat_perfect(void) {
    return match->opponent == OPPONENT_PERFECT && winner() == PERSON_SEAT;
}

/* Each of these two chooses the layout, and so comes first. */

static void say_verdict_of_machine(void) {
    const bool won = winner() == PERSON_SEAT;
    flow_use(won ? LAYOUT_WIN : LAYOUT_ENDING);
    say(won ? MSG_MACHINE_LOSES : MSG_MACHINE_WINS);
    if (cheers_left != 0) {
        say_cheer(MSG_VERDICT_CHEER, cheers_left);
    } else {
        say(won ? MSG_VERDICT_MACHINE_LOSES : MSG_VERDICT_MACHINE_WINS);
    }
}

static void say_verdict_of_people(void) {
    const uint8_t last_mover = match->seat_to_move ^ 1U;
    const char *name = saved.names[last_mover];
    const bool won = winner() == last_mover;
    const bool is_long = !won && name[NAME_LENGTH - 1] != ' ';
    flow_use(asking_who_starts ? LAYOUT_STARTS : is_long ? LAYOUT_FOOL : LAYOUT_ENDING);
    listing_print_turn(won ? MSG_YOU_WIN_NAME : MSG_FOOL, name, won ? WIN_LENGTH : FOOL_LENGTH);
    say_with_name(name);
    say(won ? MSG_VERDICT_WIN : MSG_VERDICT_FOOL);
}

static void say_scores(void) {
    if (two_people()) {
        say_with_name(saved.names[0]);
        say_number(MSG_NAME_SCORE_1, score(0));
        say_with_name(saved.names[1]);
        say_number(MSG_NAME_SCORE_2, score(1));
        say_with_name(saved.names[winner()]);
        say_numbers(MSG_NAME_TALLY, score(winner()), score(winner() ^ 1U));
    } else {
        say_number(MSG_YOUR_SCORE, score(PERSON_SEAT));
        say_number(MSG_MACHINE_SCORE, score(MACHINE_SEAT));
        say_numbers(MSG_YOUR_TALLY, score(PERSON_SEAT), score(MACHINE_SEAT));
    }
}

/* A game in which the last object loses is over as soon as only that one is left. */
static void say_reason(void) {
    if (position_total(&match->board) == 0) {
        return;
    }
    if (two_people()) {
        say_with_name(saved.names[match->seat_to_move]);
        say(MSG_LAST_IS_THEIRS);
    } else {
        say(match->seat_to_move == MACHINE_SEAT ? MSG_LAST_IS_MINE : MSG_LAST_IS_YOURS);
    }
}

static void congratulate(void) {
    if (cheers_left != 0) {
        say_cheer(MSG_YOU_WIN, cheers_left);
    } else {
        say_numbers(MSG_YOU_WIN, ZX_SPACE, ZX_STOP);
    }
}

void ending_draw(void) {
    if (match->game == GAME_NIM_2K) { /* the listing leaves its board on the screen */
        picture_draw(&table_now()->picture, NO_ROW);
    }
    if (two_people()) {
        say_verdict_of_people();
    } else {
        say_verdict_of_machine();
    }
    uint8_t others = CHOICE(SWAP);
    if (saved.help && match_can_undo(match)) {
        others |= CHOICE(UNDO);
    }
    if (match->history.length != 0) {
        others |= CHOICE(REVIEW);
    }
    if (asking_who_starts) {
        listing_print_who_starts(saved.names[1]);
        say_with_name(saved.names[1]);
        say(MSG_STARTS);
        choices_offer(choices, CHOICE(YES) | CHOICE(NO));
        choices_allow(others);
        say_scores();
        return;
    }
    listing_print_prompt(MSG_LISTING_AGAIN, false);
    say(MSG_AGAIN);
    choices_offer(choices, CHOICE(YES) | CHOICE(LEAVE));
    if (!two_people() && winner() == PERSON_SEAT) {
        congratulate();
    }
    say_scores();
    choices_offer(choices,
                  two_people() ? others ^ CHOICE(SWAP) : others); /* they are asked anyway */
    choices_allow(CHOICE(YES) | CHOICE(LEAVE) | CHOICE(SWAP));
    say_reason();
    if (beat_perfect()) {
        say(MSG_BEAT_PERFECT);
    }
}

static void cheer(enum event_kind kind) {
    if (kind == EVENT_START) {
        cheers_left = beat_perfect() ? CHEERS : 0;
    } else {
        cheers_left = kind == EVENT_FRAME ? (uint8_t)(cheers_left - 1U) : 0;
    }
    timer_stop(TIMER_FRAME);
    if (cheers_left != 0) {
        timer_start(TIMER_FRAME, CHEER_MS);
    }
}

enum response ending_handle(struct event event) {
    uint8_t first_seat = match->first_seat;
    if (event.kind == EVENT_START) {
        asking_who_starts = false;
    }
    cheer(event.kind);
    switch (event.choice) {
    case YES:
        if (two_people() && !asking_who_starts) {
            asking_who_starts = true;
            return KEY_USED;
        }
        first_seat = asking_who_starts ? 1 : first_seat;
        break;
    case NO:
        first_seat = 0;
        break;
    case SWAP:
        first_seat ^= 1U;
        break;
    case REVIEW:
        screen_start(SCREEN_REVIEW);
        return KEY_USED;
    case LEAVE:
        match_put_away(match);
        screen_start(SCREEN_MENU);
        return KEY_USED;
    case UNDO:
        match_undo(match);
        screen_start(SCREEN_PLAY);
        return KEY_USED;
    default: /* the keys of one move too many must not turn the question away */
        return event.key <= KEY_7 ? KEY_USED : KEY_IGNORED;
    }
    draft_play_again(first_seat);
    return KEY_FINAL;
}
