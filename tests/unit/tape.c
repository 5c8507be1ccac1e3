#include "unit/tape.h"

enum { MOST_STATES = 8000, MOST_WRITES = 80000 };

static uint8_t first_eeprom[BOARD_EEPROM_SIZE];

static struct state states[MOST_STATES];
static bool met_a_worn_cell[MOST_STATES]; /* the save that began from that state did */
static unsigned state_count;
static unsigned last_saved;

static struct write {
    uint16_t address;
    uint8_t byte;
    unsigned oldest, latest; /* the states that a cut may bring back */
} writes[MOST_WRITES];
static unsigned write_count;

static void note_write(uint16_t address, uint8_t byte) {
    assert_true(write_count < MOST_WRITES);
    writes[write_count++] = (struct write){address, byte, last_saved, state_count - 1};
    if ((byte & fake.stuck_at_0[address]) != 0 || (~byte & fake.stuck_at_1[address]) != 0) {
        met_a_worn_cell[last_saved] = true;
    }
}

void tape_start(void) {
    memcpy(first_eeprom, fake.eeprom, sizeof first_eeprom);
    state_count = write_count = last_saved = 0;
    fake.on_eeprom_write = note_write;
    tape_note_change();
}

void tape_note_change(void) {
    assert_true(state_count < MOST_STATES);
    met_a_worn_cell[state_count] = false;
    states[state_count++] = player_expects();
}

void tape_note_saved(void) {
    last_saved = state_count - 1;
}

void tape_save_change(void) {
    tape_note_change();
    player_save();
    tape_note_saved();
}

/* For a moment after an undo in a long game, more moves may be remembered than were before. */
static void forget_down_to(struct history *history, uint8_t length) {
    for (; history->length > length; history->length--) {
        memmove(history->moves, history->moves + 1, sizeof history->moves - sizeof(uint16_t));
        history->moves[UNDO_DEPTH - 1] = 0;
        history->forgotten =
            history->forgotten == UINT8_MAX ? FORGOTTEN_MODULUS : history->forgotten + 1U;
    }
}

static bool is_that_game(const struct state *found, const struct state *state, bool swamped) {
    struct saved wanted = state->saved;
    if (!match_person_has_moved(&wanted.match) && wanted.match.history.length == 1 &&
        found->saved.match.history.length == 0 && state->can_bring_back) {
        match_take_back(&wanted.match); /* it is being replaced, and the machine will open again */
    }
    if (swamped) {
        forget_down_to(&wanted.match.history, found->saved.match.history.length);
    }
    if (wanted.match.history.forgotten) {
        struct saved trimmed = found->saved;
        forget_down_to(&trimmed.match.history, wanted.match.history.length);
        return same_game(&trimmed, &wanted);
    }
    return same_game(&found->saved, &wanted) && found->can_bring_back == state->can_bring_back &&
           (!found->can_bring_back || same_game(&found->brought_back, &state->brought_back));
}

/* When changes overlap, a setting can be saved before a move that came first, or after one that
 * came later. When they do not, game and settings must be of the same moment. A store
 * that is swamped, for dozens of changes on end, may skip some of a long game's moves. */
static void expect_one_of(unsigned oldest, unsigned latest) {
    const struct state found = player_finds();
    bool game = false;
    bool settings = false;
    bool both = false;
    for (unsigned i = oldest; i <= latest; i++) {
        const bool its_game = is_that_game(&found, &states[i], latest - oldest > UNDO_DEPTH);
        const bool its_settings = same_settings(&found, &states[i]);
        game |= its_game;
        settings |= its_settings;
        both |= its_game && its_settings;
    }
    if (!(latest - oldest > 1 ? game && settings : both)) {
        fail_msg("a cut brought back none of states %u to %u", oldest, latest);
    }
}

unsigned tape_cut(enum cuts cuts, enum spoiling spoiling) {
    fake.on_eeprom_write = NULL;
    memcpy(fake.eeprom, first_eeprom, sizeof first_eeprom);
    unsigned count = 0;
    for (const struct write *write = writes; write < writes + write_count; write++) {
        uint8_t *cell = &fake.eeprom[write->address];
        const uint8_t five[] = {write->byte, 0xFF, 0x00, (uint8_t)(write->byte + 1U),
                                (uint8_t)dice_below(&player_dice, 256)};
        if (cuts == EVERY_WRITE || met_a_worn_cell[write->oldest]) {
            count++;
            for (unsigned i = 0; i < (spoiling == EVERY_BYTE ? 256 : COUNT_OF(five)); i++) {
                *cell = spoiling == EVERY_BYTE ? (uint8_t)i : five[i];
                expect_one_of(write->oldest, write->latest);
            }
        }
        *cell = write->byte;
    }
    const struct state found = player_finds();
    assert_true(same_state(&found, &states[state_count - 1]));
    player_power_up();
    return count;
}
