/* A ring of EEPROM slots, each with room for one record of bytes. A new record is drafted in a free
 * slot, and one last write makes it the newest, so the power may fail at any moment. A slot with a
 * worn cell is passed over. */
#pragma once

#include <stdbool.h>

#include "store/nvm.h"

enum {
    RING_SLOTS = 7,
    RING_SLOT_SIZE = 96,
    RING_END = RING_SLOTS * RING_SLOT_SIZE,
    RING_LONGEST_RECORD = 90,
    NO_SLOT = 0xFF,
};

/* Looks for the newest record. False if there is none. */
bool ring_open(void);

/* For an empty ring: the slots up to this address will be the last to be used. */
void ring_start_after(uint16_t address);

uint8_t ring_newest(void);

/* Where a slot's record is, and its length. */
uint16_t ring_record(uint8_t slot);
uint8_t ring_length(uint8_t slot);

/* True if there is such a slot, and its record is as it was written. */
bool ring_is_intact(uint8_t slot);

/* False if the newest record has been damaged, and would not be found again. */
bool ring_newest_is_sound(void);

/* Begins a draft. It has no slot until ring_move_on() gives it one. */
void ring_begin(void);

/* Moves the draft to the next slot that is not the one to be spared. False if it has come round to
 * the newest. */
bool ring_move_on(uint8_t spared);
uint8_t ring_draft(void);

/* These work towards the draft having a byte; then, once it has them all, its heading; and then
 * towards making it the newest. It may be changed or given up at any time before the last begins.
 * If one fails, the draft must move on and be put again. */
enum progress ring_put(uint8_t offset, uint8_t byte);
enum progress ring_seal(uint8_t length);
enum progress ring_commit(void);
