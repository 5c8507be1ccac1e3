/* The tutor teaches in order: its hints, slips and puzzles use no word or picture before a page
 * has.
 */
#include <ctype.h>

#include "support/testing.h"
#include "unit/classroom.h"
#include "unit/host.h"
#include "unit/pupil.h"

/* What a child knows without being taught. Any other word must have been on a page. */
static const char everyday[] =
    " A AGAIN ALL AN AND ARE BEST BUT BY CAN DO FIND FIRST FOR FROM GET GO HAS HERE HINT HOW I IN IS"
    " IT KEY KEYS LATER LEFT LOOK AT LOSES ME MENU MORE MOVE ND NO NOR NOT POINT READ RIGHT SO"
    " STAGES STREAK TAKING TEACH THAT THEY THIS TRY WHY WINS WITH WON WORTH YOU"
    " BACK NEXT NOW OR PASS PLAY ROW SLIP TAKE THE THEN TIMES NONE TO TOOK UP WIN ";

static char taught[16000];

static void learn(const char *words) {
    const size_t used = strlen(taught);
    assert_true(used + strlen(words) < sizeof taught);
    memcpy(taught + used, words, strlen(words) + 1);
}

/* A word counts as its plural, and the other way about, and PAIRED counts as PAIR. */
static bool is_in(const char *text, const char *word, size_t length) {
    length -= length > 4 && strncmp(word + length - 2, "ED", 2) == 0 ? 2 : 0;
    length -= length > 3 && word[length - 1] == 'S';
    for (const char *at = text; *at != '\0'; at++) {
        if (!isupper(at[0]) && strncmp(at + 1, word, length) == 0 &&
            !isupper(at[1 + length + (at[1 + length] == 'S')])) {
            return true;
        }
    }
    return false;
}

static bool shows_binary(const char *text) {
    for (; *text != '\0'; text++) {
        if (text[0] == '0' && strspn(text, "01") >= 3) {
            return true;
        }
    }
    return false;
}

static void expect_nothing_new(void) {
    const char *text = reader_read();
    if (shows_binary(text) && strstr(taught, "BINARY") == NULL) {
        fail_msg("binary comes too soon in: %s", text);
    }
    if (strstr(text, "^") != NULL && strstr(taught, "GROUP") == NULL) {
        fail_msg("the marks come too soon in: %s", text);
    }
    for (const char *word = text; *word != '\0';) {
        const size_t length = strspn(word, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
        if (length != 0 && !is_in(everyday, word, length) && !is_in(taught, word, length)) {
            fail_msg("no page so far has %.*s, in: %s", (int)length, word, text);
        }
        word += length != 0 ? length : 1;
    }
}

/* Tries each key that could lead to another page of the hint, but not the one that plays its move.
 */
static void read_whole_hint(void) {
    host_press("A");
    for (const char *key = "0#A0#A"; *key != '\0'; key++) {
        expect_nothing_new();
        if (*key != '#' || !reader_saw("# PLAY")) {
            host_press((char[]){*key, '\0'});
        }
    }
    host_press("*");
}

/* Plays at random, with every hint on the way. */
static void try_boards(unsigned count) {
    for (; count != 0; count--) {
        read_whole_hint();
        classroom_play_board(RANDOM_PLAYER, NO_MOVE);
        expect_nothing_new();
        if (reader_saw("A WHY")) {
            read_whole_hint();
        }
        classroom_next_board();
    }
}

TEST(each_stage_and_the_puzzles_after_it_use_only_what_has_been_taught) {
    for (unsigned seed = 0; seed < 3 * testing_setting("SOAK", 1); seed++) {
        reader_start(seed);
        classroom_dice.state = seed + 1;
        taught[0] = '\0';
        host_press("4");
        learn(reader_read());
        host_press("0");
        try_boards(4);
        for (unsigned stage = 1; stage <= STAGES; stage++) {
            host_press("D4");
            classroom_read_lesson(stage);
            learn(classroom_latest_lesson());
            try_boards(6);
            host_press("D40");
            try_boards(6);
            classroom_pass_stage(stage, classroom_open_stage(stage), NULL);
        }
    }
}

/* On either LCD the list ends the second line, or the > follows it there. */
static void expect_unpaired_sizes(const struct position *board) {
    static const char *const lists[] = {"PAIR UP", "1", "2", "2 1", "4", "4 1", "4 2", "4 2 1"};
    struct host_look look;
    host_press("*A");
    host_look(&look);
    char *start = look.rows[1] + strcspn(look.rows[1], ">");
    while (start[-1] == ' ') {
        start--;
    }
    *start = '\0';
    const char *list = lists[board->rows[0] ^ board->rows[1] ^ board->rows[2]];
    start -= strlen(list);
    assert_string_equal(start, list);
    assert_false(isdigit((unsigned char)start[-2]));
}

TEST(after_a_jump_past_binary_the_hint_is_in_groups_and_says_who_should_start) {
    for (unsigned seed = 0; seed < 8; seed++) {
        reader_start(seed);
        classroom_open_stage(7);
        const struct position board = classroom_read_board();
        host_press("A");
        assert_false(shows_binary(reader_read()));
        reader_expect(pupil_goes_first(&board) ? "NO PAIR" : "PAIR UP");
        reader_expect(pupil_goes_first(&board) ? "GO FIRST"
                      : HOST_IS_16X2           ? "GO SECOND"
                                               : "GO 2ND");
        assert_false(reader_saw("TRY"));
        expect_unpaired_sizes(&board);
    }
}

TEST(once_binary_is_taught_the_hints_use_it) {
    reader_start(1);
    classroom_pass_stage(5, classroom_open_stage(5), NULL);
    host_press("#");
    classroom_read_lesson(6);
    host_press("A");
    reader_read();
    reader_expect("ODD");
    reader_expect("0 GROUPS");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_stage_and_the_puzzles_after_it_use_only_what_has_been_taught),
        cmocka_unit_test(after_a_jump_past_binary_the_hint_is_in_groups_and_says_who_should_start),
        cmocka_unit_test(once_binary_is_taught_the_hints_use_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
