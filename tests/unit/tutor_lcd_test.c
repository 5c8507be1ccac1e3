/* The teaching: pupils who read the LCD, and know only what its pages have said so far. */
#include "store/store.h"
#include "support/testing.h"
#include "unit/host.h"
#include "unit/pupil.h"
#include "unit/reader.h"
#include "unit/solver.h"

enum { STAGES = 9, BOARDS_TO_PASS = 3, RANDOM_PLAYER = 0 };

static struct dice dice;

static unsigned seeds(unsigned usual) {
    return usual * (unsigned)testing_setting("SOAK", 1);
}

static bool on_a_page(void) {
    reader_read();
    return reader_saw("0 SKIP");
}

/* Reads a stage's pages as far as its boards, and returns the machine's opening move if any. */
static struct move read_lesson(unsigned stage) {
    char lesson[4000] = "";
    struct move mine = {0, 0};
    while (on_a_page()) {
        strncat(lesson, reader_expect(""), sizeof lesson - strlen(lesson) - 1);
        host_press("#");
        if (strstr(host_lcd(), " FROM ROW ") != NULL || strstr(host_lcd(), " TOOK ") != NULL) {
            mine = reader_watch_moves();
        }
    }
    for (const char *const *words = pupil_words(stage); *words != NULL; words++) {
        if (strstr(lesson, *words) == NULL) {
            fail_msg("stage %u does not say \"%s\" in: %s", stage, *words, lesson);
        }
    }
    return mine;
}

static struct move open_stage(unsigned stage) {
    host_press((char[]){'D', '4', (char)('0' + stage), '\0'});
    return read_lesson(stage);
}

static bool asked_who_is_first(void) {
    return strstr(host_lcd(), "MOVE FIRST?") != NULL;
}

static bool asked_for_a_move(void) {
    return strstr(host_lcd(), " ROW?") != NULL || strstr(host_lcd(), "HOW MANY?") != NULL;
}

/* The rule, the limit and the rows, from a board or from the question before one. */
static struct position read_board(void) {
    struct position board = {.limit = NO_LIMIT};
    const bool question = asked_who_is_first();
    if (!question) {
        reader_count_objects(&board);
    }
    const char *text = reader_read();
    if (question) {
        reader_rows_at(strpbrk(text, "1234567"), &board);
    }
    board.avoid_last = reader_saw("LOSE") || reader_saw(":(");
    board.limit = reader_saw("TAKE 1-3") || reader_saw("MAX3") ? 3 : NO_LIMIT;
    if (HOST_IS_16X2 && reader_saw("YOU, HOW MANY?")) {
        board.limit = 3; /* as the lesson on 21 said: only an opening board has room to repeat it */
    }
    while (!question && !asked_for_a_move()) {
        host_wait(500);
    }
    return board;
}

/* One board, as far as it went. */
struct attempt {
    struct position opening;
    struct position before; /* the latest answer */
    struct move move;       /* its count is 0 if the answer was who should start */
    bool right;
};

/* Every answer that the solver likes must be let stand, and no other. */
static struct attempt play_board(unsigned knows, struct move mine) {
    struct attempt attempt = {.opening = read_board(), .right = true};
    attempt.before = attempt.opening;
    if (asked_who_is_first()) {
        const bool first =
            knows == RANDOM_PLAYER ? dice_below(&dice, 2) == 0 : pupil_goes_first(&attempt.before);
        attempt.right = first == solver_wins(&attempt.before);
        host_press(first ? "#" : "*");
        mine = reader_watch_moves();
    }
    while (attempt.right && asked_for_a_move()) {
        reader_count_objects(&attempt.before);
        attempt.move = knows == RANDOM_PLAYER ? reader_random_move(&dice, &attempt.before)
                                              : pupil_move(knows, &attempt.before, mine);
        attempt.right = solver_move_wins(&attempt.before, attempt.move);
        reader_key_move(attempt.move);
        mine = reader_watch_moves();
    }
    reader_read();
    assert_int_equal(reader_saw("YOU WIN") || reader_saw("RIGHT"), attempt.right);
    return attempt;
}

static struct move next_board(void) {
    host_press("#");
    return reader_watch_moves();
}

