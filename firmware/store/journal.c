#include "store/journal.h"

#include "board.h"

/* The cells of an entry. */
enum { MARK, LENGTH, CRC_LOW, CRC_HIGH, BYTES };

enum { MARKED = 0xE5, UNMARKED = 0xFF, PLACES = 256 };
_Static_assert(JOURNAL_ADDRESS + PLACES == BOARD_EEPROM_SIZE, "the journal ends the EEPROM");

uint8_t journal_byte(uint8_t place) {
    return board_eeprom_read((uint16_t)(JOURNAL_ADDRESS + place));
}

/* These two count from the start of the entry at the journal's end. */
static uint8_t get(const struct journal *journal, uint8_t offset) {
    return journal_byte((uint8_t)(journal->end + offset));
}

static enum progress put(const struct journal *journal, uint8_t offset, uint8_t byte) {
    return nvm_put((uint16_t)(JOURNAL_ADDRESS + (uint8_t)(journal->end + offset)), byte);
}

static uint16_t first_crc(const struct journal *journal) {
    return nvm_crc_add(NVM_CRC_START, journal->owner);
}

/* An entry must leave a cell free before the start, to end the list. */
static bool fits(const struct journal *journal, int16_t length) {
    return (uint8_t)(journal->end - journal->start) + BYTES + length < PLACES;
}

void journal_open(struct journal *journal, uint8_t start, uint8_t owner) {
    *journal = (struct journal){.start = start, .end = start, .owner = owner};
}

bool journal_next(struct journal *journal, uint8_t *place) {
    const uint8_t length = get(journal, LENGTH);
    if (get(journal, MARK) != MARKED || !fits(journal, length)) {
        return false;
    }
    uint16_t crc = first_crc(journal);
    for (uint8_t i = 0; i < length; i++) {
        crc = nvm_crc_add(crc, get(journal, (uint8_t)(BYTES + i)));
    }
    crc = nvm_crc_add(crc, length);
    if (get(journal, CRC_LOW) != (uint8_t)crc || get(journal, CRC_HIGH) != crc >> 8) {
        return false;
    }
    *place = (uint8_t)(journal->end + BYTES);
    journal->end = (uint8_t)(*place + length);
    return true;
}

bool journal_is_sound(const struct journal *journal) {
    struct journal reader;
    uint8_t place = 0;
    journal_open(&reader, journal->start, journal->owner);
    while (journal_next(&reader, &place)) {
    }
    return reader.end == journal->end && get(journal, MARK) != MARKED;
}

enum progress journal_add(struct journal *journal, uint8_t byte) {
    if (!fits(journal, (int16_t)(journal->length + 1))) {
        return PROGRESS_FAILED;
    }
    const enum progress progress = put(journal, (uint8_t)(BYTES + journal->length), byte);
    if (progress == PROGRESS_DONE) {
        journal->crc = nvm_crc_add(journal->length == 0 ? first_crc(journal) : journal->crc, byte);
        journal->length++;
    }
    return progress;
}

enum progress journal_commit(struct journal *journal) {
    const uint8_t size = (uint8_t)(BYTES + journal->length);
    const uint16_t crc = nvm_crc_add(journal->crc, journal->length);
    enum progress progress = put(journal, LENGTH, journal->length);
    if (progress == PROGRESS_DONE) {
        progress = put(journal, CRC_LOW, (uint8_t)crc);
    }
    if (progress == PROGRESS_DONE) {
        progress = put(journal, CRC_HIGH, (uint8_t)(crc >> 8));
    }
    /* The list must end after this entry, whatever an earlier lap has left there. */
    if (progress == PROGRESS_DONE && get(journal, size) == MARKED) {
        progress = put(journal, size, UNMARKED);
    }
    if (progress == PROGRESS_DONE) {
        progress = put(journal, MARK, MARKED);
    }
    if (progress == PROGRESS_DONE) {
        journal->end = (uint8_t)(journal->end + size);
        journal->length = 0;
    }
    return progress;
}

void journal_abandon(struct journal *journal) {
    journal->end = (uint8_t)(journal->end + BYTES + journal->length + 1);
    journal->length = 0;
}

enum progress journal_find_start(struct journal *journal) {
    const uint8_t first = journal->end;
    while (get(journal, MARK) == MARKED) {
        if (++journal->end == first) { /* every cell has the mark, so there is no list to spoil */
            return put(journal, MARK, UNMARKED);
        }
    }
    return PROGRESS_DONE;
}
