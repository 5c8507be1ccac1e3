#include "unit/classroom.h"

#include "screens/screen.h"
#include "support/testing.h"
#include "unit/host.h"
#include "unit/pupil.h"
#include "unit/solver.h"

struct dice classroom_dice;

static char lesson[4000];

const char *classroom_latest_lesson(void) {
    return lesson;
}

static bool on_a_page(void) {
    reader_read();
    return reader_saw("0 SKIP");
}

struct move classroom_read_lesson(unsigned stage) {
    lesson[0] = '\0';
    struct move mine = {0, 0};
    while (on_a_page()) {
        strncat(lesson, reader_expect(""), sizeof lesson - strlen(lesson) - 1);
        host_press("#");
        if (host_shows(" FROM ROW ") || host_shows(" TOOK ")) {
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

struct move classroom_open_stage(unsigned stage) {
    host_press((char[]){'D', '4', (char)('0' + stage), '\0'});
    return classroom_read_lesson(stage);
}

bool classroom_asked_who_is_first(void) {
    return host_shows("MOVE FIRST?");
}

bool classroom_asked_for_a_move(void) {
    return host_shows(" ROW?") || host_shows("HOW MANY?");
}

struct position classroom_read_board(void) {
    struct position board = {.limit = NO_LIMIT};
    const bool question = classroom_asked_who_is_first();
    const bool in_numbers = question && screen_current() == SCREEN_SETUP;
    if (!in_numbers) {
        reader_count_objects(&board);
    }
    const char *text = reader_read();
    if (in_numbers) {
        reader_rows_at(strpbrk(text, "1234567"), &board);
    }
    board.avoid_last = reader_saw("LOSE") || reader_saw(":(");
    board.limit = reader_saw("TAKE 1-3") || reader_saw("MAX3") ? 3 : NO_LIMIT;
    if (HOST_IS_16X2 && reader_saw("YOU, HOW MANY?")) {
        board.limit = 3; /* as the lesson on 21 said: only an opening board has room to repeat it */
    }
    while (!question && !classroom_asked_for_a_move()) {
        host_wait(500);
    }
    return board;
}

struct attempt classroom_play_board(unsigned knows, struct move mine) {
    struct attempt attempt = {.opening = classroom_read_board(), .right = true};
    attempt.before = attempt.opening;
    if (classroom_asked_who_is_first()) {
        const bool first = knows == RANDOM_PLAYER ? dice_below(&classroom_dice, 2) == 0
                                                  : pupil_goes_first(&attempt.before);
        attempt.right = first == solver_wins(&attempt.before);
        host_press(first ? "#" : "*");
        mine = reader_watch_moves();
    }
    while (attempt.right && classroom_asked_for_a_move()) {
        reader_count_objects(&attempt.before);
        attempt.move = knows == RANDOM_PLAYER ? reader_random_move(&classroom_dice, &attempt.before)
                                              : pupil_move(knows, &attempt.before, mine);
        attempt.right = solver_move_wins(&attempt.before, attempt.move);
        reader_key_move(attempt.move);
        mine = reader_watch_moves();
    }
    reader_read();
    assert_int_equal(reader_saw("YOU WIN") || reader_saw("RIGHT"), attempt.right);
    return attempt;
}

struct move classroom_next_board(void) {
    host_press("#");
    return reader_watch_moves();
}

void classroom_pass_stage(unsigned stage, struct move mine, bool *dealt) {
    for (unsigned boards = 1; boards <= BOARDS_TO_PASS; boards++) {
        const struct attempt attempt = classroom_play_board(stage, mine);
        const uint16_t *rows = attempt.opening.rows;
        if (!attempt.right) {
            fail_msg("stage %u's pupil slips: %s", stage, reader_expect(""));
        }
        assert_int_equal(reader_saw("PASSED"), boards == BOARDS_TO_PASS);
        if (dealt != NULL) {
            dealt[rows[0] + 8 * (rows[1] + 8 * (rows[2] + 8 * rows[3]))] = true;
        }
        mine = boards < BOARDS_TO_PASS ? classroom_next_board() : mine;
    }
}
