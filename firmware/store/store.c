#include "store/store.h"

#include <string.h>

#include "store/format1.h"
#include "store/saver.h"

static enum { NO_FAILURE, FAILURE_TO_TELL, FAILURE_TOLD } failure;
static bool played; /* a person has moved in this game or, if there is none, in the last */

static bool match_is_worth_keeping(void) {
    return match_has_moves(&saved.match) && !match_is_over(&saved.match);
}

static void start_afresh(void) {
    saved_reset();
    replaced_slot = NO_SLOT;
    saver_begin_game();
}

/* The replaced game is tried first, so that bringing it back later cannot go wrong. */
static void load_format_2(void) {
    const uint8_t newest = ring_newest();
    uint8_t replaced = format2_replaced(newest);
    if (!ring_is_intact(replaced) || !format2_load(replaced, FORMAT2_GAME_LENGTH) ||
        !match_is_worth_keeping()) {
        replaced = NO_SLOT;
    }
    saver_start();
    if (format2_load(newest, ring_length(newest))) {
        replaced_slot = replaced;
    } else {
        start_afresh();
    }
}

NOT_INLINED void store_load(void) {
    saved_reset();
    replaced_slot = NO_SLOT;
    memset(&saved_wiring, NO_WIRE, sizeof saved_wiring);
    saved_keypad_is_4x3 = false;
    if (ring_open()) {
        load_format_2();
    } else {
        saver_start_empty(format1_load());
    }
    saved_check_keypad();
    played = false;
    store_touch();
}

void store_erase(void) {
    (void)saver_leave_game(false);
    start_afresh();
}

void store_touch(void) {
    const struct match *match = &saved.match;
    if (match->game != GAME_NONE) {
        played = match_person_has_moved(match);
    }
    /* There is no going back once a game has been played out, or cannot be undone to its start. */
    if (played && (match->game == GAME_NONE || match->history.forgotten)) {
        replaced_slot = NO_SLOT;
    }
    saver_touch();
}

bool store_step(void) {
    const enum progress progress = saver_step();
    if (progress == PROGRESS_FAILED && failure == NO_FAILURE) {
        failure = FAILURE_TO_TELL;
    }
    return progress == PROGRESS_BUSY;
}

bool store_take_failure(void) {
    if (failure != FAILURE_TO_TELL) {
        return false;
    }
    failure = FAILURE_TOLD;
    return true;
}

void store_note_replacing(void) {
    const bool older_one_stays = replaced_slot != NO_SLOT && !match_person_has_moved(&saved.match);
    const uint8_t slot = saver_leave_game(!older_one_stays && match_is_worth_keeping());
    if (!older_one_stays) {
        replaced_slot = slot;
    }
    played = false;
    saver_begin_game();
}

bool store_can_bring_back(void) {
    return replaced_slot != NO_SLOT && saved.match.game != GAME_NONE &&
           !match_person_has_moved(&saved.match);
}

void store_bring_back(void) {
    (void)saver_leave_game(false);
    const uint8_t slot = replaced_slot;
    replaced_slot = NO_SLOT;
    if (ring_is_intact(slot)) {
        (void)format2_load(slot, FORMAT2_GAME_LENGTH);
        saver_follow(slot);
    }
}
