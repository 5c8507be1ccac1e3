#include "store/nvm.h"

#include "board.h"

#define CRC_POLYNOMIAL 0x1021U

static struct {
    uint16_t address;
    uint8_t byte;
} last_write = {.address = BOARD_EEPROM_SIZE};

NOT_INLINED FLATTENED enum progress nvm_put(uint16_t address, uint8_t byte) {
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

FLATTENED uint16_t nvm_crc(uint16_t address, uint8_t count, uint16_t crc) {
    do {
        crc ^= (uint16_t)((uint16_t)board_eeprom_read(address) << 8);
        for (uint8_t bits = 8; bits != 0; bits--) {
            const bool carry = crc >= 0x8000U;
            crc = (uint16_t)(crc << 1);
            if (carry) {
                crc ^= CRC_POLYNOMIAL;
            }
        }
        address++;
    } while (--count != 0);
    return crc;
}
