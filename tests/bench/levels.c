/* How often each level wins, from the firmware's own strategy compiled for the host. */
#include <stdio.h>
#include <string.h>

#include "bench/bench.h"
#include "game/random.h"
#include "game/rules.h"

enum { GAMES = 10000, RANDOM_PLAYER = OPPONENT_PERSON, CAREFUL_PLAYER = OPPONENT_COUNT };

static struct dice dice = {7};

static struct move any_move(const struct position *board) {
    struct move move;
    do {
        move = (struct move){(uint16_t)(1 + dice_below(&dice, 7)),
                             (uint8_t)dice_below(&dice, MAX_ROWS)};
    } while (!rules_allow(board, move));
    return move;
}

/* The careful player knows no theory, but can think a game of up to eight objects through. */
static struct move choose(const struct position *board, unsigned player) {
    if (player == CAREFUL_PLAYER && position_total(board) <= 8) {
        return strategy_best_move(board);
    }
    if (player == RANDOM_PLAYER || player == CAREFUL_PLAYER) {
        return any_move(board);
    }
    random_stir((uint16_t)dice_below(&dice, UINT16_MAX));
    return strategy_move(board, player);
}

static double percent_won(uint8_t game, unsigned level, unsigned other) {
    unsigned won = 0;
    struct match match;
    for (unsigned n = 0; n < GAMES; n++) {
        memset(&match, 0, sizeof match);
        games_set_out(game, &match.custom, &match.board);
        match_start(&match, game, OPPONENT_PERSON, n % 2);
        while (!match_is_over(&match)) {
            match_move(&match, choose(&match.board, match.seat_to_move == 0 ? level : other));
        }
        won += match_winner(&match) == 0;
    }
    return 100.0 * won / GAMES;
}

void bench_levels(void) {
    static const char *const levels[] = {"", "Easy", "Fair", "Perfect"};
    static const struct {
        uint8_t game;
        const char *name;
    } boards[] = {
        {GAME_TRADITIONAL, "7 5 3 1"}, {GAME_NIM_2K, "NIM 2K"}, {GAME_FIRST_OF_MORE, "21"}};
    printf("\nGames won, of %d with each side starting half", GAMES);
    table_begin("Level, and board|Against random|Easy|Fair|Perfect|Careful");
    for (size_t board = 0; board < COUNT_OF(boards); board++) {
        for (unsigned level = OPPONENT_EASY; level <= OPPONENT_PERFECT; level++) {
            char name[32];
            snprintf(name, sizeof name, "%s, %s", levels[level], boards[board].name);
            table_row(name);
            for (unsigned other = RANDOM_PLAYER; other <= CAREFUL_PLAYER; other++) {
                table_number(percent_won(boards[board].game, level, other), 1, "%");
            }
        }
    }
    table_end();
}
