/* The games, their hints and their reviews, by keys and the LCD, against the solver. */
#include "store/store.h"
#include "support/testing.h"
#include "unit/host.h"
#include "unit/reader.h"
#include "unit/solver.h"

static struct dice dice;

static void expect_board(const struct position *expected) {
    const struct position *board = &saved.match.board;
    assert_int_equal(board->row_count, expected->row_count);
    assert_memory_equal(board->rows, expected->rows, board->row_count * sizeof board->rows[0]);
    assert_int_equal(board->avoid_last, expected->avoid_last);
    assert_int_equal(board->limit, expected->limit);
}

static struct position random_opening(uint8_t limit, uint8_t avoid_last) {
    struct position opening = {.row_count = (uint8_t)(1 + dice_below(&dice, 4)), avoid_last, limit};
    const bool heap = opening.row_count == 1 && limit != NO_LIMIT;
    for (unsigned row = 0; row < opening.row_count; row++) {
        opening.rows[row] = (uint16_t)(1 + dice_below(&dice, heap ? 21 : 7));
    }
    return opening;
}

TEST(each_ready_made_game_has_its_rows_and_rule) {
    static const struct position games[] = {{{21}, 1, true, .limit = 3},
                                            {{3, 4, 5}, 3, false, .limit = NO_LIMIT},
                                            {{1, 3, 5, 7}, 4, true, .limit = NO_LIMIT},
                                            {{7, 7, 7, 7, 7, 7, 7}, 7, true, .limit = NO_LIMIT}};
    reader_start(1);
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        struct position shown = games[i];
        host_press((char[]){'D', '6', (char)('1' + i), '3', '#', '\0'});
        expect_board(&games[i]);
        reader_count_objects(&shown);
        expect_board(&shown);
    }
}

TEST(the_custom_game_never_has_a_limit) {
    reader_start(1);
    host_press("664119#3#D3###3#");
    expect_board(&(struct position){{9}, 1, false, .limit = NO_LIMIT});
}

TEST(the_random_game_covers_its_range_and_is_new_each_time) {
    unsigned row_counts[MAX_ROWS + 1] = {0};
    unsigned sizes[8] = {0};
    unsigned repeats = 0;
    struct position last = {.row_count = 0};
    reader_start(1);
    for (unsigned game = 0; game < 300; game++) {
        struct position board = {.avoid_last = false, .limit = NO_LIMIT};
        host_press(game % 2 == 0 ? "D650##" : "#*"); /* from the menu, or by AGAIN? */
        reader_count_objects(&board);
        expect_board(&board);
        repeats += memcmp(board.rows, last.rows, sizeof board.rows) == 0;
        last = board;
        assert_in_range(board.row_count, 3, 5);
        row_counts[board.row_count]++;
        for (uint8_t row = 0; row < board.row_count; row++) {
            assert_in_range(board.rows[row], 1, 7);
            sizes[board.rows[row]]++;
            reader_key_move((struct move){board.rows[row], row});
        }
        host_wait(1000);
    }
    assert_in_range(repeats, 0, 2);
    for (unsigned rows = 3; rows <= 5; rows++) {
        assert_in_range(row_counts[rows], 60, 140);
    }
    for (unsigned size = 1; size <= 7; size++) {
        assert_in_range(sizes[size], 110, 240);
    }
}

static void expect_remainders(const struct position *position) {
    char words[64];
    snprintf(words, sizeof words, "DIVIDE BY %u", position->limit + 1U);
    reader_expect(words);
    size_t length = 0;
    for (unsigned row = 0; row < position->row_count; row++) {
        length += (size_t)snprintf(words + length, sizeof words - length, " %u",
                                   position->rows[row] % (position->limit + 1U));
    }
    const char *after = reader_expect("REMAINDER");
    if (position->row_count == 1) {
        assert_memory_equal(after, words, length);
    } else {
        assert_non_null(strstr(after, words));
    }
}

static struct move hinted_move(void) {
    const char *text = reader_expect(" FROM ROW ") - strlen(" FROM ROW ");
    while (text != reader_expect("") && text[-1] != ' ') {
        text--;
    }
    return reader_move_at(text);
}

