/* What the store keeps, and how soon. */
#include "support/recordings.h"
#include "unit/host.h"
#include "unit/player.h"

/* The tests of released formats never change, and know these two by these names. */
#define saved_wiring        (saved.wiring)
#define saved_keypad_is_4x3 (saved.keypad_is_4x3)

/* 60 ms and 600 ms, at 3.4 ms a write, less what the main loop takes. */
enum { WRITES_FOR_A_MOVE = 12, WRITES_FOR_ANYTHING = 150 };

static void start_nim_2k(void) {
    player_new_game(GAME_NIM_2K, OPPONENT_PERSON, 0);
    player_save();
}

static void start_with_the_machine_opening(void) {
    player_new_game(GAME_TRADITIONAL, OPPONENT_PERFECT, MACHINE_SEAT);
    player_play(1);
}

TEST(every_change_comes_back) {
    player_start_blank(1);
    for (unsigned n = 0; n < 30000; n++) {
        player_change_anything();
        player_save();
        assert_int_equal(store_can_bring_back(), player_expects_an_offer());
        if (n % 3 == 0) {
            player_expect_all_back();
        }
    }
}

TEST(all_32_moves_can_be_undone_after_a_cut_however_long_the_game) {
    player_start_blank(2);
    player_new_game(GAME_CUSTOM, OPPONENT_PERSON, 0);
    saved.match.board.rows[0] = saved.match.custom.rows[0] = MAX_ROW_SIZE;
    for (unsigned moves = 1; moves < 700; moves++) {
        assert_true(match_move(&saved.match, (struct move){.count = 1, .row = 0}));
        player_save();
        player_power_up();
        struct match copy = saved.match;
        while (match_undo(&copy)) {
        }
        assert_int_equal(copy.board.rows[0], MAX_ROW_SIZE - (moves > 32 ? moves - 32 : 0));
    }
}

/* Lets the store make that many writes, and asks what a cut would then bring back. */
static bool is_safe_after(unsigned writes) {
    static struct host_moment moment;
    player_wait(writes);
    host_remember(&moment);
    const struct state expected = player_expects();
    const struct state found = player_finds();
    host_go_back(&moment);
    return same_state(&found, &expected);
}

TEST(a_move_is_safe_in_12_writes_even_while_a_snapshot_is_being_written) {
    unsigned met_a_snapshot = 0;
    player_start_blank(3);
    dice_fill(&player_dice, fake.eeprom, sizeof fake.eeprom);
    player_power_up();
    for (unsigned n = 0; n < 3000; n++) {
        if (n % 60 == 0) {
            player_new_long_game();
            assert_true(is_safe_after(WRITES_FOR_ANYTHING));
        }
        met_a_snapshot += !player_wait(30 + dice_below(&player_dice, 30));
        player_move();
        assert_true(is_safe_after(WRITES_FOR_A_MOVE));
    }
    assert_true(met_a_snapshot > 100);
}

TEST(any_other_change_is_safe_in_150_writes) {
    player_start_blank(20);
    for (unsigned n = 0; n < 10000; n++) {
        player_change_anything();
        assert_true(is_safe_after(WRITES_FOR_ANYTHING));
    }
}

TEST(a_replaced_game_comes_back_with_its_moves_answers_names_and_score) {
    player_start_blank(4);
    saved.match.wins[OPPONENT_PERSON][1] = 9;
    player_new_long_game();
    player_play(47);
    const struct saved old = saved;
    player_new_game(GAME_NIM_2K, OPPONENT_PERSON, 0);
    memcpy(saved.names, "ADA    BRIAN  ", sizeof saved.names);
    saved.match.wins[OPPONENT_PERSON][1] = 0;
    saved.match.custom.rows[0] = 5;
    saved.sound = false;
    player_expect_all_back();
    player_bring_back();
    assert_true(same_game(&saved, &old) && saved.match.history.length == 32 && !saved.sound);
    assert_false(store_can_bring_back());
    player_expect_all_back();
}

TEST(even_if_its_last_moves_were_not_yet_saved) {
    player_start_blank(5);
    player_new_long_game();
    player_move();
    player_move();
    player_new_game(GAME_NIM_2K, OPPONENT_PERSON, 0);
    player_bring_back();
    assert_int_equal(saved.match.history.length, 2);
    player_expect_all_back();
}

TEST(no_call_waits_for_the_eeprom) {
    player_start_blank(5);
    for (unsigned n = 0; n < 3000; n++) {
        player_wait(1);
        const uint64_t writes = fake.eeprom_writes;
        const uint64_t ms = fake.ms;
        player_change_anything();
        assert_true(fake.eeprom_writes == writes && fake.ms == ms);
    }
    player_expect_all_back();
}

TEST(it_outlasts_any_number_of_settings_and_of_games_that_nobody_plays) {
    player_start_blank(6);
    start_nim_2k();
    player_play(3);
    for (unsigned n = 0; n < 300; n++) {
        start_with_the_machine_opening();
        saved.light ^= 1U;
        player_expect_all_back();
    }
    player_bring_back();
    assert_true(saved.match.game == GAME_NIM_2K && saved.match.history.length == 3);
}

