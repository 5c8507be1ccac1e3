#include "unit/tape.h"

#include "unit/forge.h"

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

/* Returns the first of those states that a power-up finds. */
static unsigned expect_one_of(unsigned oldest, unsigned latest) {
    const struct state found = player_finds();
    for (unsigned i = oldest; i <= latest; i++) {
        if (same_state(&found, &states[i])) {
            return i;
        }
    }
    fail_msg("a cut brought back none of states %u to %u", oldest, latest);
    return latest;
}

static bool is_about_a_mark(const struct write *write) {
    if (write->address < FORGE_JOURNAL) {
        return write->address % FORGE_HEADER_STRIDE == 0;
    }
    return write->byte == FORGE_ENTRY_MARK || fake.eeprom[write->address] == FORGE_ENTRY_MARK;
}

static void spoil(const struct write *write, enum spoiling spoiling, unsigned oldest) {
    const bool in_journal = write->address >= FORGE_JOURNAL;
    const uint8_t few[] = {in_journal ? FORGE_ENTRY_MARK : FORGE_HEADER_MARK, in_journal ? 0xFF : 2,
                           (uint8_t)dice_below(&player_dice, 256)};
    const bool every =
        spoiling == EVERY_BYTE || (spoiling == EVERY_BYTE_AT_MARKS && is_about_a_mark(write));
    for (unsigned i = 0; i < (every ? 256 : COUNT_OF(few)); i++) {
        fake.eeprom[write->address] = every ? (uint8_t)i : few[i];
        expect_one_of(oldest, write->latest);
    }
}

unsigned tape_cut(enum cuts cuts, enum spoiling spoiling) {
    fake.on_eeprom_write = NULL;
    memcpy(fake.eeprom, first_eeprom, sizeof first_eeprom);
    unsigned count = 0;
    unsigned safe = 0;
    for (const struct write *write = writes; write < writes + write_count; write++) {
        const bool cutting = cuts == EVERY_WRITE || met_a_worn_cell[write->oldest];
        safe = write->oldest > safe ? write->oldest : safe;
        if (cutting) {
            count++;
            spoil(write, spoiling, safe);
        }
        fake.eeprom[write->address] = write->byte;
        if (cutting) {
            safe = expect_one_of(safe, write->latest);
        }
    }
    expect_one_of(state_count - 1, state_count - 1);
    player_power_up();
    return count;
}
