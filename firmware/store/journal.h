/* Lists of numbered words, laid one after another round a circle of EEPROM entries. A list is known
 * by the place and number of its first word. It can gain a word, or be cut short anywhere, and one
 * write makes the difference, so the power may fail at any moment. An entry with a worn cell is
 * passed over. */
#pragma once

#include "store/ring.h"

enum {
    JOURNAL_START = RING_END,
    JOURNAL_ENTRY_SIZE = 3,
    JOURNAL_PLACES = 117,
    JOURNAL_WORD_LIMIT = 0x7000, /* a word is less than this, and is not NO_WORD */
    NO_WORD = 0,
};

/* A point in a list: where to look for the word with that number. Numbers count modulo 64. */
struct bookmark {
    uint8_t place;
    uint8_t number;
};

/* Where the journal is read and written. It may be moved at any time but during a job. */
extern struct bookmark journal_cursor;

/* Brings the cursor to the very entry that has its word, and returns that; or to the list's end,
 * and returns NO_WORD. */
uint16_t journal_peek(void);

/* Then this moves on to the next word. */
void journal_pass(void);

/* Does both. */
uint16_t journal_read(void);

/* Moves the cursor to the first place beyond the list that it is in. */
void journal_leave_list(void);

/* Each begins a job. The first makes an empty list at the cursor. The second ends a list where
 * journal_peek() left the cursor, and adds the word unless that is NO_WORD; but it stops early at a
 * worn entry, so look again. */
void journal_begin_list(void);
void journal_begin_word(uint16_t word);

/* The job fails rather than go on as far as the place `fence`. */
enum progress journal_step(uint8_t fence);
