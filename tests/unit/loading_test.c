/* What loading takes from format 3, and what it refuses. */
#include "unit/forge.h"
#include "unit/host.h"
#include "unit/player.h"

/* Offsets in the record. They are part of the format, and so never move. */
enum { GAME = 28, BOARD = 44, HISTORY = 92, REPLACED = 158, GAME_SIZE = 130 };

static uint8_t record[FORGE_RECORD_SIZE];

#define PUT(offset, bytes) memcpy(record + (offset), bytes, sizeof(bytes) - 1)

/* Three custom rows, 9, 5 and 300, of which ANN has taken 2 from the first. A fourth row is left
 * over from an earlier game. The replaced game is the same, but for a name. */
static void write_record(void) {
    memset(record, 0, sizeof record);
    PUT(0, "\7\6\5\4\3\2\1\0\1");
    PUT(16, "\x05\x01\3\14\0\1\0\1");
    PUT(GAME, "ANN    BO     \2");
    PUT(BOARD, "\7\0\5\0\x2C\1\6\0\1\0\1\0\1\0\3\1\0\0\3\0\0\1\1\2\3\4\5\6\7\10");
    PUT(74, "\11\0\5\0\x2C\1\6\0\1\0\1\0\1\0\3\1\4\0");
    PUT(HISTORY, "\1\0\2\0");
    memcpy(record + REPLACED, record + GAME, GAME_SIZE);
    record[REPLACED] = 'E';
}

static void start(void) {
    player_start_blank(1);
    write_record();
}

static bool starts_afresh(void) {
    const struct state found = player_finds();
    return found.saved.match.game == GAME_NONE && found.saved.names[0][0] == 'O' &&
           found.saved.best_streak == 0 && !found.has_replaced;
}

TEST(a_snapshot_is_read_as_the_format_describes) {
    start();
    forge_snapshot(record, 7);
    player_power_up();
    const struct match *match = &saved.match;
    assert_true(saved.wiring.wire_on_pin[0] == 7 && saved.keypad_is_4x3);
    assert_true(saved.stages_passed == 0x105 && saved.stage == 3 && saved.best_streak == 12);
    assert_true(!saved.sound && saved.light && !saved.help && saved.custom_opponent == 2);
    assert_memory_equal(saved.names, "ANN    BO     ", 14);
    assert_memory_equal(match->board.rows, ((uint16_t[]){7, 5, 300}), 6);
    assert_true(match->board.row_count == 3 && match->board.avoid_last && !match->board.limit);
    assert_true(match->game == GAME_CUSTOM && match->opponent == OPPONENT_PERSON);
    assert_true(match->first_seat == 0 && match->seat_to_move == 1 && match->wins[3][0] == 7);
    assert_true(match->custom.rows[0] == 9 && match->custom.limit == 4);
    assert_true(match_undo(&saved.match) && match->board.rows[0] == 9 && store_can_bring_back());
    store_bring_back();
    assert_true(saved.names[0][0] == 'E' && match->board.rows[0] == 7);
}

TEST(so_is_each_kind_of_change) {
    start();
    forge_snapshot(record, 0x12345678);
    forge_entry("\x21\x01", 2);                     /* 257 from row 3 */
    forge_entry("\x70\0\x82\x13\x63\1\x10\x05", 8); /* keep; a streak and sound; 5 from row 2 */
    player_power_up();
    assert_memory_equal(saved.match.board.rows, ((uint16_t[]){7, 0, 43}), 6);
    assert_true(saved.best_streak == 99 && saved.sound && saved.match.history.length == 3);
    forge_entry("\x71\0", 2);
    player_power_up();
    assert_memory_equal(saved.match.board.rows, ((uint16_t[]){7, 5, 43}), 6);
    assert_true(saved.best_streak == 99 && saved.match.history.length == 2);
}

TEST(spare_bytes_are_kept_for_a_later_release) {
    start();
    record[9] = record[14] = record[27] = 0x5A;
    forge_snapshot(record, 1);
    player_power_up();
    for (unsigned n = 0; forge_newest_sequence() < 3; n++) {
        saved.best_streak++;
        player_save();
    }
    player_power_up();
    assert_int_equal(saved.button_levels[0], 0x5A); /* which only the shield's image uses */
    assert_true(saved.spare_for_hardware[0] == 0x5A && saved.spare_for_settings == 0x5A);
}

/* An offset, and a value that cannot be there. Those in the game come last. */
static const uint8_t impossible[][2] = {
    {17, 2},   {18, 9},   {24, 3},   {25, 2},   {26, 2},    {20, 2},   {21, 2}, {22, 2},
    {28, ' '}, {29, 'a'}, {30, '@'}, {34, 'X'}, {41, '['},  {42, 4},   {43, 2}, {44, 8},
    {44, 6},   {49, 8},   {58, 0},   {58, 2},   {58, 4},    {58, 200}, {59, 0}, {60, 3},
    {62, 0},   {62, 2},   {62, 1},   {62, 200}, {63, 4},    {64, 2},   {65, 2}, {80, 0},
    {87, 8},   {88, 0},   {88, 8},   {89, 2},   {90, 1},    {90, 10},  {92, 0}, {92, 2},
    {61, 1},   {92, 33},  {94, 0},   {94, 10},  {95, 0x30}, {95, 0x70}};