static void check_hint(const struct position *position) {
    static struct host_moment on_the_hint;
    const bool wins = solver_wins(position);
    reader_set_up(position);
    host_press("0##A");
    reader_read();
    reader_expect(wins ? "CAN WIN" : "NO WIN");
    if (position->limit != NO_LIMIT) {
        expect_remainders(position);
    }
    host_press("A");
    reader_read();
    const struct move move = hinted_move();
    const struct position after = solver_after(position, move);
    assert_int_equal(!solver_wins(&after), wins);
    assert_int_equal(reader_saw("NO MOVE WINS"), !wins);

    host_remember(&on_the_hint);
    host_press("*");
    for (const char *key = reader_expect(reader_saw("KEYS: ") ? "KEYS: " : "KEY: "); *key != ' ';
         key++) {
        host_press(*key == ',' ? "" : (char[]){*key, '\0'});
    }
    expect_board(&after);
    host_go_back(&on_the_hint);
    reader_expect("# PLAY");
    host_press("#");
    expect_board(&after);
}

TEST(the_hint_agrees_with_the_solver_and_its_keys_and_hash_both_play_it) {
    dice.state = testing_setting("SEED", 1);
    reader_start(1);
    for (unsigned n = 0; n < testing_setting("SOAK", 1) * 18 * 200; n++) {
        const uint8_t limit = (uint8_t)(n % 9 == 0 ? NO_LIMIT : n % 9 + 1);
        struct position position = random_opening(limit, n / 9 % 2);
        if (position.row_count == 1 && dice_below(&dice, 2) == 0) {
            position.rows[0] = (uint16_t)(1 + dice_below(&dice, MAX_ROW_SIZE));
        }
        check_hint(&position);
    }
}

TEST(a_long_hint_has_every_row_in_binary_on_one_of_its_pages) {
    static const uint16_t longest[] = {15, 127, 255, MAX_ROW_SIZE};
    reader_start(1);
    for (size_t i = 0; i < COUNT_OF(longest); i++) {
        const struct position position = {
            {longest[i], 1, 2, 3, 9, 12, 5}, 7, false, .limit = NO_LIMIT};
        reader_set_up(&position);
        host_press("0##A");
        reader_read();
        for (unsigned row = 0; row < MAX_ROWS; row++) {
            const char label[] = {(char)('1' + row), ':', '\0'};
            if (!reader_saw(label)) {
                host_press("#");
                reader_read();
            }
            assert_int_equal(strtoul(reader_expect(label), NULL, 2), position.rows[row]);
        }
    }
}

/* A game between ONE, who starts, and TWO. */
struct record {
    struct position before[UNDO_DEPTH];
    struct move moves[UNDO_DEPTH];
    unsigned length;
    unsigned loser;
};

static struct record play_at_random(struct position board) {
    struct record game = {.length = 0};
    reader_set_up(&board);
    host_press("0##");
    do {
        game.before[game.length] = board;
        game.moves[game.length] = reader_random_move(&dice, &board);
        board = solver_after(&board, game.moves[game.length]);
        reader_key_move(game.moves[game.length++]);
        host_wait(1000);
    } while (position_total(&board) > board.avoid_last);
    const bool took_the_losing_one = board.avoid_last && position_total(&board) == 0;
    game.loser = (game.length + took_the_losing_one) % 2;
    return game;
}

static void expect_review_of(const struct record *game, unsigned number) {
    const struct position *before = &game->before[number];
    struct position shown = *before;
    reader_read();
    reader_rows_at(reader_expect(before->row_count == 1 ? "ROW OF" : "ROWS"), &shown);
    assert_memory_equal(shown.rows, before->rows, sizeof shown.rows);
    const struct move made = reader_move_at(reader_expect(number % 2 == 0 ? "ONE:" : "TWO:"));
    assert_true(made.row == game->moves[number].row && made.count == game->moves[number].count);
    if (!solver_wins(before)) {
        reader_expect("NO MOVE COULD WIN");
    } else if (solver_move_wins(before, made)) {
        reader_expect("A WINNING MOVE");
    } else {
        assert_true(solver_move_wins(before, reader_move_at(reader_expect("TO WIN: "))));
    }
}

