/* The verdict and its reason, the score, AGAIN? and STARTS?, and the way to the review. */
#include "drivers/timer.h"
#include "screens/draft.h"
#include "screens/play.h"
#include "screens/screen.h"
#include "widgets/listing.h"
#include "widgets/phrases.h"
#include "widgets/table.h"
#include "zx81/charset.h"

enum { YES, LEAVE, NO, UNDO, REVIEW, SWAP };

/* clang-format off */
static const FLASH struct choice choices[] = {
    [YES] = {KEY_OK, LEGEND_YES},
    [LEAVE] = {KEY_BACK, LEGEND_LEAVE},
    [NO] = {KEY_BACK, LEGEND_NO},
    [UNDO] = {KEY_UNDO, LEGEND_UNDO},
    [REVIEW] = {KEY_HINT, LEGEND_REVIEW},
    [SWAP] = {KEY_0, LEGEND_SWAP},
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

static uint8_t score(uint8_t seat) {
    return match_score(match, match->opponent, seat);
}

NOT_INLINED static bool beat_perfect(void) {
    return match->opponent == OPPONENT_PERFECT && winner() == PERSON_SEAT;
}

/* On two lines, AGAIN? gives way after the first turn, and so the verdict must then ask it too. */
static void say_verdict(enum message verdict, enum message recap) {
    if (NEVER_SHOWN(MSG_RECAP_NAME) || flow_is_on_first_turn()) {
        say(verdict);
    } else {
        say_with_player(winner());
        say_number(recap, (uint8_t)(winner() + 1U));
    }
}

static void say_verdict_of_machine(void) {
    if (winner() == MACHINE_SEAT) {
        say(MSG_MACHINE_WINS);
        say_verdict(MSG_VERDICT_MACHINE_WINS, MSG_RECAP_MACHINE_WINS);
        return;
    }
    flow_use(LAYOUT_WIN);
    say(MSG_MACHINE_LOSES);
    if (cheers_left != 0 && !NEVER_SHOWN(MSG_VERDICT_CHEER) && flow_is_on_first_turn()) {
        say_cheer(MSG_VERDICT_CHEER, cheers_left);
    } else {
        say_verdict(MSG_VERDICT_MACHINE_LOSES, MSG_RECAP_MACHINE_LOSES);
    }
}

/* With a name of seven letters, the listing's verdict on a fool is wider than any LCD. */
static void say_verdict_of_people(void) {
    const uint8_t last_mover = match->seat_to_move ^ 1U;
    const bool won = winner() == last_mover;
    if (asking_who_starts || (!won && saved.names[last_mover][NAME_LENGTH - 1] != ' ')) {
        flow_use(LAYOUT_HEADLINE);
    }
    say_with_player(last_mover);
    listing_print_turn(won ? MSG_YOU_WIN_NAME : MSG_FOOL, won ? WIN_LENGTH : FOOL_LENGTH);
    if (!asking_who_starts) {
        say_verdict(won ? MSG_VERDICT_WIN : MSG_VERDICT_FOOL, MSG_RECAP_NAME);
    }
}

static void say_score(enum message named, enum message unnamed, uint8_t seat) {
    say_with_player(seat);
    say_number(two_people() ? named : unnamed, score(seat));
}

/* A tally gives your score first or, between two people, the winner's. */
static void say_scores(void) {
    say_score(MSG_NAME_SCORE_1, MSG_YOUR_SCORE, 0);
    say_score(MSG_NAME_SCORE_2, MSG_MACHINE_SCORE, 1);
    if (!NEVER_SHOWN(MSG_YOUR_TALLY)) {
        const uint8_t first = two_people() ? winner() : PERSON_SEAT;
        say_with_number(score(first ^ 1U));
        say_score(MSG_NAME_TALLY, MSG_YOUR_TALLY, first);
    }
}

/* A game in which the last object loses is over as soon as only that one is left. */
static void say_reason(void) {
    if (position_total(&match->board) != 0) {
        const uint8_t seat = match->seat_to_move;
        say_with_player(seat);
        say(two_people()           ? MSG_LAST_IS_THEIRS
            : seat == MACHINE_SEAT ? MSG_LAST_IS_MINE
                                   : MSG_LAST_IS_YOURS);
    }
}

static void congratulate(void) {
    if (cheers_left != 0) {
        say_cheer(MSG_YOU_WIN, cheers_left);
    } else {
        say_numbers(MSG_YOU_WIN, ZX_SPACE, ZX_STOP);
    }
}

static uint8_t second_thoughts(void) {
    uint8_t offered = match->history.length != 0 ? CHOICE(REVIEW) : 0;
    if (saved.help && match_can_undo(match)) {
        offered |= CHOICE(UNDO);
    }
    return offered;
}

static void ask_who_starts(void) {
    say_with_player(1);
    say(MSG_LISTING_STARTS);
    say(MSG_STARTS);
    choices_offer(choices, CHOICE(YES) | CHOICE(NO));
    choices_allow(second_thoughts() | CHOICE(SWAP));
    say_scores();
}

/* Two people are asked who starts anyway, and so need no legend for a swap. */
static void ask_again(void) {
    listing_print_prompt(MSG_LISTING_AGAIN);
    say(MSG_AGAIN);
    choices_offer(choices, CHOICE(YES) | CHOICE(LEAVE));
    if (flow_layout() == LAYOUT_WIN) {
        congratulate();
    }
    say_scores();
    choices_offer(choices, two_people() ? second_thoughts() : second_thoughts() | CHOICE(SWAP));
    choices_allow(CHOICE(YES) | CHOICE(LEAVE) | CHOICE(SWAP));
    say_reason();
    if (beat_perfect()) {
        say(MSG_BEAT_PERFECT);
    }
}

void ending_draw(void) {
    flow_use(LAYOUT_ENDING);          /* unless the verdict needs another */
    if (match->game == GAME_NIM_2K) { /* the listing leaves its board on the screen */
        picture_draw(&table_now()->picture, NO_ROW, false);
    }
    if (two_people()) {
        say_verdict_of_people();
    } else {
        say_verdict_of_machine();
    }
    if (asking_who_starts) {
        ask_who_starts();
    } else {
        ask_again();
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
        play_resume_helped();
        return KEY_USED;
    default: /* a row's key may be one move too many, so it brings the verdict back */
        return event.key <= KEY_7 ? KEY_USED : KEY_IGNORED;
    }
    draft_play_again(first_seat);
    return KEY_FINAL;
}
