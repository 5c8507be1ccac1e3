#include "unit/forge.h"

#include <string.h>

#include "unit/fake_board.h"

/* A bit at a time. */
static uint16_t add_to_crc(uint16_t crc, const uint8_t *bytes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        crc ^= (uint16_t)(bytes[i] << 8);
        for (unsigned bit = 0; bit < 8; bit++) {
            crc = (uint16_t)(crc << 1 ^ (crc >= 0x8000 ? 0x1021 : 0));
        }
    }
    return crc;
}

static void put_word(uint8_t *bytes, uint16_t word) {
    bytes[0] = (uint8_t)word;
    bytes[1] = (uint8_t)(word >> 8);
}

void forge_format_1(unsigned bay, uint8_t sequence) {
    uint8_t *bytes = fake.eeprom + (size_t)bay * FORMAT_1_BAY_SIZE;
    bytes[0] = 1;
    bytes[65] = sequence;
    put_word(bytes + 63, add_to_crc(add_to_crc(0xFFFF, &sequence, 1), bytes, 63));
}

uint8_t *forge_format_2_bay(unsigned bay) {
    return fake.eeprom + (size_t)bay * FORMAT_2_BAY_SIZE;
}

void forge_format_2(unsigned bay, uint16_t sequence) {
    uint8_t *bytes = forge_format_2_bay(bay);
    bytes[0] = 2;
    put_word(bytes + 3, sequence);
    put_word(bytes + 1, add_to_crc(0xFFFF, bytes + 3, 3U + bytes[5]));
}

static uint8_t *format_2_entry(unsigned entry) {
    return forge_format_2_bay(FORMAT_2_BAYS) + (size_t)3 * (entry % FORMAT_2_ENTRIES);
}

void forge_format_2_move(unsigned entry, unsigned row, unsigned count, unsigned number) {
    uint8_t *bytes = format_2_entry(entry);
    put_word(bytes, (uint16_t)(4096 * row + count));
    const unsigned folded = bytes[0] ^ bytes[1];
    bytes[2] = (folded ^ folded >> 2 ^ number) & 63;
    format_2_entry(entry + 1)[2] = 0xFF;
}

static uint8_t journal_end;

void forge_snapshot(const uint8_t record[FORGE_RECORD_SIZE], uint32_t sequence) {
    uint8_t *header = fake.eeprom;
    memset(fake.eeprom, 0xFF, sizeof fake.eeprom);
    memset(header, 0, 16);
    header[0] = FORGE_HEADER_MARK;
    header[4] = journal_end = 250;
    header[5] = 0xF3;
    for (size_t block = 1, done = 0; done < FORGE_RECORD_SIZE; block++) {
        if (block % 6 != 0) {
            header[6 + block / 8] |= (uint8_t)(1U << block % 8);
            memcpy(fake.eeprom + 16 * block, record + done, 16);
            done += 16;
        }
    }
    put_word(header + 12, (uint16_t)sequence);
    put_word(header + 14, (uint16_t)(sequence >> 16));
    put_word(header + 2, add_to_crc(add_to_crc(0xFFFF, record, FORGE_RECORD_SIZE), header + 4, 12));
}

void forge_entry(const void *changes, size_t length) {
    uint8_t entry[256] = {FORGE_ENTRY_MARK, (uint8_t)length};
    const uint16_t crc = add_to_crc(add_to_crc(0xFFFF, fake.eeprom + 12, 1), changes, length);
    memcpy(entry + 4, changes, length);
    put_word(entry + 2, add_to_crc(crc, entry + 1, 1));
    for (size_t i = 0; i < 4 + length; i++) {
        fake.eeprom[FORGE_JOURNAL + journal_end++] = entry[i];
    }
}

uint32_t forge_newest_sequence(void) {
    uint32_t highest = 0;
    for (size_t n = 0; n < FORGE_HEADERS; n++) {
        const uint8_t *header = fake.eeprom + n * FORGE_HEADER_STRIDE;
        uint32_t sequence = 0;
        memcpy(&sequence, header + 12, sizeof sequence);
        if (header[0] == FORGE_HEADER_MARK && header[5] == 0xF3 && sequence > highest) {
            highest = sequence;
        }
    }
    return highest;
}
