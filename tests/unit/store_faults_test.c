/* Power cuts, worn cells, and both together. */
#include "store/journal.h"
#include "unit/forge.h"
#include "unit/host.h"
#include "unit/tape.h"

static void save_changes(unsigned count) {
    for (; count != 0; count--) {
        player_change_anything();
        tape_save_change();
    }
}

TEST(a_cut_at_any_write_leaves_the_state_before_or_after) {
    player_start_blank(1);
    tape_start();
    save_changes(2500);
    assert_true(tape_cut(EVERY_WRITE, FIVE_BYTES) > 10000);
}

TEST(so_it_does_over_other_data_whatever_is_left_in_the_cell) {
    player_start_blank(2);
    dice_fill(&player_dice, fake.eeprom, sizeof fake.eeprom);
    player_power_up();
    tape_start();
    save_changes(80);
    assert_true(tape_cut(EVERY_WRITE, EVERY_BYTE) > 500);
}

TEST(changes_in_mid_save_never_make_a_game_that_was_not) {
    for (unsigned round = 0; round < 10 * testing_setting("SOAK", 1); round++) {
        const unsigned haste = 2U << round % 5;
        player_start_blank((uint32_t)testing_setting("SEED", 1) + round);
        tape_start();
        for (unsigned n = 0; n < 1500; n++) {
            player_change_anything();
            tape_note_change();
            if (player_wait(2 + dice_below(&player_dice, 2 * haste))) {
                tape_note_saved();
            }
        }
        player_save();
        assert_true(tape_cut(EVERY_WRITE, FIVE_BYTES) > 3000);
    }
}

/* How many writes each cell had had when a cut last spoilt it. */
static uint32_t wear_at_cut[BOARD_EEPROM_SIZE];

static void spoil_last_write(void) {
    dice_fill(&player_dice, &fake.eeprom[fake.last_written], 1);
    wear_at_cut[fake.last_written] = fake.wear[fake.last_written];
}

/* True if an earlier cut happened to leave the very tag that makes an entry that move. */
static bool a_cut_left_the_tag_of(uint8_t number) {
    const uint16_t move = match_packed_move(&saved.match, number);
    for (unsigned place = 0; place < FORMAT_2_ENTRIES; place++) {
        const unsigned tag = forge_tag_address(place);
        if (tag != fake.last_written && wear_at_cut[tag] != 0 &&
            wear_at_cut[tag] == fake.wear[tag] && forge_entry_is(place, move, number)) {
            return true;
        }
    }
    return false;
}

/* What one cut leaves half done is there for the next save to trip over. A cut in an undo can
 * uncover a tag that an earlier cut spoilt, which rarely passes for a move: see docs/storage.md.
 * A soak goes on until spoilt entries block the journal, and fails on what a cut then loses. */
TEST(play_goes_on_from_cut_after_cut) {
    unsigned unlucky = 0;
    player_start_blank((uint32_t)testing_setting("SEED", 3));
    player_new_long_game();
    player_save();
    for (unsigned n = 0; n < 20000 * testing_setting("SOAK", 1); n++) {
        const struct saved before = saved;
        if (match_is_over(&saved.match) || dice_below(&player_dice, 40) == 0) {
            match_put_away(&saved.match);
            games_set_out(GAME_NIM_2K, NULL, &saved.match.board);
            match_start(&saved.match, GAME_NIM_2K, OPPONENT_PERSON, 0);
        } else if (saved.match.history.forgotten || dice_below(&player_dice, 4) != 0 ||
                   !match_undo(&saved.match)) {
            player_move();
        }
        const struct saved after = saved;
        store_touch();
        const bool finished = player_wait(1 + dice_below(&player_dice, n % 2 ? 6 : 30));
        if (!finished) {
            spoil_last_write();
        }
        player_power_up();
        if (!same_game(&saved, &after) && !(!finished && same_game(&saved, &before))) {
            assert_true(!finished && after.match.history.length < before.match.history.length);
            assert_true(a_cut_left_the_tag_of(after.match.history.length));
            assert_true(++unlucky <= 1 + n / 10000);
        }
        if (n % 16 == 0) {
            player_save(); /* or a long game's records would never be finished */
        }
    }
}

