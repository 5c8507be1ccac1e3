#include "store/journal.h"

#include "board.h"

/* An entry. Its tag is written last. */
enum { LOW, HIGH, TAG };
_Static_assert(JOURNAL_START + JOURNAL_PLACES * JOURNAL_ENTRY_SIZE <= BOARD_EEPROM_SIZE,
               "the journal outgrows the EEPROM");

/* A word's tag has six bits. One stuck bit cannot turn either of the others into such a tag, nor
 * END_TAG into the high byte of a word: so that also serves to spoil one. */
enum { WORD_TAG_MASK = 0x3F, END_TAG = 0xFF, SKIP_TAG = 0xC0 };

/* The writes: two that are jobs by themselves; those that add a word, in order; and those that make
 * a worn entry one to pass over. */
enum step {
    START_LIST,
    END_LIST,
    END_HERE,
    END_AHEAD,
    PUT_LOW,
    PUT_HIGH,
    PUT_TAG,
    WORN_END,
    WORN_SPOIL,
    WORN_SKIP,
};

/* The byte of the entry that each writes. */
static const FLASH uint8_t offsets[] = {
    [START_LIST] = TAG, [END_LIST] = TAG, [END_HERE] = TAG, [END_AHEAD] = TAG,   [PUT_LOW] = LOW,
    [PUT_HIGH] = HIGH,  [PUT_TAG] = TAG,  [WORN_END] = TAG, [WORN_SPOIL] = HIGH, [WORN_SKIP] = TAG,
};

struct bookmark journal_cursor;

static struct {
    uint8_t entry[JOURNAL_ENTRY_SIZE];
    uint8_t here; /* where that is to go. The cursor goes ahead, to end the list after it */
    enum step step;
    enum step failed; /* the step that met a worn entry */
} job;

/* These three are about the entry at the cursor. */

NOT_INLINED static uint16_t entry_address(void) {
    return (uint16_t)(JOURNAL_START + (uint16_t)journal_cursor.place * JOURNAL_ENTRY_SIZE);
}

NOT_INLINED static uint8_t entry_tag(void) {
    return board_eeprom_read((uint16_t)(entry_address() + TAG));
}

static uint16_t entry_word(void) {
    return nvm_read_word(entry_address());
}

/* Any one bit of the word changes the tag. So does its number: if an entry is lost, those after it
 * do not close the gap. */
NOT_INLINED static uint8_t tag_for(uint16_t word) {
    const uint8_t folded = (uint8_t)(word ^ word >> 8);
    return (folded ^ folded >> 2 ^ journal_cursor.number) & WORD_TAG_MASK;
}

/* Returns the new place. */
NOT_INLINED static uint8_t move_on(void) {
    uint8_t place = (uint8_t)(journal_cursor.place + 1U);
    if (place == JOURNAL_PLACES) {
        place = 0;
    }
    journal_cursor.place = place;
    return place;
}

uint16_t journal_peek(void) {
    const uint8_t start = journal_cursor.place;
    do {
        const uint8_t tag = entry_tag();
        if (tag == END_TAG) {
            break;
        }
        const uint16_t word = entry_word();
        if (tag == tag_for(word) && word != NO_WORD && word < JOURNAL_WORD_LIMIT) {
            return word;
        }
    } while (move_on() != start);
    return NO_WORD;
}

NOT_INLINED void journal_pass(void) {
    journal_cursor.number++;
    (void)move_on();
}

NOT_INLINED uint16_t journal_read(void) {
    const uint16_t word = journal_peek();
    journal_pass();
    return word;
}

void journal_leave_list(void) {
    const uint8_t start = journal_cursor.place;
    while (entry_tag() != END_TAG && move_on() != start) {
    }
    (void)move_on();
}

void journal_begin_list(void) {
    job.step = START_LIST;
}

void journal_begin_word(uint16_t word) {
    job.step = word == NO_WORD ? END_LIST : END_HERE;
    job.here = journal_cursor.place;
    job.entry[LOW] = (uint8_t)word;
    job.entry[HIGH] = (uint8_t)(word >> 8);
    job.entry[TAG] = tag_for(word);
}

static enum progress write_step(enum step step) {
    const uint16_t address = entry_address();
    const uint8_t offset = offsets[step];
    uint8_t byte = step == WORN_SKIP ? SKIP_TAG : END_TAG;
    if (step >= PUT_LOW && step <= PUT_TAG) {
        byte = job.entry[offset];
    }
    return nvm_put((uint16_t)(address + offset), byte);
}

enum progress journal_step(uint8_t fence) {
    for (;;) {
        const enum step step = job.step;
        const enum progress written = write_step(step);
        if (written == PROGRESS_BUSY) {
            return PROGRESS_BUSY;
        }
        job.step = step + 1;
        if (step == WORN_SKIP) {
            /* No reader may stop at the entry, or take it for a word. */
            const uint8_t tag = entry_tag();
            if (tag == END_TAG || (tag <= WORD_TAG_MASK && entry_word() < JOURNAL_WORD_LIMIT) ||
                move_on() == fence) {
                return PROGRESS_FAILED;
            }
            /* In a list that is in use, the next entry may be one that readers pass over too.
             * Writing there is not safe, as a cut could make a word of it. */
            job.step = job.failed;
            if (job.step != START_LIST && job.step != END_AHEAD) {
                return PROGRESS_DONE;
            }
        } else if (written == PROGRESS_FAILED && step < WORN_END) {
            /* Whether or not the steps for a worn entry work, it is judged after the last. */
            job.failed = step;
            job.step = WORN_END;
        } else if (step == END_HERE) {
            if (move_on() == fence) {
                return PROGRESS_FAILED;
            }
        } else if (step == END_AHEAD) {
            journal_cursor.place = job.here;
        } else if (step <= END_LIST || step == PUT_TAG) {
            return PROGRESS_DONE;
        }
    }
}
