/* Power cuts, worn cells, and both together. */
#include "unit/forge.h"
#include "unit/host.h"
#include "unit/tape.h"

static uint32_t seed(void) {
    return (uint32_t)testing_setting("SEED", 1);
}

static uint8_t any_byte(void) {
    return (uint8_t)dice_below(&player_dice, 256);
}

/* Half of the time, one of the bytes that mean the most. */
static uint8_t awkward_byte(void) {
    const uint8_t bytes[] = {FORGE_ENTRY_MARK, FORGE_HEADER_MARK, 0xFF, 0};
    const uint32_t which = dice_below(&player_dice, 2 * COUNT_OF(bytes));
    return which < COUNT_OF(bytes) ? bytes[which] : any_byte();
}

/* Each letter is a change: a New game, a Move, an Undo, a Setting, Bringing back or Erasing. */
static void make_change(char letter) {
    if (letter == 'N' || saved.match.game == GAME_NONE) {
        player_new_long_game();
    } else if (letter == 'M') {
        player_move();
    } else if (letter == 'B' && store_can_bring_back()) {
        player_bring_back();
    } else if (letter == 'E') {
        player_erase();
    } else if (letter != 'U' || !match_undo(&saved.match)) {
        saved.light ^= 1U;
    }
    store_touch();
}

static void tape_changes(const char *letters) {
    for (; *letters != '\0'; letters++) {
        make_change(*letters);
        tape_save_change();
    }
}

static void start_over_other_data(uint32_t dice_seed) {
    player_start_blank(dice_seed);
    for (size_t address = 0; address < BOARD_EEPROM_SIZE; address++) {
        fake.eeprom[address] = awkward_byte();
    }
    player_power_up();
}

TEST(a_cut_at_any_write_leaves_the_state_before_or_after) {
    player_start_blank(seed());
    tape_start();
    for (unsigned n = 0; n < 600; n++) {
        player_change_anything();
        tape_save_change();
    }
    assert_true(tape_cut(EVERY_WRITE, EVERY_BYTE_AT_MARKS) > 6000);
}

TEST(so_it_does_for_each_kind_of_change_whatever_is_left_in_the_cell) {
    start_over_other_data(seed());
    tape_start();
    tape_changes("NMMUSNBMENMNMN");
    assert_true(tape_cut(EVERY_WRITE, EVERY_BYTE) > 500);
}

TEST(changes_in_mid_save_never_make_a_state_that_was_not) {
    for (unsigned round = 0; round < 5 * testing_setting("SOAK", 1); round++) {
        const unsigned haste = 2U << round % 5;
        player_start_blank(seed() + round);
        tape_start();
        for (unsigned n = 0; n < 1500; n++) {
            player_change_anything();
            tape_note_change();
            if (player_wait(2 + dice_below(&player_dice, 2 * haste))) {
                tape_note_saved();
            }
        }
        player_save();
        assert_true(tape_cut(EVERY_WRITE, A_FEW_BYTES) > 3000);
    }
}

/* Plays until that many more writes have begun, cuts the last of them, and returns the changes that
 * were still to come. NULL if the game ended first. */
static const char *play_to_a_cut(const char *letters, unsigned writes, uint8_t spoilt) {
    const uint64_t last = fake.eeprom_writes + writes;
    while (*letters != '\0') {
        const struct state before = player_expects();
        make_change(*letters++);
        if (!player_wait((unsigned)(last - fake.eeprom_writes))) {
            player_cut(&before, spoilt);
            return letters;
        }
    }
    return NULL;
}

/* The game is placed so that it takes the journal past half full. Each first cut leaves a mark, and
 * then some other byte; the tape tries every second cut. */
TEST(so_does_every_pair_of_cuts_in_a_short_game) {
    static struct host_moment start;
    unsigned pairs = 0;
    start_over_other_data(seed());
    player_new_long_game();
    player_play(1);
    while (forge_newest_sequence() < 4) {
        make_change('S');
        player_save();
    }
    for (unsigned n = 0; n < 12; n++) {
        make_change('S');
        player_save();
    }
    host_remember(&start);
    const struct state first = player_expects();
    for (unsigned n = 0;; n++) {
        host_go_back(&start);
        player_cut(&first, 0);
        player_dice.state = seed();
        const uint8_t spoilt[] = {FORGE_ENTRY_MARK, FORGE_HEADER_MARK, (uint8_t)(n / 3)};
        const char *rest = play_to_a_cut("MMUSNBM", 1 + n / 3, spoilt[n % 3]);
        if (rest == NULL) {
            break;
        }
        tape_start();
        tape_changes(rest);
        tape_changes("U");
        pairs += tape_cut(EVERY_WRITE, A_FEW_BYTES);
        assert_true(forge_newest_sequence() >= 4);
    }
    print_message("# %u pairs\n", pairs);
    assert_true(forge_newest_sequence() > 4 && pairs > 10000);
}

/* What one cut leaves half done is there for the next save to trip over. */
static void play_from_cut_to_cut(unsigned cuts) {
    for (unsigned n = 0; n < cuts; n++) {
        const struct state before = player_expects();
        player_change_anything();
        const bool finished = player_wait(1 + dice_below(&player_dice, n % 2   ? 8
                                                                       : n % 8 ? 30
                                                                               : 300));
        assert_false(store_take_failure());
        assert_true(player_cut(&before, awkward_byte()) || !finished);
    }
}

TEST(play_goes_on_from_cut_after_cut) {
    player_start_blank(seed());
    play_from_cut_to_cut(20000 * (unsigned)testing_setting("SOAK", 1));
    assert_true(forge_newest_sequence() > 300);
}

