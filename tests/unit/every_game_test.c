/* What must hold of each row of the table of games, whatever its rules. These tests know a game
 * only through rules.h, so they also judge one that has just been added. */
#include "game/rules.h"
#include "unit/player.h"

enum { GAMES_OF_EACH = 30, MOST_MOVES = 512 };

struct moves {
    struct move all[MOST_MOVES];
    uint16_t count;
};

static struct moves allowed_moves(const struct position *board) {
    struct moves moves = {.count = 0};
    for (uint8_t row = 0; row < MAX_ROWS; row++) {
        for (uint16_t count = 1; count <= rules_most(board, row); count++) {
            if (rules_allow(board, (struct move){count, row})) {
                assert_true(moves.count < MOST_MOVES);
                moves.all[moves.count++] = (struct move){count, row};
            }
        }
    }
    return moves;
}

/* Fails the test, and says at which board of which game. */
static void complain(const char *fault) {
    const struct match *match = &saved.match;
    print_error("In row %u of the table of games, at the board", match->game);
    for (uint8_t row = 0; row < match->board.row_count; row++) {
        print_error(" %u", match->board.rows[row]);
    }
    print_error(":\n");
    fail_msg("%s", fault);
}

/* Plays each game to its end with random moves, and calls the judge before every move. */
static void play_every_game(void (*judge)(void)) {
    player_start_blank(1);
    for (uint8_t game = GAME_NIM_2K; game < games_end(); game++) {
        for (unsigned n = 0; n < GAMES_OF_EACH; n++) {
            player_new_game(game, game == GAME_NIM_2K ? OPPONENT_PERSON : OPPONENT_PERFECT, 0);
            while (!match_is_over(&saved.match)) {
                judge();
                const struct moves moves = allowed_moves(&saved.match.board);
                if (moves.count == 0) {
                    complain("rules_verdict() says that it is not over, but there is no move");
                }
                const struct move move = moves.all[dice_below(&player_dice, moves.count)];
                assert_true(match_move(&saved.match, move));
            }
        }
    }
}

static void cut_the_power(void) {
    const struct match before = saved.match;
    player_save();
    player_power_up();
    if (memcmp(&saved.match, &before, sizeof before) != 0) {
        saved.match = before;
        complain("a power cut loses the game: see saved_is_possible()");
    }
}

TEST(every_game_comes_back_after_a_power_cut) {
    play_every_game(cut_the_power);
}

static void undo_each_move(void) {
    const struct moves moves = allowed_moves(&saved.match.board);
    for (uint16_t i = 0; i < moves.count; i++) {
        struct match copy = saved.match;
        assert_true(match_move(&copy, moves.all[i]));
        match_take_back(&copy);
        if (memcmp(&copy.board, &saved.match.board, sizeof copy.board) != 0) {
            complain("rules_take_back() does not undo rules_apply()");
        }
    }
}

TEST(every_move_of_every_game_can_be_taken_back) {
    play_every_game(undo_each_move);
}

static bool move_wins(struct position board, struct move move) {
    rules_apply(&board, move);
    const enum verdict verdict = rules_verdict(&board);
    return verdict == VERDICT_NONE_YET ? !strategy_can_win(&board) : verdict == VERDICT_WON;
}

/* A board can be won if, and only if, some move wins it or leaves one that cannot. */
static void check_the_strategy(void) {
    const struct position *board = &saved.match.board;
    const struct moves moves = allowed_moves(board);
    bool can_win = false;
    for (uint16_t i = 0; i < moves.count; i++) {
        can_win |= move_wins(*board, moves.all[i]);
    }
    if (strategy_can_win(board) != can_win) {
        complain("strategy_can_win() disagrees with the rules");
    }
    for (enum opponent level = OPPONENT_EASY; level < OPPONENT_COUNT; level++) {
        const struct move move = strategy_move(board, level);
        if (!rules_allow(board, move)) {
            complain("strategy_move() gives a move that the rules forbid");
        }
        if (level == OPPONENT_PERFECT && move_wins(*board, move) != can_win) {
            complain("strategy_best_move() misses a win");
        }
    }
}

TEST(the_strategy_follows_the_rules_of_every_game) {
    play_every_game(check_the_strategy);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_comes_back_after_a_power_cut),
        cmocka_unit_test(every_move_of_every_game_can_be_taken_back),
        cmocka_unit_test(the_strategy_follows_the_rules_of_every_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
