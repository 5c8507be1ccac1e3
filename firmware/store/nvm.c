#include "store/nvm.h"

#include "board.h"

static struct {
    uint16_t next_address; /* one more than its own, so that 0 can mean none */
    uint8_t byte;
} last_write;

enum progress nvm_put(uint16_t address, uint8_t byte) {
    if (board_eeprom_read(address) == byte) {
        return PROGRESS_DONE;
    }
    if (address + 1U == last_write.next_address && byte == last_write.byte) {
        last_write.next_address = 0; /* so that the cell may be tried again another time */
        return PROGRESS_FAILED;
    }
    last_write.next_address = (uint16_t)(address + 1U);
    last_write.byte = byte;
    board_eeprom_write(address, byte);
    return PROGRESS_BUSY;
}

NOT_INLINED enum progress nvm_put_bytes(uint16_t address, const uint8_t *bytes, uint8_t count) {
    enum progress progress = PROGRESS_DONE;
    for (; count != 0 && progress == PROGRESS_DONE; count--) {
        progress = nvm_put(address++, *bytes++);
    }
    return progress;
}

void nvm_read(uint16_t address, void *to, uint8_t count) {
    for (uint8_t *byte = to; count != 0; count--) {
        *byte++ = board_eeprom_read(address++);
    }
}

/* The polynomial is x^16 + x^12 + x^5 + 1. These shifts divide by it eight bits at a time. */
uint16_t nvm_crc_add(uint16_t crc, uint8_t byte) {
    uint8_t quotient = (uint8_t)(crc >> 8 ^ byte);
    quotient ^= quotient >> 4;
    const uint8_t high = (uint8_t)(crc ^ (uint8_t)(quotient << 4) ^ quotient >> 3);
    const uint8_t low = (uint8_t)(quotient << 5) ^ quotient;
    return (uint16_t)((uint16_t)high << 8) | low;
}

NOT_INLINED uint16_t nvm_crc_add_bytes(uint16_t crc, const uint8_t *bytes, uint16_t count) {
    for (; count != 0; count--) {
        crc = nvm_crc_add(crc, *bytes++);
    }
    return crc;
}

uint16_t nvm_crc_add_cells(uint16_t crc, uint16_t address, uint8_t count) {
    for (; count != 0; count--) {
        crc = nvm_crc_add(crc, board_eeprom_read(address++));
    }
    return crc;
}
