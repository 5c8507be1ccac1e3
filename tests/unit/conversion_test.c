/* From formats 1 and 2 to format 3. */
#include "support/recordings.h"
#include "unit/forge.h"
#include "unit/tape.h"

enum { BLOCK = 1 };

static uint8_t released_bay[FORMAT_1_BAY_SIZE]; /* the newest in the released fixture */

static uint8_t *bay_at(unsigned bay) {
    return fake.eeprom + (size_t)bay * FORMAT_1_BAY_SIZE;
}

/* The fixture's wiring, and a full ring whose newest bay is the fixture's, moved to `newest`. The
 * others differ from it in their streaks. */
static void lay_out(unsigned newest, uint8_t sequence) {
    player_start_blank(newest);
    recordings_read_eeprom("format-1.eeprom", fake.eeprom);
    for (unsigned bay = 0; bay < FORMAT_1_BAYS; bay++) {
        if ((uint8_t)(bay_at(bay)[65] + 1) != bay_at((bay + 1) % FORMAT_1_BAYS)[65]) {
            memcpy(released_bay, bay_at(bay), sizeof released_bay);
        }
    }
    for (unsigned age = 0; age < FORMAT_1_BAYS; age++) {
        const unsigned bay = (newest + FORMAT_1_BAYS - age) % FORMAT_1_BAYS;
        memcpy(bay_at(bay), released_bay, sizeof released_bay);
        bay_at(bay)[BLOCK + 59] += (uint8_t)age;
        forge_format_1(bay, (uint8_t)(sequence - age));
    }
}

static struct state released_state(void) {
    player_start_blank(0);
    recordings_read_eeprom("format-1.eeprom", fake.eeprom);
    return player_finds();
}

static void convert_with_cuts(const struct state *released) {
    const struct state found = player_finds();
    assert_true(same_state(&found, released));
    player_power_up();
    tape_start();
    tape_save_change();
    player_move();
    tape_save_change();
    assert_true(tape_cut(EVERY_WRITE, A_FEW_BYTES) > 40);
}

TEST(what_format_1_lacks_is_as_on_a_fresh_start) {
    const struct state released = released_state();
    const struct match *match = &released.saved.match;
    assert_true(match->history.forgotten && match->history.length == 0);
    assert_true(match->board.limit == NO_LIMIT && match->custom.limit == 3);
    assert_true(released.saved.help && released.saved.stage == 0);
    assert_true(released.saved.stages_passed == 0 && !released.saved.keypad_is_4x3);
}

TEST(all_comes_across_from_any_bay_with_a_cut_at_any_write) {
    const struct state released = released_state();
    for (unsigned n = 0; n < 2 * FORMAT_1_BAYS; n++) {
        lay_out(n % FORMAT_1_BAYS, (uint8_t)(n * 37));
        convert_with_cuts(&released);
        for (unsigned change = 0; change < 100; change++) {
            player_change_anything();
            player_expect_all_back();
        }
    }
}

TEST(and_with_a_worn_cell_where_the_first_snapshot_would_go) {
    const struct state released = released_state();
    for (unsigned n = 0; n < 4 * FORMAT_1_BAYS; n++) {
        lay_out(n % FORMAT_1_BAYS, 200);
        player_power_up();
        player_wait(n < 2 * FORMAT_1_BAYS ? 1 : 1 + dice_below(&player_dice, 60));
        const unsigned address = fake.last_written;
        const unsigned bit = dice_below(&player_dice, 8);
        const bool wanted = fake.eeprom[address] >> bit & 1;
        lay_out(n % FORMAT_1_BAYS, 200);
        fake_wear_out(address, bit, !wanted);
        convert_with_cuts(&released);
    }
}

TEST(a_converted_game_can_be_replaced_and_brought_back_at_once) {
    const struct state released = released_state();
    player_new_game(GAME_NIM_2K, OPPONENT_PERSON, 0);
    player_expect_all_back();
    player_bring_back();
    assert_true(same_game(&saved, &released.saved));
}

TEST(a_game_with_no_move_in_it_has_forgotten_none) {
    lay_out(0, 1);
    memcpy(bay_at(0) + BLOCK, bay_at(0) + BLOCK + 16, 14);
    bay_at(0)[BLOCK + 35] = 0;
    forge_format_1(0, 1);
    player_power_up();
    assert_true(saved.match.game == GAME_CUSTOM && !match_has_moves(&saved.match));
}

