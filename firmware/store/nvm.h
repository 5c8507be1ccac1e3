/* The EEPROM as the store uses it: no write is made needlessly, and none is believed until it has
 * been read back. Like all of the store below saver.c, this needs the EEPROM to be ready. */
#pragma once

#include <stdint.h>

#define NVM_CRC_START 0xFFFFU

/* How a job stands. One that is busy may have started a write: call it again when that is over. */
enum progress { PROGRESS_DONE, PROGRESS_BUSY, PROGRESS_FAILED };

/* Done if the cell holds the byte. Failed if it does not, though that was the last write made. */
enum progress nvm_put(uint16_t address, uint8_t byte);

/* The same for several cells, in order. */
enum progress nvm_put_bytes(uint16_t address, const uint8_t *bytes, uint8_t count);

void nvm_read(uint16_t address, void *to, uint8_t count);

/* Carries a CRC-16/CCITT-FALSE on over one byte, several, or some cells. */
uint16_t nvm_crc_add(uint16_t crc, uint8_t byte);
uint16_t nvm_crc_add_bytes(uint16_t crc, const uint8_t *bytes, uint16_t count);
uint16_t nvm_crc_add_cells(uint16_t crc, uint16_t address, uint8_t count);
