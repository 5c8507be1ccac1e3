/* The verdict, the score, AGAIN? and STARTS?, and the way to the review. */
#include "screens/draft.h"
#include "screens/screen.h"
#include "widgets/picture.h"
#include "widgets/words.h"

enum { YES, LEAVE, NO, UNDO, REVIEW, SWAP };

static const FLASH struct choice choices[] = {
    [YES] = {KEY_OK, FIELD_YES, "YES"},
    [LEAVE] = {KEY_BACK, FIELD_NO, "MENU"},
    [NO] = {KEY_BACK, FIELD_NO, "NO"},
    [UNDO] = {KEY_UNDO, FIELD_UNDO, "UNDO"},
    [REVIEW] = {KEY_HINT, FIELD_REVIEW, "REVIEW"},
    [SWAP] = {KEY_0, FIELD_SWAP, "SWAP"},
};

static struct match *const match = &saved.match;
static bool asking_who_starts;

static bool two_people(void) {
    return match->opponent == OPPONENT_PERSON;
}

/* Some work, but have no room for a legend. Two people are asked who starts in any case. */
static void offer_choices(void) {
    uint8_t rows = ROW(YES) | ROW(SWAP);
    if (saved.help && match_can_undo(match)) {
        rows |= ROW(UNDO);
    }
    if (match->history.length != 0) {
        rows |= ROW(REVIEW);
    }
    uint8_t listed = ROW(YES) | ROW(NO);
    if (!asking_who_starts) {
        listed = two_people() ? rows ^ ROW(SWAP) : rows;
        listed |= ROW(LEAVE);
    }
    choices_offer(choices, listed);
    choices_allow(rows);
}

/* The listing prints its verdict over YOUR TURN and a name, which is one character longer than YOU
 * WIN and a name. The space stands where it leaves that letter behind. */
static enum layout print_verdict(void) {
    const uint8_t winner = match_winner(match);
    if (!two_people()) {
        print_in(FIELD_VERDICT, winner == MACHINE_SEAT ? "MACHINE WINS" : "MACHINE LOSES");
        if (winner != MACHINE_SEAT) {
            print_in(FIELD_YOU_WIN, "YOU WIN.");
        }
        return LAYOUT_MACHINE_ENDING;
    }
    const uint8_t last_mover = match->seat_to_move ^ 1U;
    print_in(FIELD_VERDICT, winner == last_mover ? "YOU WIN, " : "YOU\"RE A FOOL,");
    words_print_padded_name(last_mover);
    if (winner == last_mover) {
        print_text(" ");
    } else if (words_name(last_mover)[NAME_LENGTH - 1] != ' ') {
        return LAYOUT_LONG_ENDING;
    }
    return LAYOUT_ENDING;
}

static void print_score(uint8_t seat) {
    print_open((enum field)(FIELD_SCORE_1 + seat));
    words_print_player(seat);
    print_in_with((enum field)(FIELD_WINS_1 + seat), "%",
                  match_score(match, match->opponent, seat));
}

void ending_draw(void) {
    if (match->game == GAME_NIM_2K) { /* the listing leaves its board on the screen */
        picture_draw(NO_ROW);
    }
    compose_use(print_verdict());
    print_open(FIELD_QUESTION);
    if (asking_who_starts) {
        words_print_padded_name(1);
        print_text(" STARTS?");
        compose_use(LAYOUT_STARTS);
    } else {
        print_text("AGAIN? Y/N ");
    }
    offer_choices();
    print_score(0);
    print_score(1);
}

static void take_yes(void) {
    if (asking_who_starts) {
        draft_play_again(1);
    } else if (two_people()) {
        asking_who_starts = true;
    } else {
        draft_play_again(match->first_seat);
    }
}

void ending_handle(struct event event) {
    if (event.kind == EVENT_START) {
        asking_who_starts = false;
    }
    switch (event.choice) {
    case YES:
        take_yes();
        break;
    case NO:
        draft_play_again(0);
        break;
    case SWAP:
        draft_play_again(match->first_seat ^ 1U);
        break;
    case REVIEW:
        screen_start(SCREEN_REVIEW);
        break;
    case LEAVE:
        match_put_away(match);
        screen_start(SCREEN_MENU);
        break;
    case UNDO:
        match_undo(match);
        screen_start(SCREEN_PLAY);
        break;
    default:
        break;
    }
}
