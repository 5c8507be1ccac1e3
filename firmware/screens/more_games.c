/* The menu of more games, which is the table in games.c: two to a line, numbered from 1. */
#include "screens/draft.h"
#include "screens/screen.h"

enum { GAME_LINES = 3 };

static uint8_t game_count(void) {
    return (uint8_t)(games_end() - GAME_FIRST_OF_MORE);
}

void more_games_draw(void) {
    for (uint8_t i = 0; i < game_count(); i++) {
        const uint8_t side = i % 2 == 0 ? FIELD_LINE_1 : FIELD_RIGHT_1;
        const uint8_t field = i / 2 < GAME_LINES ? (uint8_t)(side + i / 2) : FIELD_EXTRA_1;
        choices_print_one((enum key)(KEY_1 + i), (enum field)field,
                          games_name((uint8_t)(GAME_FIRST_OF_MORE + i)));
    }
    print_in(FIELD_LINE_4, "MORE GAMES");
    choices_print_back();
}

void more_games_handle(struct event event) {
    const uint8_t i = (uint8_t)(event.key - KEY_1);
    if (i < game_count()) {
        draft_begin((uint8_t)(GAME_FIRST_OF_MORE + i));
    } else if (event.key == KEY_BACK) {
        screen_start(SCREEN_MENU);
    }
}
