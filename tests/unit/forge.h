/* Reads and writes the fake EEPROM, by each format's layout and with none of the firmware's code.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { FORMAT_1_BAYS = 15, FORMAT_1_BAY_SIZE = 66 };
enum { FORMAT_2_BAYS = 7, FORMAT_2_BAY_SIZE = 96, FORMAT_2_RECORD = 6, FORMAT_2_ENTRIES = 117 };
enum { FORGE_HEADERS = 7, FORGE_HEADER_STRIDE = 96, FORGE_JOURNAL = 768, FORGE_RECORD_SIZE = 288 };
enum { FORGE_HEADER_MARK = 0x3C, FORGE_ENTRY_MARK = 0xE5 };

/* Makes good the version and CRC of a bay of format 1's game, and gives it a sequence number. */
void forge_format_1(unsigned bay, uint8_t sequence);

/* The same for a bay of format 2, whose length is in place. */
void forge_format_2(unsigned bay, uint16_t sequence);
uint8_t *forge_format_2_bay(unsigned bay);

/* Writes an entry of format 2 as the move with that number, and ends the list after it. */
void forge_format_2_move(unsigned entry, unsigned row, unsigned count, unsigned number);

/* Blanks the EEPROM, and writes a snapshot of format 3 with an empty journal. */
void forge_snapshot(const uint8_t record[FORGE_RECORD_SIZE], uint32_t sequence);

/* Adds an entry to that snapshot's journal. */
void forge_entry(const void *changes, size_t length);

/* The sequence number of the newest marked header, or 0. */
uint32_t forge_newest_sequence(void);
