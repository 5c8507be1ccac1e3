/* RAM shared by screens that are never up together. Each of them starts afresh when it is chosen,
 * and fills in its part then. The menu and the hint, which may come between, leave it alone. */
#pragma once

#include "drivers/debounce.h"
#include "game/puzzle.h"
#include "store/store.h"

/* A game being set up. Nothing of it reaches the match or the EEPROM until its board appears, so
 * leaving half way costs the game in progress nothing. */
struct draft {
    struct position opening;
    char names[SEAT_COUNT][NAME_LENGTH];
    uint8_t game;
    enum opponent opponent;
};

enum outcome { OUTCOME_NONE_YET, OUTCOME_RIGHT, OUTCOME_SLIP };

/* See exercise.h. */
struct exercise {
    struct position position;
    enum topic topic;
    bool to_the_end; /* or else one right answer is enough */
    bool aided;      /* by a hint, or by another go */
    bool asking_who_is_first;
    bool rule_had_changed; /* before the answer */
    enum outcome outcome;
    uint8_t streak; /* of right ones unaided, since the last slip */
};

/* The move in view. */
struct review {
    struct position before;
    uint8_t age;     /* one more than the oldest move's for the page that says there was no win */
    bool left_a_win; /* for the other side */
};

struct self_test {
    uint8_t stage;
    uint8_t count; /* of looks while letting go, then of keys asked for; or the jammed contact */
    uint8_t lcd_address;
    uint8_t contact_at_place[CONTACT_COUNT];
    struct wiring wiring; /* these three are what the keys so far have shown */
    enum ribbon ribbon;
    uint8_t unused_pins; /* a bit for each */
};

union scratch {
    struct draft draft;
    struct exercise exercise;
    struct review review;
    struct self_test self_test;
};

extern union scratch scratch;
