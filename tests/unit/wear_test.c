/* What saving costs the EEPROM, whose cells are rated for 100,000 writes. */
#include "unit/player.h"

static void expect_a_million_moves_to_be_within_rating(void (*new_game)(void)) {
    player_start_blank(18);
    for (unsigned moves = 0; moves < 1000000; moves++) {
        if (saved.match.game == GAME_NONE || match_is_over(&saved.match)) {
            new_game();
            player_save();
        }
        player_play(1);
    }
    uint32_t worst = 0;
    for (size_t cell = 0; cell < BOARD_EEPROM_SIZE; cell++) {
        worst = fake.wear[cell] > worst ? fake.wear[cell] : worst;
    }
    print_message("# the most worn cell has had %u writes\n", worst);
    assert_in_range(worst, 1000000 / 256, 100000);
}

static void play_7_5_3_1(void) {
    player_new_game(GAME_TRADITIONAL, OPPONENT_EASY, 0);
}

TEST(a_million_moves_of_random_games) {
    expect_a_million_moves_to_be_within_rating(play_7_5_3_1);
}

/* This has the most new games for the fewest moves. */
static void play_one_object(void) {
    player_new_game(GAME_CUSTOM, OPPONENT_EASY, 0);
    saved.match.board.row_count = saved.match.custom.row_count = 1;
    saved.match.board.rows[0] = saved.match.custom.rows[0] = 1;
}

TEST(a_million_games_of_one_move) {
    expect_a_million_moves_to_be_within_rating(play_one_object);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_million_moves_of_random_games),
        cmocka_unit_test(a_million_games_of_one_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
