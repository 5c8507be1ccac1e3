/* NIM 2K on the real image, against recordings of the listing on the ZX81's ROM. */
#include "image/expect.h"
#include "image/small_lcd.h"
#include "inspect/zx_screen.h"
#include "support/recordings.h"

enum { RECORDED_GAMES = 4, RECORDED_STEPS = 597 };

static void type_name(struct unit *unit, const char *name) {
    static const char *const letters[] = {"ABC", "DEF", "GHI", "JKL", "MNO", "PQRS", "TUV", "WXYZ"};
    for (; *name != '\0'; name++) {
        for (size_t i = 0; i < COUNT_OF(letters); i++) {
            const char *found = strchr(letters[i], *name);
            for (const char *tap = letters[i]; found != NULL && tap <= found; tap++) {
                handle_press(unit, (char[]){(char)('2' + i), '\0'});
            }
        }
        unit_run(unit, 1100 * MS);
    }
    handle_press(unit, "#");
}

static void give(struct unit *unit, const char *input) {
    if (strcmp(input, "run") == 0) {
        handle_press(unit, "1");
    } else if (strcmp(input, "wait") == 0) {
        unit_run(unit, 2000 * MS);
    } else if (strncmp(input, "name ", 5) == 0) {
        type_name(unit, input + 5);
    } else if (strncmp(input, "key ", 4) == 0) {
        handle_press(unit, input[4] == 'Y' ? "#" : "*");
    } else {
        assert_memory_equal(input, "number ", 7);
        handle_press(unit, input + 7);
        unit_run(unit, 1100 * MS); /* with the press, the 1.2 s that a move may take */
    }
}

static bool has_object(const struct zx_screen *screen, unsigned row, unsigned object) {
    return screen->codes[2 * row + 2][4 + 2 * object] != 0;
}

/* Each row is its digit and one cell of dots. */
static void expect_same_dots(struct unit *unit, const struct zx_screen *screen) {
    for (unsigned row = 0; row < 7; row++) {
        unsigned objects = 0;
        for (unsigned object = 0; object < 7; object++) {
            objects += has_object(screen, row, object);
        }
        assert_int_equal(unit->lcd.cells[(size_t)2 * row], '1' + row);
        assert_int_equal(small_lcd_dots(unit, 2 * row + 1), objects);
    }
}

static void expect_same_rows(struct unit *unit, const struct zx_screen *screen) {
    struct glass glass;
    glass_read(&unit->lcd, &glass);
    for (unsigned row = 0; row < 7; row++) {
        char text[32] = {(char)('1' + row)};
        char *end = text + 1;
        for (unsigned object = 0; object < 7; object++) {
            end = stpcpy(end, has_object(screen, row, object) ? "●" : " ");
        }
        const char *line = glass.text[row % 4];
        const char *found = row < 4 ? line : line + strlen(line) - strlen(text);
        assert_memory_equal(found, text, strlen(text));
    }
}

static void expect_same_words(struct unit *unit, const char *stage,
                              const struct zx_screen *screen) {
    static const struct {
        const char *stage, *words;
        bool has_board;
    } stages[] = {{"title", "BY F.NACHBAUR", false},
                  {"name", "NAME-PLAYER", false},
                  {"row", " ROW?", true},
                  {"count", "HOW MANY?", true},
                  {"row-empty", "ROW EMPTY", true},
                  {"too-many", "TOO MANY", true},
                  {"again", "AGAIN?", false},
                  {"starts", "STARTS?", false}};
    for (size_t i = 0; i < COUNT_OF(stages); i++) {
        if (strcmp(stages[i].stage, stage) == 0) {
            expect_within(unit, stages[i].words, 0);
            if (stages[i].has_board && unit->kind.size == GLASS_16X2) {
                expect_same_dots(unit, screen);
            } else if (stages[i].has_board) {
                expect_same_rows(unit, screen);
            }
            return;
        }
    }
    fail_msg("unknown stage %s", stage);
}

/* Returns the number of steps in it. */
static unsigned replay(struct unit *unit, unsigned game) {
    size_t capacity = 0;
    const uint8_t *file = unit_display_file(unit, &capacity);
    char name[16];
    snprintf(name, sizeof name, "game-%u.tsv", game);
    struct tsv tsv;
    unsigned steps = 0;
    for (tsv_open(&tsv, name); tsv_next(&tsv); steps++) {
        struct zx_screen screen;
        give(unit, tsv.fields[0]);
        recordings_expect_hex(&tsv, tsv.fields[2], file);
        assert_true(zx_screen_read(&screen, file, capacity));
        expect_same_words(unit, tsv.fields[1], &screen);
    }
    return steps;
}

TEST_ON_EACH_RIG(recorded_games_match_byte_for_byte) {
    unsigned steps = 0;
    for (unsigned game = 1; game <= RECORDED_GAMES; game++) {
        struct unit *unit = rig_start(rig, game);
        steps += replay(unit, game);
        expect_clean_finish(unit);
    }
    assert_int_equal(steps, RECORDED_STEPS);
}

TEST(recorded_games_match_byte_for_byte_on_the_16x2) {
    unsigned steps = 0;
    for (unsigned game = 1; game <= RECORDED_GAMES; game++) {
        struct unit *unit = small_lcd_start(game % 2 == 0 ? RIG_I2C : RIG_PARALLEL, game);
        steps += replay(unit, game);
        small_lcd_finish(unit);
    }
    assert_int_equal(steps, RECORDED_STEPS);
}

TEST(a_seven_letter_winner_has_no_leftover_letter) {
    struct unit *unit = rig_start(RIG_PARALLEL, 1);
    handle_press(unit, "1#2345678##17273747576776");
    expect_within(unit, "YOU WIN, ADGJMPT    ", 1200 * MS);
    size_t capacity = 0;
    const uint8_t *file = unit_display_file(unit, &capacity);
    struct zx_screen screen;
    assert_true(zx_screen_read(&screen, file, capacity));
    assert_memory_equal(&screen.codes[17][14], "\x35\x39\x00", 3);
    expect_clean_finish(unit);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_EACH_RIG(recorded_games_match_byte_for_byte),
        cmocka_unit_test(recorded_games_match_byte_for_byte_on_the_16x2),
        cmocka_unit_test(a_seven_letter_winner_has_no_leftover_letter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