/* An undo that is cut leaves its moves in the list, to be passed over. */
TEST(a_journal_that_cuts_have_filled_is_written_again) {
    unsigned longest = 0;
    player_start_blank(8);
    player_new_long_game();
    for (unsigned round = 0; round < 7; round++) {
        for (unsigned move = 0; move < 20; move++) {
            player_move();
            player_expect_all_back();
            longest = forge_list_length() > longest ? forge_list_length() : longest;
        }
        while (saved.match.history.length != 0) {
            match_take_back(&saved.match);
        }
        player_save();
        fake.eeprom[fake.last_written] = 0x80;
        player_power_up();
    }
    assert_int_equal(longest, FORMAT_2_ENTRIES - 1);
}

TEST(a_second_cut_cannot_bring_back_the_move_that_the_first_one_lost) {
    player_start_blank(6);
    player_new_long_game();
    player_save();
    player_move();
    player_save();
    fake.eeprom[fake.last_written] ^= 1U; /* its tag */
    player_power_up();
    tape_start();
    player_move();
    tape_save_change();
    tape_cut(EVERY_WRITE, EVERY_BYTE);
}

/* A tag that fails after it was written can no longer end the list. */
TEST(an_undo_survives_a_cut_where_the_first_move_undone_has_a_worn_tag) {
    player_start_blank(7);
    player_new_long_game();
    player_save();
    player_move();
    player_save();
    fake_wear_out(fake.last_written, 7, false);
    for (unsigned move = 0; move < 3; move++) {
        player_move();
        player_save();
    }
    tape_start();
    while (saved.match.history.length != 0) {
        match_take_back(&saved.match);
    }
    tape_save_change();
    tape_cut(EVERY_WRITE, EVERY_BYTE);
}

/* Uses every slot and goes round the journal, with an undo and a game brought back on the way. */
static void use_every_cell(void) {
    for (unsigned game = 0; game < RING_SLOTS; game++) {
        player_new_long_game();
        tape_save_change();
        if (game == 3) {
            player_bring_back();
            tape_save_change();
        }
        for (unsigned move = 0; move < 20 && !match_is_over(&saved.match); move++) {
            player_move();
            tape_save_change();
            if (move % 8 == 7 && match_undo(&saved.match)) {
                tape_save_change();
                player_move();
                tape_save_change();
            }
        }
    }
}

/* Some bit of each cell is stuck each way; as the slots and entries go by, each bit has its turn.
 */
TEST(each_cell_may_be_worn_with_a_cut_at_any_write_as_well) {
    unsigned met = 0;
    for (unsigned n = 0; n < 2 * BOARD_EEPROM_SIZE; n++) {
        const unsigned address = n / 2;
        player_start_blank(n);
        fake_wear_out(address, (address + address / RING_SLOT_SIZE) % 8, n % 2);
        tape_start();
        use_every_cell();
        assert_false(store_take_failure());
        met += tape_cut(SAVES_THAT_MEET_A_WORN_CELL, FIVE_BYTES) != 0;
    }
    print_message("# %u of the stuck bits got in the way of a write\n", met);
    assert_true(met > BOARD_EEPROM_SIZE);
}