/* Marks each board's opening, as a number. */
static void pass_stage(unsigned stage, struct move mine, bool *dealt) {
    for (unsigned boards = 1; boards <= BOARDS_TO_PASS; boards++) {
        const struct attempt attempt = play_board(stage, mine);
        const uint16_t *rows = attempt.opening.rows;
        if (!attempt.right) {
            fail_msg("stage %u's pupil slips: %s", stage, reader_expect(""));
        }
        assert_int_equal(reader_saw("PASSED"), boards == BOARDS_TO_PASS);
        if (dealt != NULL) {
            dealt[rows[0] + 8 * (rows[1] + 8 * (rows[2] + 8 * rows[3]))] = true;
        }
        mine = boards < BOARDS_TO_PASS ? next_board() : mine;
    }
}

TEST(each_stages_pupil_passes_at_once_on_boards_that_vary) {
    static bool dealt[STAGES + 1][4096];
    for (unsigned seed = 0; seed < seeds(200); seed++) {
        reader_start(seed);
        host_press("4");
        for (unsigned stage = 1; stage <= STAGES; stage++) {
            pass_stage(stage, read_lesson(stage), dealt[stage]);
            host_press("#");
        }
        assert_int_equal(saved.stages_passed, (1U << STAGES) - 1);
    }
    for (unsigned stage = 1; stage <= STAGES; stage++) {
        unsigned kinds = 0;
        for (size_t i = 0; i < sizeof dealt[0]; i++) {
            kinds += dealt[stage][i];
        }
        assert_in_range(kinds, stage == 9 ? 8 : 15, 4096);
    }
}

TEST(the_first_board_comes_within_three_keys) {
    reader_start(1);
    host_press("4##");
    assert_true(asked_for_a_move());
}

static void expect_true_reason(const struct position *left) {
    const int reasons = (reader_saw("YOU TOOK THE LAST") && position_total(left) == 0) +
                        (reader_saw("I GET THE LAST") && position_rows_above(left, 0) == 1) +
                        (reader_saw("NOT EQUAL") && left->rows[0] != left->rows[1]) +
                        (reader_saw("NOT PAIRS") && !pupil_sees_pairs_or_1_2_3(left)) +
                        (reader_saw("HAS NO PAIR") && !pupil_sees_all_groups_paired(left)) +
                        (reader_saw("NOT ODD SINGLES") && !pupil_sees_odd_singles(left)) +
                        (reader_saw("NOT 17, 13") && !pupil_sees_a_number_of_21(left));
    if (reasons != 1) {
        fail_msg("no true reason in: %s", reader_expect(""));
    }
}

static void expect_same_rows(const struct position *one, const struct position *other) {
    for (unsigned row = 0; row < MAX_ROWS; row++) {
        assert_int_equal(row < one->row_count ? one->rows[row] : 0,
                         row < other->row_count ? other->rows[row] : 0);
    }
}

static void expect_true_explanation(const struct attempt *slip) {
    if (slip->move.count == 0) {
        const bool first = solver_wins(&slip->before);
        const char *then = reader_expect(first ? "HAS NO PAIR" : "PAIR UP");
        const char *advice = first ? " SO GO FIRST" : " SO GO SECOND";
        assert_memory_equal(then + 1, advice, strlen(advice)); /* after a comma or a full stop */
        return;
    }
    const struct position left = solver_after(&slip->before, slip->move);
    struct position said = left;
    reader_rows_at(reader_expect("YOU LEFT"), &said);
    expect_same_rows(&said, &left);
    expect_true_reason(&left);
    if (position_total(&left) != 0) {
        assert_true(solver_move_wins(&left, reader_move_at(reader_expect("I TAKE "))));
    }
}

/* A slip gives another go at the same position. */
static bool random_player_passes(unsigned stage, unsigned goes) {
    open_stage(stage);
    for (; goes != 0; goes--) {
        const struct attempt attempt = play_board(RANDOM_PLAYER, (struct move){0, 0});
        if (reader_saw("PASSED")) {
            return true;
        }
        if (!attempt.right) {
            expect_true_explanation(&attempt);
            reader_expect("# AGAIN");
        }
        next_board();
        if (!attempt.right) {
            const struct position again = read_board();
            expect_same_rows(&again, &attempt.before);
        }
    }
    return false;
}

TEST(a_random_player_mostly_fails_and_each_slip_is_truly_explained) {
    dice.state = testing_setting("SEED", 1);
    for (unsigned stage = 1; stage <= STAGES; stage++) {
        unsigned passes = 0;
        for (unsigned seed = 0; seed < seeds(50); seed++) {
            reader_start(seed);
            passes += random_player_passes(stage, 15);
            assert_true(passes != 0 || saved.stages_passed == 0);
        }
        assert_true(stage < 3 || passes <= seeds(50) / 10);
    }
}

