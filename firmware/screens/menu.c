/* The menu stands still and lists the games. # returns to the game in progress. */
#include "screens/draft.h"
#include "screens/screen.h"

enum { NIM_2K, COMPUTER, CUSTOM, LEARN, SETTINGS, MORE_GAMES, RESUME };

/* clang-format off */
static const FLASH struct choice choices[] = {
    [NIM_2K] = {KEY_1, LEGEND_NIM_2K},
    [COMPUTER] = {KEY_2, LEGEND_COMPUTER},
    [CUSTOM] = {KEY_3, LEGEND_CUSTOM},
    [LEARN] = {KEY_4, LEGEND_LEARN},
    [SETTINGS] = {KEY_5, LEGEND_SETTINGS},
    [MORE_GAMES] = {KEY_6, LEGEND_GAMES},
    [RESUME] = {KEY_OK, LEGEND_RESUME},
};

/* The first three begin a game, and the rest start a screen. */
static const FLASH uint8_t leads_to[] = {
    [NIM_2K] = GAME_NIM_2K,
    [COMPUTER] = GAME_TRADITIONAL,
    [CUSTOM] = GAME_CUSTOM,

    [LEARN] = SCREEN_LESSONS,
    [SETTINGS] = SCREEN_SETTINGS,
    [MORE_GAMES] = SCREEN_MORE_GAMES,
    [RESUME] = SCREEN_PLAY,
};
/* clang-format on */

void menu_draw(void) {
    const bool in_a_game = saved.match.game != GAME_NONE;
    choices_offer(choices, in_a_game ? ALL_OF(choices) : ALL_OF(choices) ^ CHOICE(RESUME));
    /* These keys work on other screens, which have no room to say so. */
    if (!in_a_game || saved.keypad_is_4x3) {
        if (saved.help) {
            choices_mention(KEY_HINT, LEGEND_HINT);
            choices_mention(KEY_UNDO, LEGEND_UNDO);
        }
        choices_mention(KEY_MENU, LEGEND_MENU);
    }
    say(MSG_HOLD_SELECT);
}

enum response menu_handle(struct event event) {
    if (event.choice <= CUSTOM) {
        draft_begin(leads_to[event.choice]);
    } else if (event.choice != NO_CHOICE) {
        saved.in_tutor = event.choice == LEARN;
        screen_start((enum screen)leads_to[event.choice]);
    }
    return KEY_IGNORED;
}
