/* The menu of more games, which is the table in games.c, numbered from 1. */
#include "screens/draft.h"
#include "screens/screen.h"

static uint8_t game_count(void) {
    return (uint8_t)(games_end() - GAME_FIRST_OF_MORE);
}

void more_games_draw(void) {
    flow_use(LAYOUT_LIST);
    say(MSG_MORE_GAMES);
    for (uint8_t i = 0; i < game_count(); i++) {
        choices_say((enum key)(KEY_1 + i), games_legend((uint8_t)(GAME_FIRST_OF_MORE + i)));
    }
    choices_say(KEY_BACK, LEGEND_BACK);
}

enum response more_games_handle(struct event event) {
    const uint8_t i = (uint8_t)(event.key - KEY_1);
    if (i < game_count()) {
        draft_begin((uint8_t)(GAME_FIRST_OF_MORE + i));
    } else if (event.key == KEY_BACK) {
        screen_start(SCREEN_MENU);
    }
    return KEY_IGNORED;
}
