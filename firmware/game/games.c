#include "game/games.h"

#include "board.h"
#include "game/random.h"

enum { LAST_WINS, LAST_LOSES };
enum { FEWEST_DEALT_ROWS = 3 };

struct listed_game {
    enum legend legend;
    uint8_t opening; /* enum opening */
    uint8_t avoid_last;
    uint8_t limit;
    uint8_t rows[MAX_ROWS];
    uint8_t variant; /* enum variant */
};

static const FLASH struct listed_game games[] = {
    {LEGEND_NIM_2K, OPENING_FIXED, LAST_LOSES, NO_LIMIT, {7, 7, 7, 7, 7, 7, 7}, VARIANT_NIM},
    {LEGEND_COMPUTER, OPENING_FIXED, LAST_WINS, NO_LIMIT, {7, 5, 3, 1}, VARIANT_NIM},
    {LEGEND_CUSTOM, .opening = OPENING_ASKED},
    {LEGEND_GAME_21, OPENING_FIXED, LAST_LOSES, 3, {21}, VARIANT_NIM},
    {LEGEND_GAME_3_4_5, OPENING_FIXED, LAST_WINS, NO_LIMIT, {3, 4, 5}, VARIANT_NIM},
    {LEGEND_GAME_MARIENBAD, OPENING_FIXED, LAST_LOSES, NO_LIMIT, {1, 3, 5, 7}, VARIANT_NIM},
    {LEGEND_GAME_7X7, OPENING_FIXED, LAST_LOSES, NO_LIMIT, {7, 7, 7, 7, 7, 7, 7}, VARIANT_NIM},
    {LEGEND_GAME_RANDOM, OPENING_DEALT, LAST_WINS, NO_LIMIT, {7, 7, 7, 7, 7}, VARIANT_NIM},
    {LEGEND_GAME_WITH_LIMIT, .opening = OPENING_ASKED_WITH_LIMIT},
};

NOT_INLINED static const FLASH struct listed_game *listed(uint8_t game) {
    return &games[(uint8_t)(game - GAME_NIM_2K)];
}

uint8_t games_end(void) {
    return GAME_NIM_2K + sizeof games / sizeof games[0];
}

enum opening games_opening(uint8_t game) {
    return (enum opening)listed(game)->opening;
}

enum legend games_legend(uint8_t game) {
    return listed(game)->legend;
}

enum opening games_largest_opening(uint8_t game, const struct position *answers,
                                   struct position *board) {
    const FLASH struct listed_game *entry = listed(game);
    const enum opening opening = (enum opening)entry->opening;
    board->avoid_last = entry->avoid_last;
    board->limit = entry->limit;
    for (uint8_t row = 0; row < MAX_ROWS; row++) {
        const uint8_t size = entry->rows[row];
        board->rows[row] = size;
        if (size != 0) {
            board->row_count = (uint8_t)(row + 1U);
        }
    }
    if (opening >= OPENING_ASKED) {
        *board = *answers;
    }
    if (opening == OPENING_ASKED) {
        board->limit = NO_LIMIT;
    }
    board->variant = entry->variant;
    return opening;
}

void games_set_out(uint8_t game, const struct position *answers, struct position *board) {
    if (games_largest_opening(game, answers, board) == OPENING_DEALT) {
        const uint8_t choices = (uint8_t)(board->row_count - FEWEST_DEALT_ROWS + 1);
        board->row_count = (uint8_t)(FEWEST_DEALT_ROWS + random_below(choices));
        position_deal(board, board->rows[0]);
    }
}
