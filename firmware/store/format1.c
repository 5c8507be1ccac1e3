#include "store/format1.h"

#include "store/fields.h"

/* A slot is the version, a block, a CRC of two bytes and a sequence number. */
enum {
    FORMAT_VERSION = 1,
    CRC_SIZE = 2,
    OVERHEAD = 1 + CRC_SIZE + 1,
    GAME_SLOTS = 15,
    GAME_BLOCK = 62,
    WIRING_SLOTS = 2,
    WIRING_BLOCK = 8,
    WIRING_START = GAME_SLOTS * (GAME_BLOCK + OVERHEAD),
    NOWHERE = 0,
};

/* The last address of the newest slot in the ring that begins at `slot`, or NOWHERE. */
static uint16_t find_newest(uint16_t slot, uint8_t slots, uint8_t block_size) {
    uint16_t newest = NOWHERE;
    do {
        const uint8_t size = (uint8_t)(block_size + 1U);
        const uint16_t crc_at = (uint16_t)(slot + size);
        const uint16_t sequence_at = (uint16_t)(crc_at + CRC_SIZE);
        if (board_eeprom_read(slot) == FORMAT_VERSION &&
            (newest == NOWHERE ||
             (int8_t)(board_eeprom_read(sequence_at) - board_eeprom_read(newest)) > 0) &&
            nvm_crc(slot, size, nvm_crc(sequence_at, 1, NVM_CRC_START)) == nvm_read_word(crc_at)) {
            newest = sequence_at;
        }
        slot = (uint16_t)(sequence_at + 1U);
    } while (--slots != 0);
    return newest;
}

/* The format has no moves, so a board that cannot be an opening has forgotten some. */
static bool read_game(uint16_t block) {
    if (!fields_read(block, GAME_BLOCK, FORMAT_1_GAME)) {
        return false;
    }
    saved.match.history.forgotten = !saved_is_possible();
    return saved_is_possible();
}

uint16_t format1_load(void) {
    const uint16_t wiring = find_newest(WIRING_START, WIRING_SLOTS, WIRING_BLOCK);
    if (wiring != NOWHERE) {
        (void)fields_read((uint16_t)(wiring - CRC_SIZE - WIRING_BLOCK), WIRING_BLOCK,
                          FORMAT_1_WIRING);
    }
    const uint16_t game = find_newest(0, GAME_SLOTS, GAME_BLOCK);
    if (game != NOWHERE && !read_game((uint16_t)(game - CRC_SIZE - GAME_BLOCK))) {
        saved_reset();
    }
    return game;
}
