#include "screens/draft.h"

#include <string.h>

#include "screens/screen.h"

static struct draft draft;

struct draft *draft_in_hand(void) {
    return &draft;
}

static void fill(uint8_t game, enum opponent opponent) {
    draft.game = game;
    draft.opponent = opponent;
    games_set_out(game, &saved.match.custom, &side_board);
    memcpy(draft.names, saved.names, sizeof draft.names);
}

void draft_begin(uint8_t game) {
    fill(game, game == GAME_NIM_2K ? OPPONENT_PERSON : saved.custom_opponent);
    screen_start(game == GAME_NIM_2K ? SCREEN_TITLE : SCREEN_SETUP);
}

bool draft_is_asked(void) {
    return games_opening(draft.game) >= OPENING_ASKED;
}

static void keep_answers(struct position *custom) {
    const uint8_t last_limit = custom->limit;
    *custom = side_board;
    if (custom->limit == NO_LIMIT) {
        custom->limit = last_limit;
    }
    saved.custom_opponent = draft.opponent;
}

void draft_start_match(uint8_t first_seat) {
    struct match *match = &saved.match;
    store_note_replacing();
    match_put_away(match);
    if (draft_is_asked()) {
        keep_answers(&match->custom);
    }
    if (draft.opponent == OPPONENT_PERSON &&
        memcmp(saved.names, draft.names, sizeof saved.names) != 0) {
        memcpy(saved.names, draft.names, sizeof saved.names);
        memset(match->wins[OPPONENT_PERSON], 0, SEAT_COUNT); /* new players, new score */
    }
    saved.helped = saved.in_tutor = false;
    match->board = side_board;
    match_start(match, draft.game, draft.opponent, first_seat);
    screen_start(SCREEN_PLAY);
}

void draft_play_again(uint8_t first_seat) {
    fill(saved.match.game, saved.match.opponent);
    draft_start_match(first_seat);
}
