/* Reads and writes the fake EEPROM, going by docs/storage.md and not by the firmware. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { FORMAT_1_SLOTS = 15, FORMAT_1_SLOT_SIZE = 66, FORMAT_2_SLOTS = 7, FORMAT_2_SLOT_SIZE = 96 };
enum { FORMAT_2_ENTRIES = 117 };

/* Makes good the version and CRC of a slot of format 1's game, and gives it a sequence number. */
void forge_format_1(unsigned slot, uint8_t sequence);

/* The same for a slot of format 2, whose length is in place. */
void forge_format_2(unsigned slot, uint16_t sequence);

/* A format 2 slot's bytes, and the slot with the mark and the highest sequence number. */
uint8_t *forge_slot(unsigned slot);
unsigned forge_newest_slot(void);

/* Where a journal entry's tag is, and whether the entry reads as the move with that number. */
unsigned forge_tag_address(unsigned place);
bool forge_entry_is(unsigned place, uint16_t move, uint8_t number);

/* How many entries the newest record's moves take up, with those that are passed over. */
unsigned forge_list_length(void);