TEST(a_good_crc_on_an_impossible_record_starts_afresh_and_saves_again) {
    for (size_t i = 0; i < COUNT_OF(impossible); i++) {
        start();
        record[impossible[i][0]] = impossible[i][1];
        forge_snapshot(record, 1);
        if (!starts_afresh()) {
            fail_msg("%u at %u was loaded", impossible[i][1], impossible[i][0]);
        }
        player_power_up();
        assert_true(saved.keypad_is_4x3);
        player_new_long_game();
        player_move();
        player_expect_all_back();
    }
}

TEST(an_impossible_replaced_game_or_keypad_costs_nothing_else) {
    for (size_t i = 0; i < COUNT_OF(impossible); i++) {
        if (impossible[i][0] >= GAME) {
            start();
            record[impossible[i][0] - GAME + REPLACED] = impossible[i][1];
            record[i % 9] = 9;
            forge_snapshot(record, 1);
            player_power_up();
            assert_true(!saved.has_replaced && saved.match.board.rows[2] == 300);
            assert_true(!saved.keypad_is_4x3 && saved.wiring.wire_on_pin[0] == 0);
        }
    }
}

TEST(so_does_a_good_crc_on_a_change_that_makes_no_sense) {
    static const struct {
        const char *bytes;
        size_t length;
    } entries[] = {
        {"\x30\x01", 2},                     /* from the row after the last, which is not empty */
        {"\x10\x06", 2},                     /* too many */
        {"\x10\x00", 2},                     /* none */
        {"\x10", 1},                         /* half a move */
        {"\x83\x13\1", 3},                   /* too few bytes */
        {"\x82\x9D\1\1", 4},                 /* past the end */
        {"\x81\x3A\xFF\x10\x01", 5},         /* a move on a board of 255 rows */
        {"\x30\x01\x81\x5C\1\x81\x41\1", 8}, /* the first again, and then hidden from the history */
    };
    for (size_t i = 0; i < COUNT_OF(entries); i++) {
        start();
        forge_snapshot(record, 1);
        forge_entry(entries[i].bytes, entries[i].length);
        assert_true(starts_afresh());
        player_power_up();
        player_new_long_game();
        player_expect_all_back();
    }
}

TEST(whatever_passes_the_checks_can_be_played_and_saved) {
    for (unsigned n = 0; n < 1500; n++) {
        start();
        player_dice.state = n;
        record[8] = 0;
        for (unsigned damage = 0; damage < 2; damage++) {
            record[16 + dice_below(&player_dice, n % 3 ? 80 : 210)] =
                (uint8_t)dice_below(&player_dice, n % 2 ? 4 : 256);
        }
        PUT(0, "\0\1\2\3\4\5\6\7");
        forge_snapshot(record, 1);
        host_power_on();
        host_press("BB11#A#*B#D3#");
        host_expect_nothing_lost();
        player_save();
        const struct saved played = saved;
        player_power_up();
        assert_true(same_game(&saved, &played));
    }
}

/* With the power off nothing can mend it, but it must not pass for a state that never was. */
TEST(a_byte_that_decays_gives_an_earlier_state_or_the_same) {
    enum { CHANGES = 150 };
    static struct state had[CHANGES + 1];
    unsigned noticed = 0;
    for (unsigned seed = 0; seed < 4; seed++) {
        player_start_blank(seed);
        had[0] = player_expects();
        for (unsigned n = 1; n <= CHANGES; n++) {
            player_change_anything();
            player_save();
            had[n] = player_expects();
        }
        for (unsigned bit = 0; bit < 8 * BOARD_EEPROM_SIZE; bit++) {
            fake.eeprom[bit / 8] ^= (uint8_t)(1U << bit % 8);
            const struct state found = player_finds();
            unsigned n = CHANGES;
            while (!same_state(&found, &had[n])) {
                assert_true(n-- != 0);
            }
            noticed += n != CHANGES;
            fake.eeprom[bit / 8] ^= (uint8_t)(1U << bit % 8);
        }
    }
    assert_true(noticed > 400);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_snapshot_is_read_as_the_format_describes),
        cmocka_unit_test(so_is_each_kind_of_change),
        cmocka_unit_test(spare_bytes_are_kept_for_a_later_release),
        cmocka_unit_test(a_good_crc_on_an_impossible_record_starts_afresh_and_saves_again),
        cmocka_unit_test(so_does_a_good_crc_on_a_change_that_makes_no_sense),
        cmocka_unit_test(an_impossible_replaced_game_or_keypad_costs_nothing_else),
        cmocka_unit_test(whatever_passes_the_checks_can_be_played_and_saved),
        cmocka_unit_test(a_byte_that_decays_gives_an_earlier_state_or_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
