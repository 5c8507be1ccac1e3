/* What outlives the power. The rest of the firmware reads and changes `saved` in place.
 *
 * The EEPROM holds these very bytes, so no member may move or change its size. A new one takes the
 * place of spare bytes, and is 0 in every older save. */
#pragma once

#include <stddef.h>

#include "drivers/wiring.h"
#include "game/match.h"
#include "game/sizes.h"

/* The ways of seeing a board that the tutor teaches, in order. */
enum idea { IDEA_OF_MOVES, IDEA_OF_GROUPS, IDEA_OF_BINARY };

struct saved {
    /* The hardware, which "erase all" leaves alone. */
    struct wiring wiring;
    uint8_t keypad_is_4x3;
    uint8_t button_levels[5]; /* the shield's, by enum button. All 0 until they are learnt */
    uint8_t spare_for_hardware[2];

    /* The settings, and the tutor's progress. */
    uint16_t stages_passed; /* bit n for the tutor's stage n + 1 */
    uint8_t stage;          /* the one last played, counted from 0 */
    uint8_t best_streak;
    uint8_t sound;
    uint8_t light;
    uint8_t help;         /* 1 if a game may have hints and undo */
    uint8_t has_replaced; /* 1 while the game that this one replaced is kept */
    uint8_t idea;         /* the latest enum idea that the tutor has taught */
    uint8_t in_tutor;     /* 1 from opening the tutor until something else is chosen */
    uint8_t beat_perfect; /* 1 once it has been beaten with no hint or undo */
    uint8_t spare_for_settings;

    /* The game. All of this comes back with a replaced game. */
    char names[SEAT_COUNT][NAME_LENGTH]; /* A to Z, padded with spaces */
    uint8_t custom_opponent;
    uint8_t helped; /* 1 once this game has had a hint or an undo */
    struct match match;
};

#define SAVED_GAME_START offsetof(struct saved, names)
#define SAVED_GAME_SIZE  (sizeof(struct saved) - SAVED_GAME_START)

_Static_assert(SAVED_GAME_START == 28 && SAVED_GAME_SIZE == 130,
               "saves would no longer load: a new member must take the place of spare bytes");

extern struct saved saved;

/* Gives everything but the hardware its value for a fresh start. */
void saved_reset(void);

/* False if no play could have led to `saved`. It is safe to ask this of any bytes at all. */
bool saved_is_possible(void);

/* Goes back to a straight 4 x 4 keypad, unless what is there could have been learnt. */
void saved_check_keypad(void);