TEST(so_it_does_with_any_five_cells_dead) {
    for (unsigned round = 0; round < 20 * testing_setting("SOAK", 1); round++) {
        start_over_other_data(seed() + round);
        for (unsigned cell = 0; cell < 5; cell++) {
            const unsigned anywhere = dice_below(&player_dice, BOARD_EEPROM_SIZE);
            const unsigned places[] = {anywhere, FORGE_JOURNAL + anywhere % 256,
                                       anywhere % FORGE_HEADERS * FORGE_HEADER_STRIDE,
                                       16 + 96 * cell + anywhere % 80};
            fake_kill(places[round % COUNT_OF(places)], awkward_byte());
        }
        player_power_up();
        play_from_cut_to_cut(1000);
    }
}

/* The game is long enough to use every header, and to go round the journal. */
TEST(each_cell_may_be_dead_with_a_cut_at_any_write_as_well) {
    unsigned met = 0;
    for (unsigned address = 0; address < BOARD_EEPROM_SIZE; address++) {
        player_start_blank(seed() + address);
        fake_kill(address, awkward_byte());
        player_power_up();
        tape_start();
        while (fake.wear[address] == 0 && forge_newest_sequence() < 10) {
            tape_changes("NMMUMSNBM");
        }
        tape_changes("MU");
        assert_false(store_take_failure());
        met += tape_cut(SAVES_THAT_MEET_A_WORN_CELL, A_FEW_BYTES) != 0;
    }
    print_message("# %u of the dead cells got in the way of a write\n", met);
    assert_true(met > 750);
}

TEST(a_cell_that_fails_under_a_saved_game_is_noticed_at_the_next_move) {
    for (unsigned address = 0; address < BOARD_EEPROM_SIZE; address++) {
        player_start_blank(address % 16);
        player_new_long_game();
        player_play(40);
        const unsigned bit = dice_below(&player_dice, 8);
        fake_wear_out(address, bit, (fake.eeprom[address] >> bit & 1) == 0);
        player_move();
        player_expect_all_back();
    }
}

static void kill_cells(unsigned from, unsigned to) {
    for (unsigned address = from; address < to; address++) {
        fake_kill(address, fake.eeprom[address]);
    }
}

TEST(snapshots_alone_will_do_if_the_whole_journal_is_dead) {
    player_start_blank(6);
    kill_cells(FORGE_JOURNAL, BOARD_EEPROM_SIZE);
    for (unsigned n = 0; n < 300; n++) {
        player_change_anything();
        player_expect_all_back();
    }
}

TEST(when_nothing_more_can_be_written_that_is_told_once_and_the_last_save_loads) {
    for (unsigned n = 0; n < 12; n++) {
        start_over_other_data(n);
        player_new_long_game();
        player_play(3 * n);
        player_save();
        kill_cells(0, n % 2 ? FORGE_JOURNAL : BOARD_EEPROM_SIZE);
        struct state before;
        struct state after = player_expects();
        unsigned moves = 0;
        do {
            before = after;
            player_play(1);
            after = player_expects();
            assert_true(++moves < 50);
        } while (!store_take_failure());

        const uint64_t writes = fake.eeprom_writes;
        player_play(20);
        assert_int_equal(fake.eeprom_writes, writes);
        player_new_long_game();
        player_save();
        assert_in_range(fake.eeprom_writes - writes, 1, 60);
        assert_false(store_take_failure());
        const struct state found = player_finds();
        assert_true(same_state(&found, &before) || (n % 2 && same_state(&found, &after)));
    }
}

TEST(saving_is_tried_again_with_each_new_game) {
    player_start_blank(4);
    kill_cells(0, BOARD_EEPROM_SIZE);
    player_new_long_game();
    player_play(2);
    assert_true(store_take_failure());
    memset(fake.stuck_at_0, 0, sizeof fake.stuck_at_0);
    memset(fake.stuck_at_1, 0, sizeof fake.stuck_at_1);
    memset(fake.eeprom, 0xFF, sizeof fake.eeprom);
    player_new_long_game();
    player_expect_all_back();
    player_bring_back();
}

TEST(the_unit_still_switches_off_with_a_dead_eeprom) {
    for (unsigned n = 0; n < 2; n++) {
        fake_new();
        memset(fake.eeprom, n == 0 ? 0 : FORGE_ENTRY_MARK, sizeof fake.eeprom);
        kill_cells(0, BOARD_EEPROM_SIZE);
        host_power_on();
        host_wait(1000);
        assert_non_null(strstr(host_lcd(), "CANNOT SAVE"));
        host_wait(310000);
        assert_true(fake.off);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cut_at_any_write_leaves_the_state_before_or_after),
        cmocka_unit_test(so_it_does_for_each_kind_of_change_whatever_is_left_in_the_cell),
        cmocka_unit_test(changes_in_mid_save_never_make_a_state_that_was_not),
        cmocka_unit_test(so_does_every_pair_of_cuts_in_a_short_game),
        cmocka_unit_test(play_goes_on_from_cut_after_cut),
        cmocka_unit_test(so_it_does_with_any_five_cells_dead),
        cmocka_unit_test(each_cell_may_be_dead_with_a_cut_at_any_write_as_well),
        cmocka_unit_test(a_cell_that_fails_under_a_saved_game_is_noticed_at_the_next_move),
        cmocka_unit_test(snapshots_alone_will_do_if_the_whole_journal_is_dead),
        cmocka_unit_test(
            when_nothing_more_can_be_written_that_is_told_once_and_the_last_save_loads),
        cmocka_unit_test(saving_is_tried_again_with_each_new_game),
        cmocka_unit_test(the_unit_still_switches_off_with_a_dead_eeprom),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
