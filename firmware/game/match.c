#include "game/match.h"

#include <string.h>

#include "game/rules.h"

#define ROW_SHIFT 12U /* a remembered move: the row above, the count below. It is saved so. */
_Static_assert(MAX_ROW_SIZE < 1U << ROW_SHIFT, "a count must fit below the row");

void match_reset(struct match *match) {
    static const FLASH struct position first_answers = {{7, 5, 3, 1, 1, 1, 1}, 4, false, 3};
    memset(match, 0, sizeof *match);
    match->custom = first_answers;
}

NOT_INLINED void match_clear_history(struct match *match) {
    memset(&match->history, 0, sizeof match->history);
}

void match_put_away(struct match *match) {
    uint8_t *wins = match->wins[match->opponent];
    for (uint8_t seat = 0; seat < SEAT_COUNT; seat++) {
        wins[seat] = match_score(match, match->opponent, seat);
    }
    match->game = GAME_NONE;
    match_clear_history(match);
}

void match_start(struct match *match, uint8_t game, enum opponent opponent, uint8_t first_seat) {
    match->game = game;
    match->opponent = opponent;
    match->first_seat = first_seat;
    match->seat_to_move = first_seat;
}

bool match_has_moves(const struct match *match) {
    return (match->history.length | match->history.forgotten) != 0;
}

bool match_person_has_moved(const struct match *match) {
    const bool machine_opens =
        match->opponent != OPPONENT_PERSON && match->first_seat == MACHINE_SEAT;
    if (machine_opens && match->history.length == 1 && !match->history.forgotten) {
        return false;
    }
    return match_has_moves(match);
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

uint8_t match_count_forgotten(uint8_t forgotten) {
    return forgotten == UINT8_MAX ? FORGOTTEN_MODULUS : (uint8_t)(forgotten + 1U);
}

static void remember(struct history *history, struct move move) {
    if (history->length == UNDO_DEPTH) {
        for (uint8_t i = 0; i < UNDO_DEPTH - 1; i++) {
            history->moves[i] = history->moves[i + 1];
        }
        history->length--;
        history->forgotten = match_count_forgotten(history->forgotten);
    }
    history->moves[history->length++] = (uint16_t)((uint16_t)move.row << ROW_SHIFT) | move.count;
}

bool match_move(struct match *match, struct move move) {
    if (match_is_over(match) || !rules_allow(&match->board, move)) {
        return false;
    }
    rules_apply(&match->board, move);
    match->seat_to_move ^= 1U;
    remember(&match->history, move);
    return true;
}

NOT_INLINED struct move match_unpack(uint16_t packed) {
    return (struct move){.count = packed % (1U << ROW_SHIFT),
                         .row = (uint8_t)(packed >> ROW_SHIFT)};
}

NOT_INLINED struct move match_recall(const struct match *match, uint8_t age) {
    return match_unpack(match->history.moves[(uint8_t)(match->history.length - 1U - age)]);
}

void match_take_back(struct match *match) {
    rules_take_back(&match->board, match_recall(match, 0));
    match->seat_to_move ^= 1U;
    match->history.moves[--match->history.length] = 0;
}

bool match_can_undo(const struct match *match) {
    uint8_t moves = 1;
    if (match->opponent != OPPONENT_PERSON && match->seat_to_move != MACHINE_SEAT) {
        moves = 2; /* the machine's reply as well */
    }
    return match->history.length >= moves;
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
