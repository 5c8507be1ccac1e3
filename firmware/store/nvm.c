#include "store/nvm.h"

#include "board.h"

static struct {
    uint16_t address;
    uint8_t byte;
} last_write = {.address = BOARD_EEPROM_SIZE};

FLATTENED enum progress nvm_put(uint16_t address, uint8_t byte) {
    if (board_eeprom_read(address) == byte) {
        return PROGRESS_DONE;
    }
    if (address == last_write.address && byte == last_write.byte) {
        last_write.address = BOARD_EEPROM_SIZE; /* it may have another chance later */
        return PROGRESS_FAILED;
    }
    last_write.address = address;
    last_write.byte = byte;
    board_eeprom_write(address, byte);
    return PROGRESS_BUSY;
}

FLATTENED uint16_t nvm_read_word(uint16_t address) {
    const uint8_t low = board_eeprom_read(address);
    return (uint16_t)((uint16_t)board_eeprom_read((uint16_t)(address + 1U)) << 8) | low;
}

/* Polynomial 0x1021, a byte at a time without a table. */
FLATTENED uint16_t nvm_crc(uint16_t crc, uint16_t address, uint8_t count) {
    for (; count != 0; count--) {
        uint8_t x = (uint8_t)(crc >> 8 ^ board_eeprom_read(address++));
        x ^= x >> 4;
        const uint8_t high = (uint8_t)((uint8_t)crc ^ (uint8_t)(x << 4) ^ x >> 3);
        const uint8_t low = (uint8_t)((uint8_t)(x << 5) ^ x);
        crc = (uint16_t)((uint16_t)high << 8) | low;
    }
    return crc;
}
