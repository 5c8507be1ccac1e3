/* The game that a unit is showing, read so that no wording, language or LCD makes a difference.
 *
 * The board comes from the display file, where every game's rows lie on the lines of NIM 2K's. The
 * seat to move comes from the firmware's `saved`, whose layout the saves have fixed for good. It
 * counts only while the display file agrees: it shows that match's board and, between two people,
 * that player's name. */
#pragma once

#include "assembly/unit.h"

enum { GAME_MOST_ROWS = 7, GAME_LARGEST_ROW = 2000 };

enum turn { TURN_PLAYER_1, TURN_PLAYER_2, TURN_YOU, TURN_MACHINE, TURN_NOBODY };

/* As a script has them, ended by NULL in the place of nobody's. */
extern const char *const game_turn_names[];

struct game_view {
    unsigned row_count; /* 0 if there is no board, or objects are leaving it */
    unsigned rows[GAME_MOST_ROWS];
    enum turn turn;
};

/* False if the image lacks the symbols. */
bool game_can_be_read(const struct unit *unit);

/* False, and the view is left alone, while the CPU is awake: it may be half way through a drawing.
 */
bool game_read(const struct unit *unit, struct game_view *view);

/* The rows' sizes, with spaces between them. */
enum { GAME_BOARD_TEXT = GAME_MOST_ROWS * sizeof "4294967295" };
void game_board_text(const struct game_view *view, char text[GAME_BOARD_TEXT]);
