#include "store/store.h"

#include "board.h"
#include "store/old_formats.h"
#include "store/saver.h"

static bool failure_told;
static bool played; /* a person has moved in this game or, if there is none, in the last */

static bool match_is_worth_keeping(void) {
    return match_has_moves(&saved.match) && !match_is_over(&saved.match);
}

NOT_INLINED bool store_load(void) {
    bool is_old = false;
    if (!saver_load()) {
        saved_reset();
        is_old = old_formats_load();
        if (is_old) {
            saver_convert();
        }
    }
    /* The replaced game is checked now, so that bringing it back cannot go wrong. */
    if (saved.has_replaced) {
        saver_swap_games();
        saved.has_replaced = saved_is_possible() && match_is_worth_keeping();
        saver_swap_games();
    }
    if (!saved_is_possible()) {
        saved_reset();
    }
    saved_check_keypad();
    played = false;
    store_touch();
    return is_old;
}

void store_erase(void) {
    saved_reset();
    saver_try_again();
}

void store_touch(void) {
    const struct match *match = &saved.match;
    /* There is no going back once a game has been played out, or cannot be undone to its start. */
    bool no_going_back = played;
    if (match->game != GAME_NONE) {
        played = match_person_has_moved(match);
        no_going_back = match->history.forgotten != 0;
    }
    if (no_going_back) {
        saved.has_replaced = false;
    }
    saver_touch();
}

NOT_INLINED bool store_step(void) {
    return saver_step();
}

bool store_take_failure(void) {
    if (failure_told || !saver_has_given_up()) {
        return false;
    }
    failure_told = true;
    return true;
}

/* A game in which no person has moved does not push out the one that it replaced. */
static bool replaced_game_stays(void) {
    return saved.has_replaced && !match_person_has_moved(&saved.match);
}

void store_note_replacing(void) {
    saver_try_again();
    if (!replaced_game_stays()) {
        saved.has_replaced = match_is_worth_keeping();
        if (saved.has_replaced) {
            saver_keep_game();
        }
    }
    played = false;
}

bool store_can_bring_back(void) {
    return saved.match.game != GAME_NONE && replaced_game_stays();
}

void store_bring_back(void) {
    saver_bring_back();
    saved.has_replaced = false;
}
