#include "game/match.h"

#include "board.h"
#include "game/rules.h"

#define ROW_SHIFT 12U
_Static_assert(MAX_ROW_SIZE < 1U << ROW_SHIFT, "a count must fit below the row");
_Static_assert(FORGOTTEN_MODULUS % UNDO_DEPTH == 0, "a move must keep its place in the ring");

void match_put_away(struct match *match) {
    if (match_is_over(match)) {
        const uint8_t winner = match_winner(match);
        uint8_t *wins = &match->wins[match->opponent][winner];
        if (*wins < MAX_SCORE) {
            ++*wins;
        }
    }
    match->game = GAME_NONE;
    match->history.length = 0;
    match->history.forgotten = 0;
}

void match_start(struct match *match, uint8_t game, enum opponent opponent, uint8_t first_seat) {
    match->game = game;
    match->opponent = opponent;
    match->first_seat = first_seat;
    match->seat_to_move = first_seat;
}

NOT_INLINED bool match_has_moves(const struct match *match) {
    return (match->history.length | match->history.forgotten) != 0;
}

NOT_INLINED bool match_person_has_moved(const struct match *match) {
    uint8_t by_machine = 0;
    if (match->opponent != OPPONENT_PERSON && match->first_seat == MACHINE_SEAT) {
        by_machine = 1;
    }
    return match->history.length > by_machine || match->history.forgotten;
}

bool match_is_over(const struct match *match) {
    return match_has_moves(match) && rules_verdict(&match->board) != VERDICT_NONE_YET;
}

uint8_t match_winner(const struct match *match) {
    const uint8_t last_mover = match->seat_to_move ^ 1U;
    return rules_verdict(&match->board) == VERDICT_WON ? last_mover : match->seat_to_move;
}

NOT_INLINED bool match_machine_to_move(const struct match *match) {
    return match->opponent != OPPONENT_PERSON && match->seat_to_move == MACHINE_SEAT;
}

uint8_t match_score(const struct match *match, enum opponent opponent, uint8_t seat) {
    uint8_t wins = match->wins[opponent][seat];
    if (opponent == match->opponent && match_is_over(match) && match_winner(match) == seat &&
        wins < MAX_SCORE) {
        wins++;
    }
    return wins;
}

NOT_INLINED uint16_t match_pack(struct move move) {
    return (uint16_t)(move.count + move.row * (1U << ROW_SHIFT));
}

struct move match_unpack(uint16_t packed) {
    return (struct move){.count = packed % (1U << ROW_SHIFT),
                         .row = (uint8_t)(packed >> ROW_SHIFT)};
}

static uint8_t place_in_ring(const struct history *history, uint8_t age) {
    return (uint8_t)(history->forgotten + history->length - 1 - age) % UNDO_DEPTH;
}

bool match_move(struct match *match, struct move move) {
    if (!rules_allow(&match->board, move) || match_is_over(match)) {
        return false;
    }
    rules_apply(&match->board, move);
    match->seat_to_move ^= 1U;
    struct history *history = &match->history;
    if (history->length < UNDO_DEPTH) {
        history->length++;
    } else if (++history->forgotten == 0) {
        history->forgotten = FORGOTTEN_MODULUS;
    }
    history->moves[place_in_ring(history, 0)] = match_pack(move);
    return true;
}

struct move match_recall(const struct match *match, uint8_t age) {
    return match_unpack(match->history.moves[place_in_ring(&match->history, age)]);
}

void match_take_back(struct match *match) {
    rules_take_back(&match->board, match_recall(match, 0));
    match->seat_to_move ^= 1U;
    match->history.length--;
}

bool match_can_undo(const struct match *match) {
    uint8_t replies = 0;
    if (match->opponent != OPPONENT_PERSON && match->seat_to_move != MACHINE_SEAT) {
        replies = 1; /* the machine's is taken back as well */
    }
    return match->history.length > replies;
}

bool match_undo(struct match *match) {
    if (!match_can_undo(match)) {
        return false;
    }
    do {
        match_take_back(match);
    } while (match_machine_to_move(match));
    return true;
}
