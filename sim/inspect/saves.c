#include "inspect/saves.h"

enum { CRC_START = 0xFFFF };

/* CRC-16/CCITT-FALSE. */
static uint16_t crc_add(uint16_t crc, const uint8_t *bytes, size_t count) {
    for (size_t bit = 0; bit < 8 * count; bit++) {
        const bool differs = crc >> 15 != (bytes[bit / 8] >> (7 - bit % 8) & 1);
        crc = (uint16_t)(crc << 1 ^ (differs ? 0x1021 : 0));
    }
    return crc;
}

static uint16_t word_at(const uint8_t *bytes) {
    return (uint16_t)(bytes[0] | bytes[1] << 8);
}

static bool ring_has_format_1(const uint8_t *bay, size_t bays, size_t size) {
    for (; bays != 0; bays--, bay += size) {
        const uint16_t of_sequence = crc_add(CRC_START, bay + size - 1, 1);
        if (bay[0] == 1 && crc_add(of_sequence, bay, size - 3) == word_at(bay + size - 3)) {
            return true;
        }
    }
    return false;
}

static bool has_format_2(const uint8_t *bay) {
    enum { BAYS = 7, BAY_SIZE = 96, CRC = 1, SEQUENCE = 3, CHECKED_BYTES = 83 };
    for (size_t i = 0; i < BAYS; i++, bay += BAY_SIZE) {
        if (bay[0] == 2 &&
            crc_add(CRC_START, bay + SEQUENCE, CHECKED_BYTES) == word_at(bay + CRC)) {
            return true;
        }
    }
    return false;
}

static bool is_header_3(const uint8_t *eeprom, const uint8_t *header) {
    enum { BLOCKS = 48, BLOCK_SIZE = 16, CRC = 2, REST = 4, FORMAT = 5, LIST = 6 };
    uint16_t crc = CRC_START;
    for (size_t block = 0; block < BLOCKS; block++) {
        if ((header[LIST + block / 8] >> block % 8 & 1) != 0) {
            crc = crc_add(crc, eeprom + block * BLOCK_SIZE, BLOCK_SIZE);
        }
    }
    return header[0] == 0x3C && header[FORMAT] == 0xF3 &&
           crc_add(crc, header + REST, BLOCK_SIZE - REST) == word_at(header + CRC);
}

static bool has_format_3(const uint8_t *eeprom) {
    enum { HEADERS = 7, HEADER_SPACING = 96 };
    for (size_t i = 0; i < HEADERS; i++) {
        if (is_header_3(eeprom, eeprom + i * HEADER_SPACING)) {
            return true;
        }
    }
    return false;
}

bool saves_found_in(const uint8_t eeprom[EEPROM_SIZE]) {
    return has_format_3(eeprom) || has_format_2(eeprom) || ring_has_format_1(eeprom, 15, 66) ||
           ring_has_format_1(eeprom + 990, 2, 12);
}
