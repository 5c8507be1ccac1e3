#include "store/fields.h"

#include <stddef.h>

#include "board.h"

#define OUTSET_LENGTH 17U
_Static_assert(offsetof(struct outset, moves.number) == OUTSET_LENGTH - 1,
               "the outset is saved as it stands");

uint8_t replaced_slot;

struct field {
    void *variable;
    uint8_t size : 4;
    uint8_t kinds : 4; /* of record that have it */
    uint8_t most;      /* that any byte of it can be */
};

#define FIELD(kinds, variable, most)                                                               \
    { &(variable), sizeof(variable), kinds, most }

enum { BOTH = FORMAT_1_GAME | FORMAT_2, ANY_BYTE = UINT8_MAX, OUTSET_FIELDS = 3 };

/* A record is those of these fields that its kind has, in this order. A new setting goes at the
 * end: in an older record it is missing, and keeps the value that saved_reset() gives it. */
static const FLASH struct field fields[] = {
    FIELD(BOTH, saved.match.board.rows, ANY_BYTE),
    FIELD(FORMAT_2, saved.match.seat_to_move, 1),
    FIELD(FORMAT_2, journal_cursor, ANY_BYTE),
    /* The outset ends here. */
    FIELD(BOTH, saved.match.board.row_count, MAX_ROWS),
    FIELD(BOTH, saved.match.board.avoid_last, 1),
    FIELD(FORMAT_2, saved.match.board.limit, GREATEST_LIMIT),
    FIELD(BOTH, saved.match.custom.rows, ANY_BYTE),
    FIELD(BOTH, saved.match.custom.row_count, MAX_ROWS),
    FIELD(BOTH, saved.match.custom.avoid_last, 1),
    FIELD(FORMAT_2, saved.match.custom.limit, GREATEST_LIMIT),
    FIELD(FORMAT_1_GAME, saved.match.game, GAME_CUSTOM),
    FIELD(FORMAT_2, saved.match.game, ANY_BYTE),
    FIELD(BOTH, saved.match.opponent, OPPONENT_PERFECT),
    FIELD(BOTH, saved.match.first_seat, 1),
    FIELD(FORMAT_1_GAME, saved.match.seat_to_move, 1),
    FIELD(BOTH, saved.match.wins, MAX_SCORE),
    FIELD(BOTH, saved.names, 'Z'),
    FIELD(BOTH, saved.custom_opponent, OPPONENT_PERFECT),
    /* FORMAT2_GAME_LENGTH ends here. */
    FIELD(FORMAT_2, replaced_slot, ANY_BYTE),
    FIELD(FORMAT_1_WIRING | FORMAT_2, saved_wiring, ANY_BYTE),
    FIELD(FORMAT_2, saved_keypad_is_4x3, ANY_BYTE),
    FIELD(BOTH, saved.best_streak, ANY_BYTE),
    FIELD(BOTH, saved.sound, 1),
    FIELD(BOTH, saved.light, 1),
    FIELD(FORMAT_2, saved.help, 1),
    FIELD(FORMAT_2, saved.stage, STAGE_COUNT - 1),
    FIELD(FORMAT_2, saved.stages_passed, ANY_BYTE),
};

#define END_OF_FIELDS (fields + sizeof fields / sizeof fields[0])

static uint8_t size_in(enum record_kind kind, const FLASH struct field *field) {
    return (field->kinds & kind) != 0 ? field->size : 0;
}

FLATTENED bool fields_read(enum record_kind kind, uint16_t address, uint8_t length) {
    bool allowed = true;
    for (const FLASH struct field *field = fields; field != END_OF_FIELDS; field++) {
        uint8_t *variable = field->variable;
        for (uint8_t left = size_in(kind, field); left != 0 && length != 0; left--, length--) {
            uint8_t byte = board_eeprom_read(address++);
            if (kind == FORMAT_2) {
                byte ^= FORMAT_2_FLIP;
            }
            *variable++ = byte;
            if (byte > field->most) {
                allowed = false;
            }
        }
    }
    return allowed;
}

FLATTENED struct agreement fields_compare(uint16_t address, const struct outset *outset) {
    const uint8_t *byte = (const uint8_t *)outset;
    uint8_t left = OUTSET_LENGTH;
    struct agreement agreement = {0};
    for (const FLASH struct field *next = &fields[OUTSET_FIELDS];; next++) {
        for (; left != 0; left--, agreement.length++) {
            agreement.wanted = (uint8_t)(*byte++ ^ FORMAT_2_FLIP);
            if (board_eeprom_read(address++) != agreement.wanted) {
                return agreement;
            }
        }
        if (next == END_OF_FIELDS) {
            agreement.whole = true;
            return agreement;
        }
        byte = next->variable;
        left = size_in(FORMAT_2, next);
    }
}
