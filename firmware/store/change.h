/* The steps by which a record is brought up to date. A journal entry is a list of them.
 *
 * Setting bytes would be enough for anything. The other kinds only make the common cases short. */
#pragma once

#include "store/saved.h"

/* All that the EEPROM holds. */
struct record {
    struct saved saved;
    uint8_t replaced_game[SAVED_GAME_SIZE];
};

enum {
    /* A lower code is a move's high byte, and the operand is its low byte. */
    CHANGE_KEEP_GAME = 0x70, /* the game is copied to the replaced game */
    CHANGE_BRING_BACK,       /* and the other way */
    CHANGE_SET = 0x80,       /* plus a count of bytes, which follow. The operand is their offset */
};

struct change {
    uint8_t code;
    uint8_t operand;
};

/* Makes the changes that lie between two places of the journal. False if one makes no sense. */
bool change_replay(struct record *record, uint8_t place, uint8_t end);

/* Each of these makes one change to the record and returns it, or returns false. The first makes
 * the next move that `wanted` has. The second sets the first run of bytes that differ from
 * `wanted`, which is all of a `struct saved` from `offset` on. */
bool change_make_move(struct change *change, struct record *record, const struct match *wanted);
bool change_set_bytes(struct change *change, struct record *record, const uint8_t *wanted,
                      uint8_t offset);

/* Makes one of the two changes that copy a game. */
void change_copy_game(struct record *record, uint8_t code);

/* The length in the journal of a change that has just been made, and each of its bytes. */
uint8_t change_length(struct change change);
uint8_t change_byte(struct change change, const struct record *record, uint8_t index);
