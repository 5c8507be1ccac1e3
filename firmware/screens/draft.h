/* A game that is being set up, with its opening on the side board. Nothing of it reaches the match
 * or the EEPROM until its board appears, so leaving half way costs the game in progress nothing. */
#pragma once

#include "store/store.h"
#include "widgets/side_board.h"

struct draft {
    char names[SEAT_COUNT][NAME_LENGTH];
    uint8_t game;
    enum opponent opponent;
};

/* For the screens that fill it in. */
struct draft *draft_in_hand(void);

/* Starts from the last answers given, and asks the first question. */
void draft_begin(uint8_t game);

/* True for a game whose rows the player chooses. */
bool draft_is_asked(void);

/* Replaces the game in progress, and starts the board. */
void draft_start_match(uint8_t first_seat);

/* The same game once more, between the same two. */
void draft_play_again(uint8_t first_seat);
