/* The EEPROM as the store uses it: no write is made needlessly, and none is believed until it has
 * been read back. Like all of the store below store.c, this needs the EEPROM to be ready. */
#pragma once

#include <stdint.h>

#define NVM_CRC_START 0xFFFFU

/* Has all that a function calls copied into it. Reading a cell is only four instructions, which is
 * less than it takes to keep registers safe across a call. */
#define FLATTENED __attribute__((flatten))

/* How a job stands. One that is busy has started a write: ask again when that is over. */
enum progress { PROGRESS_DONE, PROGRESS_BUSY, PROGRESS_FAILED };

/* Done if the cell holds the byte. Failed if it does not, though that was the last write made. */
enum progress nvm_put(uint16_t address, uint8_t byte);

/* Low byte first. */
uint16_t nvm_read_word(uint16_t address);

/* Carries a CRC-16/CCITT-FALSE on over one or more cells. */
uint16_t nvm_crc(uint16_t address, uint8_t count, uint16_t crc);
