/* A small model of NIM, which shares no code with the firmware. It is told the keys and shown the
 * display file, plays the game alongside, and fails the test where the two differ.
 *
 * It takes up a game from the first board that asks for a move. Where it cannot know what happened,
 * as after a fistful of keys, it lets that game go and takes up the next board that it sees. */
#pragma once

#include "support/sight.h"

enum { REFEREE_MEMORY = 32 };

/* What it has judged, so that a test can tell that it was kept busy. */
enum judged {
    JUDGED_MOVE,
    JUDGED_LIMITED_MOVE,
    JUDGED_TYPED_MOVE,
    JUDGED_MACHINE_MOVE,
    JUDGED_REFUSAL,
    JUDGED_UNDO,
    JUDGED_HINT_PLAYED,
    JUDGED_PLAY_ON,
    JUDGED_ENDING,
    JUDGED_POWER_CUT,
    JUDGED_IDLE_HOLD,
    JUDGED_COUNT
};

struct refereed_game {
    bool known;
    struct rows rows;
    unsigned limit;
    bool last_loses, in_numbers, against_machine;
    bool needs_no_row;
    unsigned turn; /* 0 is whoever was first seen to be asked */
    char names[2][SIGHT_LINE];
    struct rows past[REFEREE_MEMORY];
    unsigned past_length;
    bool over;
    unsigned winner;
    bool has_score;
    unsigned score[2];
    unsigned chosen_row; /* from 1, or 0 */
    unsigned typed;
};

/* What a board does not state on every turn. Wherever it does, that is judged too. */
struct briefing {
    unsigned limit;
    bool last_loses;
    bool help;
};

/* Begins as all zeros. */
struct referee {
    struct briefing told; /* the caller keeps this up to date */
    struct sight seen;
    bool elsewhere; /* a board may be the tutor's, until the menu is next seen */
    bool in_hint;
    bool followed;  /* the latest key was pressed in a game that is known, */
    bool committed; /* and it did what cannot be taken back */
    struct refereed_game game;
    unsigned long counts[JUDGED_COUNT];
};

/* Call after time has passed, and so before each key; but not while the LCD is dark, when the file
 * may hold a menu that waking will not return to. */
void referee_look(struct referee *referee, struct sight sight);

/* A key has acted, and left this sight. */
void referee_key(struct referee *referee, char key, struct sight sight);

/* With five buttons: the move that was marked on the glass has been taken, and left this sight. */
void referee_pick(struct referee *referee, unsigned row, unsigned count, struct sight sight);

/* The latest key has acted, and has then been held for long enough to be this letter too. */
void referee_held(struct referee *referee, char letter, struct sight sight);

void referee_power_cut(struct referee *referee, bool had_time_to_save);
void referee_lose_track(struct referee *referee);