/* Returns the move that it opened at, or the game's length if the loser never had a win. */
static unsigned expect_review_to_open_rightly(const struct record *game) {
    host_press("A");
    for (unsigned number = game->length; number-- > 0;) {
        if (number % 2 == game->loser && solver_wins(&game->before[number])) {
            expect_review_of(game, number);
            reader_expect("TO WIN");
            return number;
        }
    }
    reader_read();
    reader_expect(game->loser == 0 ? "ONE HAD NO WIN" : "TWO HAD NO WIN");
    reader_expect(game->loser == 0 ? "TWO WAS RIGHT TO GO SECOND" : "TWO SHOULD HAVE STARTED");
    host_press("6");
    return game->length;
}

static void step_through(const struct record *game, unsigned from) {
    for (unsigned number = from + 1; number <= game->length; number++) {
        host_press("6");
        expect_review_of(game, number < game->length ? number : number - 1);
    }
    for (unsigned number = game->length; number-- > 0;) {
        host_press("4");
        expect_review_of(game, number > 0 ? number - 1 : 0);
    }
}

TEST(the_review_opens_at_the_last_win_thrown_away_and_changes_nothing) {
    unsigned hopeless = 0;
    dice.state = testing_setting("SEED", 1);
    reader_start(1);
    for (unsigned n = 0; n < 400 * testing_setting("SOAK", 1); n++) {
        const struct record game = play_at_random(random_opening(n % 3 == 0 ? 3 : NO_LIMIT, n % 2));
        reader_read();
        reader_expect("A REVIEW");
        const struct saved ended = saved;
        const uint64_t writes = fake.eeprom_writes;
        const unsigned opened_at = expect_review_to_open_rightly(&game);
        hopeless += opened_at == game.length;
        step_through(&game, opened_at % game.length);
        host_press("*");
        reader_read();
        reader_expect("AGAIN?");
        assert_memory_equal(&saved, &ended, sizeof saved);
        assert_int_equal(fake.eeprom_writes, writes);

        const unsigned number = expect_review_to_open_rightly(&game) % game.length;
        host_press("#");
        expect_board(&game.before[number]);
        reader_read();
        reader_expect(number % 2 == 0 ? "ONE" : "TWO");
        assert_int_equal(match_score(&saved.match, OPPONENT_PERSON, game.loser == 0), 0);
    }
    assert_true(hopeless > 5);
}

TEST(zero_at_the_ending_lets_the_other_side_start) {
    reader_start(1);
    host_press("3113#3#13#");
    host_wait(2000);
    host_press("0");
    host_wait(2000);
    reader_read();
    reader_expect("MACHINE WINS");
    host_press("0");
    host_wait(2000);
    expect_board(&(struct position){{3}, 1, false, .limit = NO_LIMIT});
}

TEST(with_help_off_there_is_no_hint_or_undo_but_still_a_review) {
    const struct position after_a_move = {{2, 4, 5}, 3, false, .limit = NO_LIMIT};
    reader_start(1);
    host_press("56D620##11");
    host_wait(1000);
    host_power_on();
    for (const char *key = "AB"; *key != '\0'; key++) {
        host_press((char[]){*key, '\0'});
        assert_non_null(strstr(host_lcd(), "HELP IS OFF"));
        expect_board(&after_a_move);
    }
    host_press("122435");
    host_wait(1000);
    host_press("B");
    reader_read();
    reader_expect("AGAIN?");
    assert_false(reader_saw("UNDO"));
    host_press("A");
    reader_read();
    reader_expect("FROM ROW");
    host_press("D56D#BBB");
    expect_board(&after_a_move);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_ready_made_game_has_its_rows_and_rule),
        cmocka_unit_test(the_custom_game_never_has_a_limit),
        cmocka_unit_test(the_random_game_covers_its_range_and_is_new_each_time),
        cmocka_unit_test(the_hint_agrees_with_the_solver_and_its_keys_and_hash_both_play_it),
        cmocka_unit_test(a_long_hint_has_every_row_in_binary_on_one_of_its_pages),
        cmocka_unit_test(the_review_opens_at_the_last_win_thrown_away_and_changes_nothing),
        cmocka_unit_test(zero_at_the_ending_lets_the_other_side_start),
        cmocka_unit_test(with_help_off_there_is_no_hint_or_undo_but_still_a_review),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
