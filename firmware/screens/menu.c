/* The menu stands still and lists the games. # returns to the game in progress. */
#include "screens/draft.h"
#include "screens/screen.h"

enum { NIM_2K, COMPUTER, CUSTOM, LEARN, SETTINGS, MORE_GAMES, RESUME };

/* clang-format off */
static const FLASH struct choice choices[] = {
    [NIM_2K] = {KEY_1, FIELD_LINE_1, "NIM 2K"},
    [COMPUTER] = {KEY_2, FIELD_RIGHT_1, "COMPUTER"},
    [CUSTOM] = {KEY_3, FIELD_LINE_2, "CUSTOM"},
    [LEARN] = {KEY_4, FIELD_REAR_2, "LEARN"},
    [SETTINGS] = {KEY_5, FIELD_LINE_3, "SETTINGS"},
    [MORE_GAMES] = {KEY_6, FIELD_RIGHT_3, "GAMES"},
    [RESUME] = {KEY_OK, FIELD_LINE_4, "RESUME"},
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

/* Keys that work on other screens, where there is no room to say so. */
static const FLASH struct choice reminders[] = {
    {KEY_HINT, FIELD_LINE_4, "HINT"},
    {KEY_UNDO, FIELD_LINE_4, "UNDO"},
    {KEY_MENU, FIELD_LINE_4, "MENU"},
};

void menu_draw(void) {
    const bool in_a_game = saved.match.game != GAME_NONE;
    choices_offer(choices, in_a_game ? ALL_OF(choices) : ALL_OF(choices) ^ ROW(RESUME));
    if (!in_a_game || saved.keypad_is_4x3) {
        choices_print(reminders, ALL_OF(reminders));
    }
}

void menu_handle(struct event event) {
    if (event.choice == NO_CHOICE) {
        return;
    }
    const uint8_t chosen = leads_to[event.choice];
    if (event.choice <= CUSTOM) {
        draft_begin(chosen);
    } else {
        screen_start((enum screen)chosen);
    }
}
