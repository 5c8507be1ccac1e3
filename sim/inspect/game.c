#include "inspect/game.h"

#include <stdio.h>
#include <string.h>

#include "inspect/zx_screen.h"
#include "store/saved.h"
#include "zx81/charset.h"

_Static_assert(GAME_MOST_ROWS == MAX_ROWS && GAME_LARGEST_ROW == MAX_ROW_SIZE, "as the firmware");

/* The listing prints a row on every other line, with its digit in the second column. A hint's
 * workings lie there too, and are told from a board by the marks under them. */
enum { FIRST_ROW_LINE = 2, LINES_TO_A_ROW = 2, LABEL_COLUMN = 1 };
enum { MARKS_LINE = FIRST_ROW_LINE + LINES_TO_A_ROW * GAME_MOST_ROWS };

const char *const game_turn_names[] = {"1", "2", "you", "machine", NULL};

/* What is on a line, from some column on. */
struct contents {
    unsigned objects, digits, number;
    bool has_others;
};

static bool is_digit(uint8_t code) {
    return code >= ZX_0 && code <= ZX_0 + 9;
}

static bool is_letter(uint8_t code) {
    return code >= ZX_A && code <= ZX_LETTER('Z');
}

static const uint8_t *line_of_row(const struct zx_screen *screen, unsigned row) {
    return screen->codes[FIRST_ROW_LINE + LINES_TO_A_ROW * row];
}

/* A dot is where the machine took an object, and < marks the chosen row. */
static struct contents contents_of(const uint8_t *line, unsigned column) {
    struct contents found = {0};
    for (; column < ZX_SCREEN_COLUMNS; column++) {
        const uint8_t code = line[column];
        if (code == ZX_OBJECT) {
            found.objects++;
        } else if (is_digit(code)) {
            found.digits++;
            found.number = 10 * found.number + code - ZX_0;
        } else if (code != ZX_SPACE && code != ZX_STOP && code != ZX_LESS) {
            found.has_others = true;
        }
    }
    return found;
}

/* After its digit a row has objects, or a colon and a number. */
static bool read_row(const uint8_t *line, unsigned *size) {
    const bool is_number = line[LABEL_COLUMN + 1] == ZX_COLON;
    const struct contents found = contents_of(line, LABEL_COLUMN + (is_number ? 2 : 1));
    *size = is_number ? found.number : found.objects;
    return !found.has_others && is_number == (found.digits != 0);
}

/* One heap has no digit before it. Its objects take two lines, and its total a third. */
static bool read_heap(const struct zx_screen *screen, unsigned *size) {
    const struct contents upper = contents_of(line_of_row(screen, 0), 0);
    const struct contents lower = contents_of(line_of_row(screen, 1), 0);
    const struct contents total = contents_of(line_of_row(screen, 2), 0);
    *size = total.number;
    return !upper.has_others && !lower.has_others && !total.has_others && total.digits != 0 &&
           upper.objects + lower.objects == total.number;
}

/* Returns the number of rows. */
static unsigned read_board(const struct zx_screen *screen, unsigned *rows) {
    if (screen->lengths[MARKS_LINE] != 0) {
        return 0;
    }
    unsigned row = 0;
    for (; row < GAME_MOST_ROWS && line_of_row(screen, row)[LABEL_COLUMN] == ZX_0 + 1 + row;
         row++) {
        if (!read_row(line_of_row(screen, row), &rows[row])) {
            return 0;
        }
    }
    return row == 0 && read_heap(screen, rows) ? 1 : row;
}

static bool line_has_word(const uint8_t *line, const uint8_t *word, size_t length) {
    for (size_t start = 0, end = length; end <= ZX_SCREEN_COLUMNS; start++, end++) {
        if (memcmp(line + start, word, length) == 0 &&
            (start == 0 || !is_letter(line[start - 1])) &&
            (end == ZX_SCREEN_COLUMNS || !is_letter(line[end]))) {
            return true;
        }
    }
    return false;
}

static bool shows_name(const struct zx_screen *screen, const char name[NAME_LENGTH]) {
    uint8_t word[NAME_LENGTH];
    size_t length = 0;
    for (; length < NAME_LENGTH && name[length] != ' '; length++) {
        word[length] = (uint8_t)ZX_LETTER(name[length]);
    }
    for (unsigned line = 0; line < ZX_SCREEN_LINES && length != 0; line++) {
        if (line_has_word(screen->codes[line], word, length)) {
            return true;
        }
    }
    return false;
}

static bool is_in_play(const struct match *match, const struct game_view *view) {
    unsigned total = 0;
    for (unsigned row = 0; row < view->row_count; row++) {
        if (view->rows[row] != match->board.rows[row]) {
            return false;
        }
        total += view->rows[row];
    }
    const bool has_moves = match->history.length != 0 || match->history.forgotten != 0;
    const bool is_over = has_moves && total <= match->board.avoid_last;
    return match->game != GAME_NONE && view->row_count == match->board.row_count && !is_over;
}

static enum turn read_turn(const struct unit *unit, const struct zx_screen *screen,
                           const struct game_view *view) {
    struct saved state;
    memcpy(&state, unit->chip.avr->data + image_symbol(unit->image, "saved")->address,
           sizeof state);
    const unsigned seat = state.match.seat_to_move % SEAT_COUNT;
    if (!is_in_play(&state.match, view)) {
        return TURN_NOBODY;
    }
    if (state.match.opponent != OPPONENT_PERSON) {
        return seat == PERSON_SEAT ? TURN_YOU : TURN_MACHINE;
    }
    if (!shows_name(screen, state.names[seat])) {
        return TURN_NOBODY;
    }
    return seat == 0 ? TURN_PLAYER_1 : TURN_PLAYER_2;
}

bool game_can_be_read(const struct unit *unit) {
    const struct symbol *state = image_symbol(unit->image, "saved");
    return unit_display_file(unit, &(size_t){0}) != NULL && state != NULL && state->in_ram &&
           state->size == sizeof(struct saved);
}

bool game_read(const struct unit *unit, struct game_view *view) {
    if (unit->chip.state == CPU_AWAKE) {
        return false;
    }
    size_t capacity = 0;
    const uint8_t *file = unit_display_file(unit, &capacity);
    struct zx_screen screen;
    *view = (struct game_view){.turn = TURN_NOBODY};
    /* The file outlasts switching off, but then nothing is being shown. */
    if (unit->lcd.powered && unit->lcd.display_on && zx_screen_read(&screen, file, capacity)) {
        view->row_count = read_board(&screen, view->rows);
        view->turn = read_turn(unit, &screen, view);
    }
    return true;
}

void game_board_text(const struct game_view *view, char text[GAME_BOARD_TEXT]) {
    *text = '\0';
    for (unsigned row = 0; row < view->row_count; row++) {
        text += sprintf(text, row == 0 ? "%u" : " %u", view->rows[row]);
    }
}