/* Release 1.0.0 lost the next save here. */
TEST(sequence_numbers_128_apart_do_not_lose_the_next_save) {
    for (unsigned other = 1; other < FORMAT_1_BAYS; other++) {
        lay_out(0, 20);
        forge_format_1(other, 20 + 128);
        player_power_up();
        player_move();
        player_expect_all_back();
    }
}

TEST(impossible_contents_start_afresh_but_keep_the_wiring) {
    /* Offsets in format 1's fields, and a value that cannot be there. */
    static const uint8_t impossible[][2] = {
        {1, 8},  {4, 8},    {14, 2},   {14, 8},   {15, 0}, {17, 8}, {22, 0},
        {30, 0}, {30, 8},   {31, 2},   {32, 4},   {32, 2}, {33, 4}, {34, 2},
        {35, 2}, {44, ' '}, {45, 'a'}, {50, 'X'}, {58, 4}, {60, 2}, {61, 2}};
    player_start_blank(0);
    struct state fresh = player_expects();
    fresh.saved.wiring = released_state().saved.wiring;
    for (size_t i = 0; i < COUNT_OF(impossible); i++) {
        lay_out(0, 1);
        bay_at(0)[BLOCK + impossible[i][0]] = impossible[i][1];
        forge_format_1(0, 1);
        const struct state found = player_finds();
        assert_true(same_state(&found, &fresh));
    }
}

/* ---- Format 2 ---- */

enum { FIRST_ENTRY = FORMAT_2_RECORD + 15, REPLACED_BAY = FORMAT_2_RECORD + 63 };
enum { STREAK = FORMAT_2_RECORD + 73 };

static unsigned sequence_of(unsigned bay) {
    return forge_format_2_bay(bay)[3] + 256U * forge_format_2_bay(bay)[4];
}

/* The fixture, with its newest record and its replaced game's moved to those bays. Every other
 * bay has a record with another streak: an older one, or a newer one that a cut left without its
 * mark. */
static void lay_out_2(unsigned newest, unsigned replaced) {
    uint8_t records[2][FORMAT_2_BAY_SIZE];
    player_start_blank(newest);
    recordings_read_eeprom("format-2.eeprom", fake.eeprom);
    unsigned found = 0;
    for (unsigned bay = 0, highest = 0; bay < FORMAT_2_BAYS; bay++) {
        if (forge_format_2_bay(bay)[0] == 2 && sequence_of(bay) >= highest) {
            found = bay;
            highest = sequence_of(bay);
        }
    }
    memcpy(records[0], forge_format_2_bay(found), FORMAT_2_BAY_SIZE);
    memcpy(records[1], forge_format_2_bay((uint8_t)~records[0][REPLACED_BAY]), FORMAT_2_BAY_SIZE);
    records[0][REPLACED_BAY] = (uint8_t)~replaced;
    for (unsigned bay = 0; bay < FORMAT_2_BAYS; bay++) {
        uint8_t *bytes = forge_format_2_bay(bay);
        const bool unfinished = bay != newest && bay != replaced && bay % 2 == 0;
        memcpy(bytes, records[bay == replaced], FORMAT_2_BAY_SIZE);
        bytes[STREAK] ^= bay != newest;
        forge_format_2(bay, bay == newest ? 100 : unfinished ? 101 : 99);
        bytes[0] = unfinished ? 0x77 : 2;
    }
}

static struct state released_state_2(void) {
    player_start_blank(0);
    recordings_read_eeprom("format-2.eeprom", fake.eeprom);
    return player_finds();
}

TEST(format_2_comes_across_from_any_two_bays_with_a_cut_at_any_write) {
    const struct state released = released_state_2();
    assert_true(released.has_replaced);
    for (unsigned n = 0; n < FORMAT_2_BAYS * FORMAT_2_BAYS; n++) {
        if (n / FORMAT_2_BAYS != n % FORMAT_2_BAYS) {
            lay_out_2(n / FORMAT_2_BAYS, n % FORMAT_2_BAYS);
            player_cut(&released, 0);
            convert_with_cuts(&released);
        }
    }
}