TEST(and_a_game_that_the_machine_ends_with_its_first_move) {
    player_start_blank(7);
    start_nim_2k();
    player_play(3);
    player_new_game(GAME_CUSTOM, OPPONENT_PERFECT, MACHINE_SEAT);
    saved.match.board.row_count = saved.match.custom.row_count = 1;
    assert_true(match_move(&saved.match, (struct move){.count = 7, .row = 0}));
    player_expect_all_back();
    assert_true(match_is_over(&saved.match) && store_can_bring_back());
    match_put_away(&saved.match);
    player_expect_all_back();
    assert_false(store_can_bring_back());
    start_nim_2k();
    player_bring_back();
    assert_int_equal(saved.match.history.length, 3);
}

TEST(it_is_on_offer_only_at_the_start_of_the_new_game) {
    player_start_blank(8);
    start_nim_2k();
    player_play(1);
    start_with_the_machine_opening();
    assert_true(store_can_bring_back());
    player_play(2);
    assert_false(store_can_bring_back());
    assert_true(match_undo(&saved.match));
    assert_true(store_can_bring_back());
    store_erase();
    start_nim_2k();
    assert_false(store_can_bring_back());
}

TEST(a_game_that_was_finished_or_had_no_move_is_not_on_offer) {
    player_start_blank(9);
    start_nim_2k();
    start_nim_2k();
    assert_false(store_can_bring_back());
    player_play(1);
    start_nim_2k();
    while (!match_is_over(&saved.match)) {
        player_play(1);
    }
    start_nim_2k();
    assert_false(store_can_bring_back());
}

TEST(erasing_keeps_what_is_known_of_the_keypad) {
    player_start_blank(10);
    memcpy(&saved_wiring, "\7\6\5\4\3\2\1\0", 8);
    saved_keypad_is_4x3 = true;
    saved.help = false;
    player_save();
    store_erase();
    player_expect_all_back();
    assert_true(saved.help && saved_keypad_is_4x3 && saved_wiring.wire_on_pin[0] == 7);
}

TEST(blank_or_foreign_contents_start_afresh_and_then_save) {
    player_start_blank(11);
    const struct state fresh = player_expects();
    assert_memory_equal(fresh.saved.names, "ONE    TWO    ", 14);
    assert_memory_equal(&fresh.saved.wiring, "\0\1\2\3\4\5\6\7", 8);
    for (unsigned n = 0; n < 1500; n++) {
        player_start_blank(n);
        memset(fake.eeprom, (int)n, sizeof fake.eeprom);
        if (n >= 256) {
            dice_fill(&player_dice, fake.eeprom, sizeof fake.eeprom);
        }
        const struct state found = player_finds();
        assert_true(same_state(&found, &fresh));
        start_nim_2k();
        player_play(2);
        player_expect_all_back();
    }
}

TEST(nothing_is_written_unless_something_has_changed) {
    player_start_blank(17);
    player_save();
    const uint64_t writes = fake.eeprom_writes;
    host_power_on();
    host_press("53*D38D");
    host_wait(400000);
    assert_int_equal(fake.eeprom_writes, writes);
}

/* Released. This test and its file never change. */
TEST(format_1_loads_whole) {
    fake_new();
    recordings_read_eeprom("format-1.eeprom", fake.eeprom);
    store_load();
    const struct match *match = &saved.match;
    assert_memory_equal(match->board.rows, ((uint16_t[]){1999, 300, 7}), 6);
    assert_memory_equal(match->custom.rows, ((uint16_t[]){2000, 300, 7, 1, 1, 1, 1}), 14);
    assert_true(match->board.row_count == 3 && match->custom.row_count == 3);
    assert_true(match->board.avoid_last && match->custom.avoid_last);
    assert_true(match->game == GAME_CUSTOM && match->opponent == OPPONENT_PERSON);
    assert_true(match->first_seat == 0 && match->seat_to_move == 1);
    assert_memory_equal(match->wins, ((uint8_t[]){1, 0, 2, 0, 0, 1, 0, 3}), 8);
    assert_memory_equal(saved.names, "ALICE  WILLIAM", 14);
    assert_int_equal(saved.custom_opponent, OPPONENT_PERSON);
    assert_int_equal(saved.best_streak, 1);
    assert_true(!saved.sound && saved.light);
    assert_memory_equal(&saved_wiring, "\7\6\5\4\3\2\1\0", 8);
}