/* An entry's tag is all that guards it, so here the cut leaves every byte there is. */
TEST(each_bit_of_a_journal_entry_may_be_worn_whatever_a_cut_leaves) {
    for (unsigned n = 0; n < 2 * 8 * JOURNAL_ENTRY_SIZE; n++) {
        player_start_blank(n);
        dice_fill(&player_dice, fake.eeprom, sizeof fake.eeprom);
        player_power_up();
        player_new_long_game();
        player_save();
        player_move();
        player_save();
        fake_wear_out(fake.last_written + 1U + JOURNAL_ENTRY_SIZE + n / 16, n % 8, n / 8 % 2);
        tape_start();
        for (unsigned change = 0; change < 11; change++) {
            if (change % 6 < 5) {
                player_move();
            } else {
                match_take_back(&saved.match);
                match_take_back(&saved.match);
                match_take_back(&saved.match);
                match_take_back(&saved.match);
            }
            tape_save_change();
        }
        tape_cut(SAVES_THAT_MEET_A_WORN_CELL, EVERY_BYTE);
    }
}

TEST(a_cell_that_fails_under_a_saved_game_is_noticed_at_the_next_move) {
    for (unsigned address = 0; address < BOARD_EEPROM_SIZE; address++) {
        player_start_blank(address % 16);
        player_new_long_game();
        for (unsigned move = 0; move < 40; move++) {
            player_save();
            player_move();
        }
        player_save();
        const unsigned bit = dice_below(&player_dice, 8);
        fake_wear_out(address, bit, (fake.eeprom[address] >> bit & 1) == 0);
        player_move();
        player_expect_all_back();
    }
}

TEST(a_cell_that_takes_no_write_at_all_is_survived) {
    for (unsigned n = 0; n < 3 * 200; n++) {
        const unsigned address = n / 3 < 100 ? n / 3 : JOURNAL_START + n / 3 + 80;
        const uint8_t byte = n % 3 == 0 ? 0 : n % 3 == 1 ? 0xFF : (uint8_t)(n / 3);
        player_start_blank(n);
        fake.stuck_at_1[address] = byte;
        fake.stuck_at_0[address] = (uint8_t)~byte;
        for (unsigned game = 0; game < 3; game++) {
            player_new_long_game();
            for (unsigned move = 0; move < 14; move++) {
                player_move();
                player_expect_all_back();
            }
        }
    }
}

TEST(so_are_a_dozen_worn_entries_and_three_worn_slots_at_once) {
    for (unsigned n = 0; n < 30; n++) {
        player_start_blank(n);
        for (unsigned cell = 0; cell < 15; cell++) {
            const unsigned address = cell < 3 ? dice_below(&player_dice, RING_END)
                                              : JOURNAL_START + 29 * (cell - 3) + n % 3;
            fake_wear_out(address, dice_below(&player_dice, 8), dice_below(&player_dice, 2));
        }
        for (unsigned change = 0; change < 400; change++) {
            player_change_anything();
            player_expect_all_back();
        }
        assert_false(store_take_failure());
    }
}

static void kill_eeprom(unsigned from, unsigned to) {
    for (unsigned address = from; address < to; address++) {
        fake.stuck_at_1[address] = fake.eeprom[address];
        fake.stuck_at_0[address] = (uint8_t)~fake.eeprom[address];
    }
}

TEST(if_nothing_can_be_saved_that_is_told_once_and_the_writing_stops) {
    static const unsigned dead[][2] = {
        {0, BOARD_EEPROM_SIZE}, {0, RING_END}, {RING_END, BOARD_EEPROM_SIZE}};
    for (unsigned n = 0; n < 12; n++) {
        player_start_blank(n);
        memset(fake.eeprom, n % 2 ? 0x00 : 0xFF, sizeof fake.eeprom);
        player_power_up();
        if (n % 4 >= 2) {
            player_new_long_game();
            player_save();
        }
        assert_false(store_take_failure());
        kill_eeprom(dead[n / 4][0], dead[n / 4][1]);
        for (unsigned game = 0; game < 3; game++) {
            const uint64_t before = fake.eeprom_writes;
            player_new_long_game();
            for (unsigned move = 0; move < 60; move++) {
                player_move();
                player_save();
            }
            assert_int_equal(store_take_failure(), game == 0);
            assert_in_range(fake.eeprom_writes - before, 1, 600);
        }
    }
}

