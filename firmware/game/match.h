/* The one match that serves every game: its set-up, board, turn, moves and running score.
 *
 * Seat 0 is the first player, or the person against the machine; seat 1 is the other. A result
 * joins the stored score only when the match is put away, so undoing the last move takes it back.
 */
#pragma once

#include "game/games.h"
#include "game/strategy.h"

enum { PERSON_SEAT, MACHINE_SEAT, SEAT_COUNT };

#define MAX_SCORE  255U
#define UNDO_DEPTH 32U /* sixteen of your own moves against the machine */

#define FORGOTTEN_MODULUS 128U

struct history {
    uint8_t length;
    uint8_t forgotten;          /* earlier moves, modulo FORGOTTEN_MODULUS, but 0 only if none */
    uint16_t moves[UNDO_DEPTH]; /* a ring, by each move's number; read it with match_recall() */
};

struct match {
    struct position board;
    uint8_t game;     /* enum game, or a later row of the table of games */
    uint8_t opponent; /* enum opponent */
    uint8_t first_seat;
    uint8_t seat_to_move;
    uint8_t wins[OPPONENT_COUNT][SEAT_COUNT];
    struct position custom; /* the latest answers to the custom game's questions */
    struct history history;
};

/* Adds a finished game to the score, and leaves no game in progress. */
void match_put_away(struct match *match);

/* Call with the last match put away, and the new one's first position in `board`. */
void match_start(struct match *match, uint8_t game, enum opponent opponent, uint8_t first_seat);

/* True once the game has a move in it. */
bool match_has_moves(const struct match *match);

/* The same, but the machine's opening move does not count. */
bool match_person_has_moved(const struct match *match);

bool match_is_over(const struct match *match);
uint8_t match_winner(const struct match *match);
bool match_machine_to_move(const struct match *match);

/* Wins against that opponent, counting the game that has just ended. */
uint8_t match_score(const struct match *match, enum opponent opponent, uint8_t seat);

/* Makes the move for whoever is to move. False, and nothing changes, if it is not allowed. */
bool match_move(struct match *match, struct move move);

/* The move made `age` moves before the latest. `age` must be less than history.length. */
struct move match_recall(const struct match *match, uint8_t age);

/* The history and the saves hold a move as one number: 4096 times its row, plus its count. */
uint16_t match_pack(struct move move);
struct move match_unpack(uint16_t packed);

/* Takes back the latest move, which must be remembered. */
void match_take_back(struct match *match);

/* Goes back to a person's previous turn. False, and nothing changes, if that is not remembered. */
bool match_undo(struct match *match);
bool match_can_undo(const struct match *match);
