#include "store/saved.h"

#include <string.h>

#include "board.h"
#include "game/rules.h"

struct saved saved;

/* The history's old moves are left: they no longer count, and clearing them would cost writes. */
void saved_reset(void) {
    static const FLASH char first_names[] = "ONE    TWO    ";
    static const FLASH struct position first_answers = {
        .rows = {7, 5, 3, 1, 1, 1, 1}, .row_count = 4, .limit = 3};
    const size_t from = offsetof(struct saved, stages_passed);
    memset((uint8_t *)&saved + from, 0, offsetof(struct saved, match.history.moves) - from);
    saved.match.custom = first_answers;
    char *names = (char *)saved.names;
    for (uint8_t i = 0; i < (uint8_t)sizeof saved.names; i++) {
        names[i] = first_names[i];
    }
    saved.custom_opponent = OPPONENT_FAIR;
    saved.sound = true;
    saved.light = !board_backlight_is_costly();
    saved.help = true;
}

/* A name is one or more letters, and then only spaces. */
static bool name_is_possible(const char *name) {
    uint8_t length = 0;
    while (length < NAME_LENGTH && name[length] >= 'A' && name[length] <= 'Z') {
        length++;
    }
    for (uint8_t i = length; i < NAME_LENGTH; i++) {
        if (name[i] != ' ') {
            return false;
        }
    }
    return length != 0;
}

static bool answers_are_possible(const struct position *custom) {
    for (uint8_t row = 0; row < MAX_ROWS; row++) {
        if (custom->rows[row] == 0 || custom->rows[row] > MAX_ROW_SIZE) {
            return false;
        }
    }
    return custom->row_count != 0 && custom->row_count <= MAX_ROWS && custom->avoid_last <= 1 &&
           custom->limit >= LEAST_LIMIT && custom->limit <= GREATEST_LIMIT;
}

static bool game_is_possible(const struct match *match) {
    const uint8_t barred = match->opponent == OPPONENT_PERSON ? GAME_TRADITIONAL : GAME_NIM_2K;
    if (match->game >= games_end() || match->game == barred || match->history.length > UNDO_DEPTH) {
        return false;
    }
    const struct position *board = &match->board;
    struct position opening;
    const bool dealt =
        games_largest_opening(match->game, &match->custom, &opening) == OPENING_DEALT;
    if (dealt && board->row_count != 0 && board->row_count < opening.row_count) {
        opening.row_count = board->row_count;
    }
    if (board->row_count != opening.row_count || board->avoid_last != opening.avoid_last ||
        board->limit != opening.limit) {
        return false;
    }
    /* What the remembered moves leave of the opening is the most that the board can have. */
    for (uint8_t age = 0; age < match->history.length; age++) {
        const struct move move = match_recall(match, age);
        if (!rules_allow(&opening, move)) {
            return false;
        }
        rules_apply(&opening, move);
    }
    const bool exactly = !dealt && !match->history.forgotten;
    for (uint8_t row = 0; row < board->row_count; row++) {
        const uint16_t size = board->rows[row];
        if (size > opening.rows[row] || (exactly && size != opening.rows[row]) ||
            (size == 0 && !match_has_moves(match))) {
            return false;
        }
    }
    return true;
}

bool saved_is_possible(void) {
    const struct match *match = &saved.match;
    const uint8_t flags = saved.sound | saved.light | saved.help | saved.has_replaced |
                          match->first_seat | match->seat_to_move;
    return flags <= 1 && saved.stage < STAGE_COUNT && saved.stages_passed < 1U << STAGE_COUNT &&
           saved.custom_opponent < OPPONENT_COUNT && match->opponent < OPPONENT_COUNT &&
           name_is_possible(saved.names[0]) && name_is_possible(saved.names[1]) &&
           answers_are_possible(&match->custom) &&
           (match->game == GAME_NONE ? !match_has_moves(match) : game_is_possible(match));
}

void saved_check_keypad(void) {
    if (saved.keypad_is_4x3 > 1 || !wiring_is_valid(&saved.wiring)) {
        saved.keypad_is_4x3 = false;
        wiring_set_straight(&saved.wiring);
    }
}
