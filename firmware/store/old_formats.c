#include "store/old_formats.h"

#include "board.h"
#include "store/nvm.h"
#include "store/saver.h"

/* A run of an old record's bytes, by where it belongs in `saved`. A list ends with a size of 0. */
struct field {
    uint8_t offset;
    uint8_t size;
};

#define FIELD(member, size)                                                                        \
    { offsetof(struct saved, member), size }

static void read_fields(const FLASH struct field *field, uint16_t address, uint8_t flipped_bits) {
    for (; field->size != 0; field++) {
        uint8_t *byte = (uint8_t *)&saved + field->offset;
        for (uint8_t left = field->size; left != 0; left--) {
            *byte++ = board_eeprom_read(address++) ^ flipped_bits;
        }
    }
}

static uint16_t read_word(uint16_t address) {
    uint16_t word = 0;
    nvm_read(address, &word, sizeof word);
    return word;
}

/* ---- Format 1 ----
 *
 * A ring of bays for the game is followed by one for the wiring. A bay is the version, the fields,
 * a CRC and a sequence number. The CRC covers that number, and then the version and the fields. */

enum { GAME_BAYS = 15, GAME_BAY_SIZE = 66, WIRING_BAYS = 2, WIRING_BAY_SIZE = 12 };
enum { NOWHERE = BOARD_EEPROM_SIZE };

static const FLASH struct field wiring_1[] = {FIELD(wiring, 8), {0}};
static const FLASH struct field game_1[] = {FIELD(match.board, 16),
                                            FIELD(match.custom, 16),
                                            FIELD(match.game, 12),
                                            FIELD(names, 14),
                                            FIELD(custom_opponent, 1),
                                            FIELD(best_streak, 3),
                                            {0}};

static uint16_t find_newest_1(uint16_t bay, uint8_t bays, uint8_t bay_size) {
    const uint8_t crc_offset = (uint8_t)(bay_size - 3U);
    uint16_t newest = NOWHERE;
    uint8_t highest = 0;
    for (; bays != 0; bays--, bay += bay_size) {
        const uint8_t sequence = board_eeprom_read((uint16_t)(bay + bay_size - 1U));
        const uint16_t crc = nvm_crc_add(NVM_CRC_START, sequence);
        if (board_eeprom_read(bay) == 1 &&
            (newest == NOWHERE || (int8_t)(sequence - highest) > 0) &&
            nvm_crc_add_cells(crc, bay, crc_offset) == read_word(bay + crc_offset)) {
            newest = bay;
            highest = sequence;
        }
    }
    return newest;
}

static bool load_format_1(void) {
    const uint16_t wiring = find_newest_1(GAME_BAYS * GAME_BAY_SIZE, WIRING_BAYS, WIRING_BAY_SIZE);
    const uint16_t game = find_newest_1(0, GAME_BAYS, GAME_BAY_SIZE);
    if (wiring != NOWHERE) {
        read_fields(wiring_1, wiring + 1U, 0);
    }
    if (game != NOWHERE) {
        read_fields(game_1, game + 1U, 0);
        saver_protect(game, GAME_BAY_SIZE);
        /* The format has no moves, so a board that cannot be an opening has forgotten some. */
        saved.match.history.forgotten = !saved_is_possible();
    }
    return wiring != NOWHERE || game != NOWHERE;
}

/* ---- Format 2 ----
 *
 * A ring of bays is followed by a circle of moves. A bay's record has every byte inverted. It holds
 * the board before the moves, their first entry, the game, the replaced game's bay and the
 * settings. An entry is a packed move and a tag, which checks the move and its number. */

enum { BAYS = 7, BAY_SIZE = 96, MARK = 0, CRC = 1, SEQUENCE = 3, LENGTH = 5, RECORD = 6 };
enum { FIRST_ENTRY = RECORD + 15, REPLACED_BAY = RECORD + 63, SETTINGS = RECORD + 64 };
enum { RECORD_LENGTH = 80, INVERTED = 0xFF, STAGE_AFTER_BINARY = 5 };
enum { ENTRIES_ADDRESS = BAYS * BAY_SIZE, ENTRIES = 117, ENTRY_SIZE = 3, LAST_TAG = 0xFF };

