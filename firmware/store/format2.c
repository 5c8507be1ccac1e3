#include "store/format2.h"

#include <stddef.h>

NOT_INLINED uint8_t format2_replaced(uint8_t slot) {
    return (uint8_t)(board_eeprom_read((uint16_t)(ring_record(slot) + FORMAT2_GAME_LENGTH)) ^
                     FORMAT2_FLIP);
}

struct bookmark format2_moves(uint8_t slot) {
    const uint16_t word =
        (uint16_t)~nvm_read_word((uint16_t)(ring_record(slot) + offsetof(struct outset, moves)));
    const uint8_t place = (uint8_t)word;
    return (struct bookmark){place < JOURNAL_PLACES ? place : 0, (uint8_t)(word >> 8)};
}

bool format2_load(uint8_t slot, uint8_t length) {
    struct match *match = &saved.match;
    if (length > FORMAT2_LENGTH) {
        length = FORMAT2_LENGTH; /* the rest is a later release's */
    }
    if (length < FORMAT2_GAME_LENGTH || !fields_read(ring_record(slot), length, FORMAT_2)) {
        return false;
    }
    if (journal_cursor.place >= JOURNAL_PLACES) {
        journal_cursor.place = 0;
    }
    match_clear_history(match);
    match->history.forgotten = journal_cursor.number;
    if (!saved_is_possible()) {
        return false;
    }
    if (match->game == GAME_NONE) {
        return !match->history.forgotten;
    }
    /* The rules refuse NO_WORD, as they do any move that damage has made impossible. */
    uint8_t left = JOURNAL_PLACES;
    while (match_move(match, match_unpack(journal_read())) && --left != 0) {
    }
    return true;
}
