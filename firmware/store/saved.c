#include "store/saved.h"

#include <string.h>

#include "board.h"
#include "game/rules.h"

struct saved saved;

#define OFFSET_OF(member) offsetof(struct saved, member)

static void set_from_flash(void *to, const FLASH void *from, uint8_t count) {
    const FLASH uint8_t *byte = from;
    for (uint8_t *cell = to; count != 0; count--) {
        *cell++ = *byte++;
    }
}

/* The history's old moves are left: they no longer count, and clearing them would cost writes. */
void saved_reset(void) {
    static const FLASH char first_names[] = "ONE    TWO    ";
    static const FLASH struct position first_answers = {
        .rows = {7, 5, 3, 1, 1, 1, 1}, .row_count = 4, .limit = 3};
    const size_t from = OFFSET_OF(stages_passed);
    memset((uint8_t *)&saved + from, 0, OFFSET_OF(match.history.moves) - from);
    set_from_flash(&saved.match.custom, &first_answers, sizeof first_answers);
    set_from_flash(saved.names, first_names, sizeof saved.names);
    saved.custom_opponent = OPPONENT_FAIR;
    saved.sound = true;
    saved.light = !board_backlight_is_costly();
    saved.help = true;
}

/* Each of these bytes must be less than its bound. */
static const FLASH struct bound {
    uint8_t offset;
    uint8_t bound;
} bounds[] = {
    {OFFSET_OF(stages_passed) + 1, 1U << (STAGE_COUNT - 8)}, /* its high byte */
    {OFFSET_OF(stage), STAGE_COUNT},
    {OFFSET_OF(sound), 2},
    {OFFSET_OF(light), 2},
    {OFFSET_OF(help), 2},
    {OFFSET_OF(has_replaced), 2},
    {OFFSET_OF(idea), IDEA_OF_BINARY + 1},
    {OFFSET_OF(in_tutor), 2},
    {OFFSET_OF(beat_perfect), 2},
    {OFFSET_OF(custom_opponent), OPPONENT_COUNT},
    {OFFSET_OF(helped), 2},
    {OFFSET_OF(match.opponent), OPPONENT_COUNT},
    {OFFSET_OF(match.first_seat), SEAT_COUNT},
    {OFFSET_OF(match.seat_to_move), SEAT_COUNT},
    {OFFSET_OF(match.custom.row_count), MAX_ROWS + 1},
    {OFFSET_OF(match.custom.avoid_last), 2},
    {OFFSET_OF(match.custom.limit), GREATEST_LIMIT + 1},
    {OFFSET_OF(match.history.length), UNDO_DEPTH + 1},
};

static bool bytes_are_in_bounds(void) {
    const FLASH struct bound *entry = bounds;
    for (uint8_t left = sizeof bounds / sizeof bounds[0]; left != 0; left--, entry++) {
        if (((const uint8_t *)&saved)[entry->offset] >= entry->bound) {
            return false;
        }
    }
    return true;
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
    return custom->row_count != 0 && custom->limit >= LEAST_LIMIT;
}

static bool game_is_possible(const struct match *match) {
    const uint8_t barred = match->opponent == OPPONENT_PERSON ? GAME_TRADITIONAL : GAME_NIM_2K;
    if (match->game >= games_end() || match->game == barred) {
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
        board->limit != opening.limit || board->variant != opening.variant) {
        return false;
    }
    /* What the remembered moves leave of the opening is the most that the board can have. */
    for (uint8_t left = match->history.length; left != 0; left--) {
        const struct move move = match_recall(match, (uint8_t)(left - 1U));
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
    return bytes_are_in_bounds() && name_is_possible(saved.names[0]) &&
           name_is_possible(saved.names[1]) && answers_are_possible(&match->custom) &&
           (match->game == GAME_NONE ? !match_has_moves(match) : game_is_possible(match));
}

void saved_check_keypad(void) {
    if (saved.keypad_is_4x3 > 1 || !wiring_is_valid(&saved.wiring)) {
        saved.keypad_is_4x3 = false;
        wiring_set_straight(&saved.wiring);
    }
}
