#include "unit/forge.h"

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

void forge_format_1(unsigned slot, uint8_t sequence) {
    uint8_t *bytes = fake.eeprom + (size_t)slot * FORMAT_1_SLOT_SIZE;
    bytes[0] = 1;
    bytes[65] = sequence;
    put_word(bytes + 63, add_to_crc(add_to_crc(0xFFFF, &sequence, 1), bytes, 63));
}

uint8_t *forge_slot(unsigned slot) {
    return fake.eeprom + (size_t)slot * FORMAT_2_SLOT_SIZE;
}

void forge_format_2(unsigned slot, uint16_t sequence) {
    uint8_t *bytes = forge_slot(slot);
    bytes[0] = 2;
    put_word(bytes + 3, sequence);
    put_word(bytes + 1, add_to_crc(0xFFFF, bytes + 3, 3U + bytes[5]));
}

unsigned forge_newest_slot(void) {
    unsigned newest = 0;
    int highest = -1;
    for (unsigned slot = 0; slot < FORMAT_2_SLOTS; slot++) {
        const uint8_t *bytes = forge_slot(slot);
        const int sequence = bytes[3] | bytes[4] << 8;
        if (bytes[0] == 2 && sequence > highest) {
            newest = slot;
            highest = sequence;
        }
    }
    return newest;
}

unsigned forge_tag_address(unsigned place) {
    return FORMAT_2_SLOTS * FORMAT_2_SLOT_SIZE + 3 * (place % FORMAT_2_ENTRIES) + 2;
}

bool forge_entry_is(unsigned place, uint16_t move, uint8_t number) {
    const uint8_t *entry = fake.eeprom + forge_tag_address(place) - 2;
    const unsigned folded = entry[0] ^ entry[1];
    return (entry[0] | entry[1] << 8) == move && entry[2] == ((folded ^ folded >> 2 ^ number) & 63);
}

unsigned forge_list_length(void) {
    enum { FIRST_ENTRY = 6 + 15 };
    const unsigned first = (uint8_t)~forge_slot(forge_newest_slot())[FIRST_ENTRY];
    unsigned length = 0;
    while (length < FORMAT_2_ENTRIES && fake.eeprom[forge_tag_address(first + length)] != 0xFF) {
        length++;
    }
    return length;
}
