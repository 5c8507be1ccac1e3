/* A list of entries, each a few bytes, that runs round a circle of 256 EEPROM cells.
 *
 * An entry counts once its first cell holds the mark, and the list ends at the first that does not.
 * The mark is written last, so the power may fail at any moment. No entry is ever changed. */
#pragma once

#include <stdbool.h>

#include "store/nvm.h"

#define JOURNAL_ADDRESS 768U

/* Places count from the start of the circle, and go round it by overflowing. */
struct journal {
    uint8_t start;
    uint8_t end;    /* where the next entry goes */
    uint8_t owner;  /* is in each entry's CRC, so that another list's entries do not pass */
    uint8_t length; /* of the entry that is being written, so far */
    uint16_t crc;   /* of the same */
};

/* Sets `journal` to the empty beginning of a list. */
void journal_open(struct journal *journal, uint8_t start, uint8_t owner);

/* If a good entry comes next, moves `end` past it and returns true. Its bytes are those from
 * `*place` up to `end`. */
bool journal_next(struct journal *journal, uint8_t *place);
uint8_t journal_byte(uint8_t place);

/* True if every entry up to `end` is as it was written, and no other seems to follow. */
bool journal_is_sound(const struct journal *journal);

/* Add an entry's bytes one by one, and then commit it. Either fails at a worn cell, or when the
 * circle is full. The list is then as it was, but can take no more. */
enum progress journal_add(struct journal *journal, uint8_t byte);
enum progress journal_commit(struct journal *journal);

/* After a failure, the first moves `end` beyond the trouble, and the second then moves it on to
 * where an empty list can start. The old list is left as it was. */
void journal_abandon(struct journal *journal);
enum progress journal_find_start(struct journal *journal);
