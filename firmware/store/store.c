#include "store/store.h"

#include "store/format1.h"
#include "store/saver.h"

static bool failure_told;
static bool played; /* a person has moved in this game or, if there is none, in the last */

static bool match_is_worth_keeping(void) {
    return match_has_moves(&saved.match) && !match_is_over(&saved.match);
}

NOT_INLINED static void start_afresh(void) {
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
    saver_follow(newest);
    if (format2_load(newest, ring_length(newest))) {
        replaced_slot = replaced;
    } else {
        start_afresh();
    }
}

NOT_INLINED void store_load(void) {
    saved_reset();
    replaced_slot = NO_SLOT;
    saved_wiring.wire_on_pin[WIRE_COUNT - 1] = NO_WIRE; /* not valid, unless it is read whole */
    saved_keypad_is_4x3 = false;
    saver_reset();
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
    /* There is no going back once a game has been played out, or cannot be undone to its start. */
    bool no_going_back = played;
    if (match->game != GAME_NONE) {
        played = match_person_has_moved(match);
        no_going_back = match->history.forgotten != 0;
    }
    if (no_going_back) {
        replaced_slot = NO_SLOT;
    }
    saver_touch();
}

bool store_step(void) {
    return saver_step();
}

bool store_take_failure(void) {
    if (failure_told || !saver_has_given_up()) {
        return false;
    }
    failure_told = true;
    return true;
}

/* True if there is a replaced game, and no person has moved in its successor. */
static bool replaced_game_stays(void) {
    return replaced_slot != NO_SLOT && !match_person_has_moved(&saved.match);
}

void store_note_replacing(void) {
    if (replaced_game_stays()) {
        (void)saver_leave_game(false);
    } else {
        replaced_slot = saver_leave_game(match_is_worth_keeping());
    }
    played = false;
    saver_begin_game();
}

NOT_INLINED bool store_can_bring_back(void) {
    if (saved.match.game == GAME_NONE) {
        return false;
    }
    return replaced_game_stays();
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