static const FLASH struct field outset_2[] = {
    FIELD(match.board, 14), FIELD(match.seat_to_move, 1), {0}};
static const FLASH struct field game_2[] = {FIELD(match.history.forgotten, 1),
                                            FIELD(match.board.row_count, 3),
                                            FIELD(match.custom, 17),
                                            FIELD(match.game, 3),
                                            FIELD(match.wins, 8),
                                            FIELD(names, 15),
                                            {0}};
static const FLASH struct field settings_2[] = {
    FIELD(wiring, 9), FIELD(best_streak, 4), FIELD(stage, 1), FIELD(stages_passed, 2), {0}};

static bool is_intact_2(uint16_t bay) {
    return bay < ENTRIES_ADDRESS && board_eeprom_read(bay + LENGTH) == RECORD_LENGTH &&
           nvm_crc_add_cells(NVM_CRC_START, bay + SEQUENCE, RECORD - SEQUENCE + RECORD_LENGTH) ==
               read_word(bay + CRC);
}

/* An entry with the wrong tag is passed over. A move that the rules refuse ends the list. */
static void play_moves_2(uint8_t entry) {
    struct match *match = &saved.match;
    uint8_t number = match->history.forgotten;
    for (uint8_t left = ENTRIES; left != 0; left--, entry++) {
        if (entry >= ENTRIES) {
            entry = 0;
        }
        const uint16_t address = (uint16_t)(ENTRIES_ADDRESS + (uint16_t)entry * ENTRY_SIZE);
        const struct move move = match_unpack(read_word(address));
        const uint8_t folded = board_eeprom_read(address) ^ board_eeprom_read(address + 1U);
        const uint8_t tag = board_eeprom_read(address + 2U);
        if (tag == ((folded ^ folded >> 2 ^ number) & 63) && move.row < MAX_ROWS &&
            read_word(address) != 0) {
            if (!match_move(match, move)) {
                return;
            }
            number++;
        } else if (tag == LAST_TAG) {
            return;
        }
    }
}

/* False if the game is impossible. */
static bool load_game_2(uint16_t bay) {
    saver_protect(bay, BAY_SIZE);
    read_fields(outset_2, bay + RECORD, INVERTED);
    read_fields(game_2, bay + FIRST_ENTRY + 1U, INVERTED);
    saved.match.history.length = 0;
    if (!saved_is_possible()) {
        return false;
    }
    if (saved.match.game != GAME_NONE) {
        play_moves_2(board_eeprom_read(bay + FIRST_ENTRY) ^ INVERTED);
    }
    return true;
}

static bool load_format_2(void) {
    uint16_t newest = NOWHERE;
    uint16_t highest = 0;
    for (uint16_t bay = 0; bay < ENTRIES_ADDRESS; bay += BAY_SIZE) {
        const uint16_t sequence = read_word(bay + SEQUENCE);
        if (board_eeprom_read(bay + MARK) == 2 && sequence >= highest && is_intact_2(bay)) {
            newest = bay;
            highest = sequence;
        }
    }
    if (newest == NOWHERE) {
        return false;
    }
    saver_protect(ENTRIES_ADDRESS, BAY_SIZE); /* the moves that lie in blocks */
    const uint16_t replaced =
        (uint16_t)((uint16_t)(board_eeprom_read(newest + REPLACED_BAY) ^ INVERTED) * BAY_SIZE);
    if (is_intact_2(replaced) && load_game_2(replaced)) {
        saver_keep_game();
        saved.has_replaced = true;
    }
    read_fields(settings_2, newest + SETTINGS, INVERTED);
    if (saved.stages_passed >= 1U << STAGE_AFTER_BINARY) {
        saved.idea = IDEA_OF_BINARY;
    }
    (void)load_game_2(newest);
    return true;
}

bool old_formats_load(void) {
    return load_format_2() || load_format_1();
}
