#include "store/saved.h"

#include <string.h>

#include "board.h"

struct saved saved;
struct wiring saved_wiring;
uint8_t saved_keypad_is_4x3;

void saved_reset(void) {
    static const FLASH char first_names[] = "ONE    TWO    ";
    static const FLASH struct position first_answers = {{7, 5, 3, 1, 1, 1, 1}, 4, false, 3};
    memset(&saved, 0, sizeof saved);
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

/* Letters, and then only spaces. Its field has refused anything beyond Z. */
static bool name_is_possible(const char *name) {
    char before = name[0];
    if (before == ' ') {
        return false;
    }
    for (uint8_t left = NAME_LENGTH; left != 0; left--) {
        const char letter = *name++;
        if (letter != ' ' && (letter < 'A' || before == ' ')) {
            return false;
        }
        before = letter;
    }
    return true;
}

static bool game_is_possible(const struct match *match) {
    if (match->game == GAME_NONE) {
        return true;
    }
    const struct position *board = &match->board;
    const uint8_t barred = match->opponent == OPPONENT_PERSON ? GAME_TRADITIONAL : GAME_NIM_2K;
    if (match->game >= games_end() || match->game == barred) {
        return false;
    }
    struct position opening;
    const bool dealt =
        games_largest_opening(match->game, &match->custom, &opening) == OPENING_DEALT;
    if (board->avoid_last != opening.avoid_last || board->limit != opening.limit ||
        board->row_count == 0 || board->row_count > opening.row_count ||
        (!dealt && board->row_count != opening.row_count)) {
        return false;
    }
    for (uint8_t row = 0; row < board->row_count; row++) {
        const uint16_t size = board->rows[row];
        if (size > opening.rows[row]) {
            return false;
        }
        if (!match->history.forgotten && (size == 0 || (!dealt && size != opening.rows[row]))) {
            return false;
        }
    }
    return true;
}

bool saved_is_possible(void) {
    const struct position *custom = &saved.match.custom;
    for (uint8_t row = 0; row < MAX_ROWS; row++) {
        if (custom->rows[row] == 0 || custom->rows[row] > MAX_ROW_SIZE) {
            return false;
        }
    }
    if (custom->row_count == 0 || custom->limit < LEAST_LIMIT ||
        saved.stages_passed >= 1U << STAGE_COUNT) {
        return false;
    }
    for (uint8_t seat = 0; seat < SEAT_COUNT; seat++) {
        if (!name_is_possible(saved.names[seat])) {
            return false;
        }
    }
    return game_is_possible(&saved.match);
}

void saved_check_keypad(void) {
    if (saved_keypad_is_4x3 > 1 || !wiring_is_valid(&saved_wiring)) {
        saved_keypad_is_4x3 = false;
        wiring_set_straight(&saved_wiring);
    }
}
