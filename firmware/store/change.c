#include "store/change.h"

#include <string.h>

#include "store/journal.h"

enum { HEAD_LENGTH = sizeof(struct change), MOST_BYTES = UINT8_MAX - CHANGE_SET };

void change_copy_game(struct record *record, uint8_t code) {
    uint8_t *game = (uint8_t *)&record->saved + SAVED_GAME_START;
    if (code == CHANGE_KEEP_GAME) {
        memcpy(record->replaced_game, game, SAVED_GAME_SIZE);
    } else {
        memcpy(game, record->replaced_game, SAVED_GAME_SIZE);
    }
}

static bool make_move(struct record *record, uint16_t packed) {
    struct match *match = &record->saved.match;
    return match->board.row_count <= MAX_ROWS && match_move(match, match_unpack(packed));
}

bool change_replay(struct record *record, uint8_t place, uint8_t end) {
    while (place != end) {
        const uint8_t code = journal_byte(place++);
        if (place == end) {
            return false;
        }
        uint8_t operand = journal_byte(place++);
        if (code >= CHANGE_SET) {
            for (uint8_t left = (uint8_t)(code - CHANGE_SET); left != 0; left--) {
                if (place == end || operand >= sizeof record->saved) {
                    return false;
                }
                ((uint8_t *)record)[operand++] = journal_byte(place++);
            }
        } else if (code >= CHANGE_KEEP_GAME) {
            change_copy_game(record, code);
        } else if (!make_move(record, (uint16_t)((uint16_t)code << 8) | operand)) {
            return false;
        }
    }
    return true;
}

static uint8_t moves_made(const struct match *match) {
    return (uint8_t)(match->history.forgotten + match->history.length);
}

bool change_make_move(struct change *change, struct record *record, const struct match *wanted) {
    const uint8_t age =
        (uint8_t)(moves_made(wanted) - moves_made(&record->saved.match) - 1) % FORGOTTEN_MODULUS;
    if (age >= wanted->history.length) {
        return false;
    }
    const uint16_t packed = match_pack(match_recall(wanted, age));
    *change = (struct change){(uint8_t)(packed >> 8), (uint8_t)packed};
    return make_move(record, packed);
}

bool change_set_bytes(struct change *change, struct record *record, const uint8_t *wanted,
                      uint8_t offset) {
    uint8_t *bytes = (uint8_t *)record;
    for (; bytes[offset] == *wanted; wanted++) {
        if (++offset == sizeof record->saved) {
            return false;
        }
    }
    /* The run goes on through bytes that agree, for as long as that costs less than a new run. */
    uint8_t count = 0;
    change->operand = offset;
    for (uint8_t i = 0; i <= (uint8_t)(count + HEAD_LENGTH) && i < MOST_BYTES; i++) {
        if (bytes[offset] != wanted[i]) {
            bytes[offset] = wanted[i];
            count = (uint8_t)(i + 1U);
        }
        if (++offset == sizeof record->saved) {
            break;
        }
    }
    change->code = (uint8_t)(CHANGE_SET + count);
    return true;
}

uint8_t change_length(struct change change) {
    return (uint8_t)(HEAD_LENGTH + (change.code > CHANGE_SET ? change.code - CHANGE_SET : 0));
}

uint8_t change_byte(struct change change, const struct record *record, uint8_t index) {
    if (index < HEAD_LENGTH) {
        return index == 0 ? change.code : change.operand;
    }
    return ((const uint8_t *)record)[(uint8_t)(change.operand + index - HEAD_LENGTH)];
}
