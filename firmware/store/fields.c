#include "store/fields.h"

#include <stddef.h>

#include "board.h"

#define OUTSET_LENGTH 17U
_Static_assert(offsetof(struct outset, moves.number) == OUTSET_LENGTH - 1,
               "the outset is saved as it stands");

uint8_t replaced_slot;

struct field {
    void *variable;
    uint8_t kinds : 4; /* of record that have it */
    uint8_t size : 4;
    uint8_t most; /* that any byte of it can be */
};

enum { BOTH = FORMAT_1_GAME | FORMAT_2, ANY_BYTE = UINT8_MAX, OUTSET_FIELDS = 3 };

/* A record is those of these fields that its kind has, in this order. A new setting goes at the
 * end: in an older record it is missing, and keeps the value that saved_reset() gives it. */
/* clang-format off */
#define EACH_SAVED(FIELD) \
    FIELD(BOTH, saved.match.board.rows, ANY_BYTE) \
    FIELD(FORMAT_2, saved.match.seat_to_move, 1) \
    FIELD(FORMAT_2, journal_cursor, ANY_BYTE) \
    /* The outset ends here. */ \
    FIELD(BOTH, saved.match.board.row_count, MAX_ROWS) \
    FIELD(BOTH, saved.match.board.avoid_last, 1) \
    FIELD(FORMAT_2, saved.match.board.limit, GREATEST_LIMIT) \
    FIELD(BOTH, saved.match.custom.rows, ANY_BYTE) \
    FIELD(BOTH, saved.match.custom.row_count, MAX_ROWS) \
    FIELD(BOTH, saved.match.custom.avoid_last, 1) \
    FIELD(FORMAT_2, saved.match.custom.limit, GREATEST_LIMIT) \
    FIELD(FORMAT_1_GAME, saved.match.game, GAME_CUSTOM) \
    FIELD(FORMAT_2, saved.match.game, ANY_BYTE) \
    FIELD(BOTH, saved.match.opponent, OPPONENT_PERFECT) \
    FIELD(BOTH, saved.match.first_seat, 1) \
    FIELD(FORMAT_1_GAME, saved.match.seat_to_move, 1) \
    FIELD(BOTH, saved.match.wins, MAX_SCORE) \
    FIELD(BOTH, saved.names, 'Z') \
    FIELD(BOTH, saved.custom_opponent, OPPONENT_PERFECT) \
    /* FORMAT2_GAME_LENGTH ends here. */ \
    FIELD(FORMAT_2, replaced_slot, ANY_BYTE) \
    FIELD(FORMAT_1_WIRING | FORMAT_2, saved_wiring, ANY_BYTE) \
    FIELD(FORMAT_2, saved_keypad_is_4x3, ANY_BYTE) \
    FIELD(BOTH, saved.best_streak, ANY_BYTE) \
    FIELD(BOTH, saved.sound, 1) \
    FIELD(BOTH, saved.light, 1) \
    FIELD(FORMAT_2, saved.help, 1) \
    FIELD(FORMAT_2, saved.stage, STAGE_COUNT - 1) \
    FIELD(FORMAT_2, saved.stages_passed, ANY_BYTE)
/* clang-format on */

#define TABLE_ROW(kinds, variable, most) {&(variable), kinds, sizeof(variable), most},
static const FLASH struct field fields[] = {EACH_SAVED(TABLE_ROW)};

/* NOLINTNEXTLINE(bugprone-macro-parentheses): each is one term of a sum */
#define SIZE_IN_FORMAT_2(kinds, variable, most) ((kinds)&FORMAT_2 ? sizeof(variable) : 0) +
_Static_assert((EACH_SAVED(SIZE_IN_FORMAT_2) 0) == FORMAT2_LENGTH, "FORMAT2_LENGTH is their sum");

FLATTENED bool fields_read(uint16_t address, uint8_t length, enum record_kind kind) {
    bool allowed = true;
    for (const FLASH struct field *field = fields; length != 0; field++) {
        uint8_t *variable = field->variable;
        const uint8_t most = field->most;
        uint8_t left = field->size;
        if ((uint8_t)(field->kinds & kind) == 0) {
            continue;
        }
        do {
            uint8_t byte = board_eeprom_read(address);
            if (kind == FORMAT_2) {
                byte ^= FORMAT2_FLIP;
            }
            if (byte > most) {
                allowed = false;
            }
            *variable++ = byte;
            address++;
        } while (--length != 0 && --left != 0);
    }
    return allowed;
}

NOT_INLINED FLATTENED struct agreement fields_compare(uint16_t address,
                                                      const struct outset *outset) {
    const FLASH struct field *next = &fields[OUTSET_FIELDS];
    const uint8_t *variable = (const uint8_t *)outset;
    uint8_t left = OUTSET_LENGTH;
    struct agreement agreement = {0};
    do {
        while (left == 0) {
            variable = next->variable;
            if (next->kinds & FORMAT_2) {
                left = next->size;
            }
            next++;
        }
        agreement.wanted = (uint8_t)(*variable++ ^ FORMAT2_FLIP);
        if (board_eeprom_read(address) != agreement.wanted) {
            break;
        }
        address++;
        left--;
    } while (++agreement.length != FORMAT2_LENGTH);
    return agreement;
}