/* Released. This test and its file never change. */
TEST(format_2_loads_whole) {
    fake_new();
    recordings_read_eeprom("format-2.eeprom", fake.eeprom);
    store_load();
    struct match *match = &saved.match;
    assert_memory_equal(match->board.rows, ((uint16_t[]){36, 300}), 4);
    assert_memory_equal(match->custom.rows, ((uint16_t[]){40, 300, 7, 1, 1, 1, 1}), 14);
    assert_true(match->board.row_count == 2 && match->custom.row_count == 2);
    assert_true(!match->board.avoid_last && !match->custom.avoid_last);
    assert_true(match->board.limit == 5 && match->custom.limit == 5);
    assert_true(match->game == 9 && match->opponent == OPPONENT_PERFECT);
    assert_true(match->first_seat == 1 && match->seat_to_move == 0 && match->history.length == 1);
    assert_memory_equal(match->wins, ((uint8_t[]){1, 0, 2, 0, 0, 1, 0, 3}), 8);
    assert_memory_equal(saved.names, "ALICE  WILLIAM", 14);
    assert_true(saved.custom_opponent == OPPONENT_PERFECT && saved.best_streak == 12);
    assert_true(!saved.sound && saved.light && !saved.help);
    assert_true(saved.stage == 6 && saved.stages_passed == 0x13F && saved_keypad_is_4x3);
    assert_memory_equal(&saved_wiring, "\7\6\5\4\3\2\1\0", 8);

    assert_true(store_can_bring_back());
    store_bring_back();
    assert_memory_equal(match->board.rows, ((uint16_t[]){897, 242, 2}), 6);
    assert_true(match->game == GAME_CUSTOM && match->opponent == OPPONENT_PERSON);
    assert_true(match->custom.rows[0] == 2000 && match->seat_to_move == 0);
    for (unsigned undos = 0; undos < 32; undos++) {
        assert_true(match_undo(match));
    }
    assert_false(match_undo(match));
    assert_memory_equal(match->board.rows, ((uint16_t[]){1599, 270, 7}), 6);
}

/* Released. This test and its file never change. */
TEST(format_3_loads_whole) {
    fake_new();
    recordings_read_eeprom("format-3.eeprom", fake.eeprom);
    assert_false(store_load());
    struct match *match = &saved.match;
    assert_true(match->board.row_count == 1 && match->board.rows[0] == 20);
    assert_true(match->board.avoid_last && match->board.limit == 3);
    assert_true(match->game == 4 && match->opponent == OPPONENT_PERFECT && !saved.helped);
    assert_true(match->first_seat == 1 && match->seat_to_move == 0 && match->history.length == 1);
    assert_memory_equal(match->custom.rows, ((uint16_t[]){40, 300, 7, 1, 1, 1, 1}), 14);
    assert_true(match->custom.row_count == 2 && match->custom.limit == 5);
    assert_memory_equal(match->wins, ((uint8_t[]){1, 0, 2, 0, 0, 1, 1, 3}), 8);
    assert_memory_equal(saved.names, "ALICE  WILLIAM", 14);
    assert_true(saved.custom_opponent == OPPONENT_PERFECT && saved.best_streak == 12);
    assert_true(!saved.sound && saved.light && saved.help);
    assert_true(saved.stage == 6 && saved.stages_passed == 0x13F && saved.beat_perfect);
    assert_true(saved.idea == IDEA_OF_BINARY && saved.in_tutor && saved.keypad_is_4x3);
    assert_memory_equal(&saved.wiring, "\7\6\5\4\3\2\1\0", 8);
    assert_memory_equal(saved.button_levels, ((uint8_t[]){36, 82, 126, 0, 185}), 5);

    assert_true(store_can_bring_back());
    store_bring_back();
    assert_true(match->game == GAME_NIM_2K && match->seat_to_move == 1 && saved.helped);
    assert_memory_equal(match->board.rows, ((uint16_t[]){6, 4, 7, 7, 7, 7, 2}), 14);
    for (unsigned undos = 0; undos < 3; undos++) {
        assert_true(match_undo(match));
    }
    assert_false(match_undo(match));
    assert_int_equal(position_total(&match->board), 49);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_change_comes_back),
        cmocka_unit_test(all_32_moves_can_be_undone_after_a_cut_however_long_the_game),
        cmocka_unit_test(a_move_is_safe_in_12_writes_even_while_a_snapshot_is_being_written),
        cmocka_unit_test(any_other_change_is_safe_in_150_writes),
        cmocka_unit_test(a_replaced_game_comes_back_with_its_moves_answers_names_and_score),
        cmocka_unit_test(even_if_its_last_moves_were_not_yet_saved),
        cmocka_unit_test(no_call_waits_for_the_eeprom),
        cmocka_unit_test(it_outlasts_any_number_of_settings_and_of_games_that_nobody_plays),
        cmocka_unit_test(and_a_game_that_the_machine_ends_with_its_first_move),
        cmocka_unit_test(it_is_on_offer_only_at_the_start_of_the_new_game),
        cmocka_unit_test(a_game_that_was_finished_or_had_no_move_is_not_on_offer),
        cmocka_unit_test(erasing_keeps_what_is_known_of_the_keypad),
        cmocka_unit_test(blank_or_foreign_contents_start_afresh_and_then_save),
        cmocka_unit_test(nothing_is_written_unless_something_has_changed),
        cmocka_unit_test(format_1_loads_whole),
        cmocka_unit_test(format_2_loads_whole),
        cmocka_unit_test(format_3_loads_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