TEST(a_win_after_a_hint_or_a_slip_does_not_count) {
    reader_start(1);
    open_stage(3);
    play_board(3, (struct move){0, 0});
    reader_expect("WON 1/3");
    host_press("#A*");
    play_board(3, (struct move){0, 0});
    assert_false(reader_saw("WON 2/3"));
    host_press("#");
    play_board(3, (struct move){0, 0});
    reader_expect("WON 2/3");
    host_press("#");
    const struct position board = read_board();
    reader_key_move((struct move){1, board.rows[0] > board.rows[1]}); /* from the shorter */
    host_press("#");
    play_board(3, (struct move){0, 0});
    host_press("#");
    play_board(3, (struct move){0, 0});
    reader_expect("WON 1/3");
}

TEST(a_graduate_beats_perfect_in_every_ready_made_game) {
    static const char *const games[] = {"D23", "D613", "D623", "D633", "D643", "D653", "D653"};
    for (unsigned seed = 0; seed < seeds(350); seed++) {
        reader_start(seed);
        host_press(games[seed % COUNT_OF(games)]);
        struct position board = read_board();
        host_press(pupil_goes_first(&board) ? "#" : "*");
        struct move mine = reader_watch_moves();
        while (strstr(host_lcd(), "MACHINE") == NULL) {
            if (asked_for_a_move()) {
                reader_count_objects(&board);
                reader_key_move(pupil_move(STAGES, &board, mine));
                mine = reader_watch_moves();
            } else {
                host_wait(500);
            }
        }
        reader_read();
        reader_expect("MACHINE LOSES");
    }
}

TEST(a_graduate_finds_a_win_wherever_there_is_one) {
    for (unsigned n = 2; n < 2 * 4096; n++) {
        const struct position board = {{n / 2 % 8, n / 16 % 8, n / 128 % 8, (uint16_t)(n / 1024)},
                                       4,
                                       n % 2,
                                       .limit = NO_LIMIT};
        if (solver_wins(&board)) {
            assert_true(solver_move_wins(&board, pupil_move(STAGES, &board, (struct move){0, 0})));
        }
    }
}

TEST(progress_outlives_the_power_and_the_game_is_untouched) {
    reader_start(1);
    host_press("1###2345");
    host_wait(2000);
    char board[HOST_LCD_TEXT];
    host_press("D#");
    memcpy(board, host_lcd(), sizeof board);
    const struct match game = saved.match;
    for (unsigned stage = 1; stage < STAGES; stage++) {
        char next[16];
        host_press("D4");
        pass_stage(stage, read_lesson(stage), NULL);
        host_power_on();
        assert_string_equal(host_lcd(), board);
        assert_memory_equal(&saved.match, &game, sizeof game);
        host_press("D4");
        reader_read();
        snprintf(next, sizeof next, "STAGE %u", stage + 1);
        reader_expect(next);
    }
}

/* Returns a bit for each of stages 7 to 9 whose question came up. A graduate answers them all. */
static unsigned late_puzzles(void) {
    unsigned stages = 0;
    for (unsigned i = 0; i < 60; i++) {
        host_press(i % 6 == 0 ? "D40" : "#");
        const bool question = asked_who_is_first();
        const struct attempt attempt = play_board(STAGES, (struct move){0, 0});
        assert_true(attempt.right);
        if (question || attempt.opening.avoid_last) {
            stages |= 1U << (question ? 7 : 8 + (attempt.opening.limit != NO_LIMIT));
        }
    }
    return stages;
}

TEST(puzzles_gain_a_late_stages_question_only_once_it_is_passed) {
    for (unsigned stage = 6; stage <= STAGES; stage++) {
        reader_start(stage);
        const struct move mine = open_stage(stage);
        play_board(stage, mine);
        assert_int_equal(late_puzzles(), 0);
        pass_stage(stage, open_stage(stage), NULL);
        host_power_on();
        assert_int_equal(late_puzzles(), stage == 6 ? 0 : 1U << stage);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_board_comes_within_three_keys),
        cmocka_unit_test(each_stages_pupil_passes_at_once_on_boards_that_vary),
        cmocka_unit_test(a_random_player_mostly_fails_and_each_slip_is_truly_explained),
        cmocka_unit_test(a_win_after_a_hint_or_a_slip_does_not_count),
        cmocka_unit_test(a_graduate_beats_perfect_in_every_ready_made_game),
        cmocka_unit_test(a_graduate_finds_a_win_wherever_there_is_one),
        cmocka_unit_test(progress_outlives_the_power_and_the_game_is_untouched),
        cmocka_unit_test(puzzles_gain_a_late_stages_question_only_once_it_is_passed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
