#include "store/ring.h"

#include "board.h"

/* A slot. The CRC covers all that follows it. */
enum { MARK, CRC, SEQUENCE = CRC + 2, LENGTH = SEQUENCE + 2, RECORD };
_Static_assert(RECORD + RING_LONGEST_RECORD == RING_SLOT_SIZE, "a record fills its slot");

/* A slot counts only while it is marked with the format's number. The two marks differ in so many
 * bits that a worn cell can always be unmarked. */
enum { MARKED = 2, UNMARKED = 0xFF };

static uint8_t newest;
static uint16_t sequence; /* the newest's */
static uint8_t draft;

NOT_INLINED static uint16_t start_of(uint8_t slot) {
    return (uint16_t)((uint16_t)slot * RING_SLOT_SIZE);
}

static uint16_t address_of(uint8_t slot, uint8_t offset) {
    return (uint16_t)(start_of(slot) + offset);
}

static bool is_marked(uint8_t slot) {
    return board_eeprom_read(address_of(slot, MARK)) == MARKED;
}

NOT_INLINED static uint16_t crc_of(uint16_t start, uint8_t length) {
    return nvm_crc((uint16_t)(start + SEQUENCE), (uint8_t)(RECORD - SEQUENCE + length),
                   NVM_CRC_START);
}

uint8_t ring_newest(void) {
    return newest;
}

uint16_t ring_record(uint8_t slot) {
    return address_of(slot, RECORD);
}

NOT_INLINED uint8_t ring_length(uint8_t slot) {
    return board_eeprom_read(address_of(slot, LENGTH));
}

bool ring_is_intact(uint8_t slot) {
    if (slot >= RING_SLOTS) {
        return false;
    }
    const uint16_t start = start_of(slot);
    const uint8_t length = board_eeprom_read((uint16_t)(start + LENGTH));
    if (length > RING_LONGEST_RECORD) {
        return false;
    }
    return crc_of(start, length) == nvm_read_word((uint16_t)(start + CRC));
}

NOT_INLINED static bool is_sound(uint8_t slot) {
    return is_marked(slot) ? ring_is_intact(slot) : false;
}

bool ring_newest_is_sound(void) {
    return is_sound(newest);
}

bool ring_open(void) {
    uint16_t highest = 0;
    uint8_t found = NO_SLOT;
    for (uint8_t slot = 0; slot < RING_SLOTS; slot++) {
        const uint16_t its_sequence = nvm_read_word(address_of(slot, SEQUENCE));
        if (its_sequence >= highest && is_sound(slot)) {
            found = slot;
            highest = its_sequence;
        }
    }
    newest = found;
    sequence = highest;
    return found != NO_SLOT;
}

void ring_start_after(uint16_t address) {
    const uint8_t slot = (uint8_t)(address / RING_SLOT_SIZE);
    newest = slot < RING_SLOTS ? slot : RING_SLOTS - 1;
}

static uint8_t after(uint8_t slot) {
    slot++;
    return slot == RING_SLOTS ? 0 : slot;
}

void ring_begin(void) {
    draft = newest;
}

bool ring_move_on(uint8_t spared) {
    do {
        draft = after(draft);
        if (draft == newest) {
            return false;
        }
    } while (draft == spared);
    return true;
}

uint8_t ring_draft(void) {
    return draft;
}

FLATTENED static enum progress unmark(uint8_t slot) {
    return is_marked(slot) ? nvm_put(address_of(slot, MARK), UNMARKED) : PROGRESS_DONE;
}

/* The slot is unmarked first, so that half a record never counts, whatever its CRC comes to. */
static enum progress put(uint8_t offset, uint8_t byte) {
    const enum progress progress = unmark(draft);
    return progress == PROGRESS_DONE ? nvm_put(address_of(draft, offset), byte) : progress;
}

static enum progress put_word(uint8_t offset, uint16_t word) {
    const enum progress progress = put(offset, (uint8_t)word);
    return progress == PROGRESS_DONE ? put((uint8_t)(offset + 1U), (uint8_t)(word >> 8)) : progress;
}

enum progress ring_put(uint8_t offset, uint8_t byte) {
    return put((uint8_t)(RECORD + offset), byte);
}

enum progress ring_seal(uint8_t length) {
    enum progress progress = put_word(SEQUENCE, (uint16_t)(sequence + 1U));
    if (progress == PROGRESS_DONE) {
        progress = put(LENGTH, length);
    }
    return progress == PROGRESS_DONE ? put_word(CRC, crc_of(start_of(draft), length)) : progress;
}

/* The highest sequence number wins, so when they start again from 0 the others must stand down. The
 * newest goes last, or an older one would take its place. */
static enum progress unmark_others(void) {
    enum progress progress = PROGRESS_DONE;
    uint8_t slot = newest;
    do {
        slot = after(slot);
        if (slot != draft) {
            progress = unmark(slot);
        }
    } while (progress == PROGRESS_DONE && slot != newest);
    return progress;
}

enum progress ring_commit(void) {
    enum progress progress = nvm_put(address_of(draft, MARK), MARKED);
    if (progress == PROGRESS_DONE && sequence == UINT16_MAX) {
        progress = unmark_others();
    }
    if (progress == PROGRESS_DONE) {
        newest = draft;
        sequence++;
    }
    return progress;
}