TEST(saving_is_tried_again_with_each_new_game) {
    player_start_blank(4);
    kill_eeprom(0, BOARD_EEPROM_SIZE);
    player_new_long_game();
    player_save();
    assert_true(store_take_failure());
    memset(fake.stuck_at_0, 0, sizeof fake.stuck_at_0);
    memset(fake.stuck_at_1, 0, sizeof fake.stuck_at_1);
    player_new_long_game();
    player_move();
    player_expect_all_back();
}

TEST(a_game_that_could_not_be_saved_is_not_offered_back) {
    player_start_blank(5);
    player_new_game(GAME_NIM_2K, OPPONENT_PERSON, 0);
    player_save();
    kill_eeprom(0, BOARD_EEPROM_SIZE);
    player_move();
    player_new_game(GAME_NIM_2K, OPPONENT_PERSON, 0);
    assert_false(store_can_bring_back());
}

/* A slot that keeps its mark would outrank every record from sequence number 0 onwards. */
TEST(a_frozen_mark_ends_saving_at_the_last_sequence_number) {
    for (unsigned stuck = 0; stuck < FORMAT_2_SLOTS; stuck++) {
        player_start_blank(stuck);
        player_new_long_game();
        for (unsigned record = 0; record < FORMAT_2_SLOTS; record++) {
            player_move();
            saved.best_streak++;
            player_save();
        }
        const unsigned newest = forge_newest_slot();
        for (unsigned age = 0; age < FORMAT_2_SLOTS; age++) {
            const unsigned slot = (newest + FORMAT_2_SLOTS - age) % FORMAT_2_SLOTS;
            forge_format_2(slot, (uint16_t)(UINT16_MAX - age));
        }
        kill_eeprom(stuck * FORMAT_2_SLOT_SIZE, stuck * FORMAT_2_SLOT_SIZE + 1);
        player_power_up();
        const struct state before = player_expects();
        saved.best_streak++;
        player_save();
        assert_true(store_take_failure());
        const struct state found = player_finds();
        assert_true(same_state(&found, &before));
    }
}

TEST(the_unit_still_switches_off_with_a_dead_eeprom) {
    fake_new();
    memset(fake.stuck_at_0, 0xFF, sizeof fake.stuck_at_0);
    host_power_on();
    host_wait(310000);
    assert_true(fake.off);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cut_at_any_write_leaves_the_state_before_or_after),
        cmocka_unit_test(so_it_does_over_other_data_whatever_is_left_in_the_cell),
        cmocka_unit_test(changes_in_mid_save_never_make_a_game_that_was_not),
        cmocka_unit_test(play_goes_on_from_cut_after_cut),
        cmocka_unit_test(a_journal_that_cuts_have_filled_is_written_again),
        cmocka_unit_test(a_second_cut_cannot_bring_back_the_move_that_the_first_one_lost),
        cmocka_unit_test(an_undo_survives_a_cut_where_the_first_move_undone_has_a_worn_tag),
        cmocka_unit_test(each_cell_may_be_worn_with_a_cut_at_any_write_as_well),
        cmocka_unit_test(each_bit_of_a_journal_entry_may_be_worn_whatever_a_cut_leaves),
        cmocka_unit_test(a_cell_that_fails_under_a_saved_game_is_noticed_at_the_next_move),
        cmocka_unit_test(a_cell_that_takes_no_write_at_all_is_survived),
        cmocka_unit_test(so_are_a_dozen_worn_entries_and_three_worn_slots_at_once),
        cmocka_unit_test(if_nothing_can_be_saved_that_is_told_once_and_the_writing_stops),
        cmocka_unit_test(saving_is_tried_again_with_each_new_game),
        cmocka_unit_test(a_game_that_could_not_be_saved_is_not_offered_back),
        cmocka_unit_test(a_frozen_mark_ends_saving_at_the_last_sequence_number),
        cmocka_unit_test(the_unit_still_switches_off_with_a_dead_eeprom),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