TEST(and_with_each_cell_that_it_does_not_need_dead_in_turn) {
    const struct state released = released_state_2();
    for (unsigned address = 2 * FORMAT_2_BAY_SIZE; address < 7 * FORMAT_2_BAY_SIZE; address++) {
        lay_out_2(0, 1);
        fake_kill(address, fake.eeprom[address]);
        player_cut(&released, 0);
        player_expect_all_back();
        assert_int_not_equal(forge_newest_sequence(), 0);
    }
}

/* Each cut falls a little later than the last, until the conversion gets through. */
TEST(either_format_outlasts_cut_after_cut_in_its_conversion) {
    for (unsigned n = 0; n < 60; n++) {
        const struct state released = n % 2 ? released_state_2() : released_state();
        n % 2 ? lay_out_2(n % 7, (n + 1 + n / 14) % 7) : lay_out(n % FORMAT_1_BAYS, (uint8_t)n);
        player_cut(&released, 0);
        player_dice.state = n;
        while (!player_wait(1 + dice_below(&player_dice, 12))) {
            const uint8_t marks[] = {1, 2, FORGE_HEADER_MARK, (uint8_t)fake.eeprom_writes};
            assert_true(player_cut(&released, marks[dice_below(&player_dice, COUNT_OF(marks))]));
        }
        assert_int_not_equal(forge_newest_sequence(), 0);
    }
}

/* The newest game has two rows, now of 36 and 300, a limit of 5, and one move. */
TEST(a_move_of_format_2_that_the_rules_refuse_ends_its_moves) {
    static const struct {
        unsigned row, count, moves_loaded;
    } cases[] = {{1, 5, 3}, {1, 6, 1}, {2, 1, 1}, {6, 1, 1}, {0, 0x800, 1}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        lay_out_2(0, 1);
        const unsigned first = (uint8_t)~forge_format_2_bay(0)[FIRST_ENTRY];
        forge_format_2_move(first, 0, 4, 0);
        forge_format_2_move(first + 1, cases[i].row, cases[i].count, 1);
        forge_format_2_move(first + 2, 0, 1, 2);
        player_power_up();
        assert_int_equal(saved.match.history.length, cases[i].moves_loaded);
    }
}

TEST(an_impossible_record_of_format_2_starts_afresh_but_keeps_the_keypad) {
    /* Offsets in format 2's record, and a value that cannot be there. */
    static const uint8_t impossible[][2] = {
        {0, 41}, {14, 2}, {17, 3},   {17, 200}, {18, 1},   {19, 3},   {20, 0}, {21, 8}, {34, 0},
        {34, 8}, {35, 2}, {36, 1},   {36, 10},  {37, 200}, {38, 4},   {39, 2}, {62, 4}, {74, 2},
        {75, 2}, {76, 2}, {48, ' '}, {49, 'a'}, {54, 'X'}, {61, '['}, {77, 9}, {79, 2}};
    player_start_blank(0);
    struct state fresh = player_expects();
    fresh.saved.wiring = released_state_2().saved.wiring;
    fresh.saved.keypad_is_4x3 = true;
    for (size_t i = 0; i < COUNT_OF(impossible); i++) {
        lay_out_2(0, 1);
        forge_format_2_bay(0)[FORMAT_2_RECORD + impossible[i][0]] = (uint8_t)~impossible[i][1];
        forge_format_2(0, 100);
        const struct state found = player_finds();
        assert_true(same_state(&found, &fresh));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_format_1_lacks_is_as_on_a_fresh_start),
        cmocka_unit_test(all_comes_across_from_any_bay_with_a_cut_at_any_write),
        cmocka_unit_test(and_with_a_worn_cell_where_the_first_snapshot_would_go),
        cmocka_unit_test(a_converted_game_can_be_replaced_and_brought_back_at_once),
        cmocka_unit_test(a_game_with_no_move_in_it_has_forgotten_none),
        cmocka_unit_test(sequence_numbers_128_apart_do_not_lose_the_next_save),
        cmocka_unit_test(impossible_contents_start_afresh_but_keep_the_wiring),
        cmocka_unit_test(format_2_comes_across_from_any_two_bays_with_a_cut_at_any_write),
        cmocka_unit_test(and_with_each_cell_that_it_does_not_need_dead_in_turn),
        cmocka_unit_test(either_format_outlasts_cut_after_cut_in_its_conversion),
        cmocka_unit_test(a_move_of_format_2_that_the_rules_refuse_ends_its_moves),
        cmocka_unit_test(an_impossible_record_of_format_2_starts_afresh_but_keeps_the_keypad),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
