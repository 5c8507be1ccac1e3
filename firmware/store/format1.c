#include "store/format1.h"

#include "store/fields.h"

/* A slot is the version, a block, a CRC of two bytes and a sequence number. */
enum {
    FORMAT_VERSION = 1,
    OVERHEAD = 4,
    GAME_SLOTS = 15,
    GAME_BLOCK = 62,
    WIRING_SLOTS = 2,
    WIRING_BLOCK = 8,
    WIRING_START = GAME_SLOTS * (GAME_BLOCK + OVERHEAD),
    NO_BLOCK = 0,
};

/* The address of the newest block in the ring that begins at `slot`, or NO_BLOCK. */
static uint16_t find_newest(uint16_t slot, uint8_t slots, uint8_t block_size) {
    uint16_t newest = NO_BLOCK;
    uint8_t newest_sequence = 0;
    do {
        const uint16_t sequence_at = (uint16_t)(slot + (uint8_t)(block_size + 3U));
        if (board_eeprom_read(slot) == FORMAT_VERSION &&
            nvm_crc(nvm_crc(NVM_CRC_START, sequence_at, 1), slot, (uint8_t)(1U + block_size)) ==
                nvm_read_word((uint16_t)(sequence_at - 2U))) {
            const uint8_t sequence = board_eeprom_read(sequence_at);
            if (newest == NO_BLOCK || (int8_t)(sequence - newest_sequence) > 0) {
                newest = (uint16_t)(slot + 1U);
                newest_sequence = sequence;
            }
        }
        slot = (uint16_t)(sequence_at + 1U);
    } while (--slots != 0);
    return newest;
}

/* The format has no moves, so a board that cannot be an opening has forgotten some. */
static bool read_game(uint16_t block) {
    if (!fields_read(FORMAT_1_GAME, block, GAME_BLOCK)) {
        return false;
    }
    saved.match.history.forgotten = !saved_is_possible();
    return saved_is_possible();
}

uint16_t format1_load(void) {
    const uint16_t wiring = find_newest(WIRING_START, WIRING_SLOTS, WIRING_BLOCK);
    if (wiring != NO_BLOCK) {
        (void)fields_read(FORMAT_1_WIRING, wiring, WIRING_BLOCK);
    }
    const uint16_t game = find_newest(0, GAME_SLOTS, GAME_BLOCK);
    if (game == NO_BLOCK) {
        return 0;
    }
    if (!read_game(game)) {
        saved_reset();
    }
    return (uint16_t)(game + GAME_BLOCK + 2U);
}
