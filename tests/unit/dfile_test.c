#include "inspect/zx_screen.h"
#include "support/recordings.h"
#include "support/testing.h"
#include "unit/fake_board.h"
#include "zx81/charset.h"
#include "zx81/dfile.h"

static const uint8_t *whole_file(void) {
    return dfile_line(0) - 1;
}

/* PRINT's position. After a comma its column can be 32 while the line is shorter. */
static uint8_t line, column;

static void cls(void) {
    dfile_cls(0);
    line = column = 0;
}

static void newline(void) {
    line++;
    column = 0;
}

static void put_code(uint8_t code) {
    if (column == DFILE_COLUMNS) {
        newline();
    }
    uint8_t *cell = dfile_claim(line, column++, 1);
    if (cell != NULL) {
        *cell = code;
    }
}

static void at(uint8_t to_line, uint8_t to_column) {
    line = to_line;
    column = to_column;
    dfile_claim(line, column, 0);
}

/* A space, and then on to the middle of the line or its end. */
static void comma(void) {
    put_code(ZX_SPACE);
    if (column <= DFILE_COLUMNS / 2) {
        at(line, DFILE_COLUMNS / 2);
    } else {
        column = DFILE_COLUMNS;
    }
}

static void put(const char *text) {
    for (; *text != '\0'; text++) {
        put_code(charset_from_ascii(*text));
    }
}

static void perform(char *operation) {
    if (strncmp(operation, "text ", 5) == 0) {
        put(operation + 5);
    } else if (strncmp(operation, "at ", 3) == 0) {
        const uint8_t to_line = (uint8_t)strtoul(operation + 3, &operation, 10);
        at(to_line, (uint8_t)strtoul(operation, NULL, 10));
    } else if (strcmp(operation, "comma") == 0) {
        comma();
    } else if (strcmp(operation, "newline") == 0) {
        newline();
    } else {
        assert_string_equal(operation, "cls");
        cls();
    }
}

TEST(prints_as_the_zx81_rom_does) {
    struct tsv tsv;
    for (tsv_open(&tsv, "print.tsv"); tsv_next(&tsv);) {
        cls();
        for (char *rest = tsv.fields[0]; rest != NULL;) {
            perform(strsep(&rest, ";"));
        }
        recordings_expect_hex(&tsv, tsv.fields[1], whole_file());
        assert_false(dfile_refused());
    }
    assert_int_equal(tsv.line_number, 240);
}

/* As NIM 2K prints its board: two commas after the heading, and three between rows. */
TEST(a_blank_board_is_what_the_listings_commas_leave) {
    for (uint8_t rows = 1; rows <= 7; rows++) {
        uint8_t printed[DFILE_CAPACITY];
        cls();
        comma();
        comma();
        for (uint8_t row = 0; row < rows; row++) {
            comma();
            comma();
            put("                  ");
            if (row + 1 < rows) {
                comma();
            }
        }
        const size_t length = (size_t)(dfile_line(23) + 1 - whole_file());
        memcpy(printed, whole_file(), length);
        dfile_cls(rows);
        assert_memory_equal(whole_file(), printed, length);
        assert_ptr_equal(dfile_row((uint8_t)(rows - 1)), dfile_line((uint8_t)(2 * rows)) + 1);
    }
}

TEST(refuses_to_outgrow_its_space) {
    cls();
    for (unsigned i = 0; i < DFILE_CAPACITY - 25; i++) {
        put_code(ZX_A);
    }
    assert_false(dfile_refused());
    uint8_t before[DFILE_CAPACITY];
    memcpy(before, whole_file(), sizeof before);
    put_code(ZX_0);
    at(20, 9);
    comma();
    assert_true(dfile_refused());
    assert_memory_equal(whole_file(), before, sizeof before);
}

TEST(refuses_to_leave_the_screen) {
    static const uint8_t places[][2] = {{24, 0}, {0, 33}, {255, 255}};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        cls();
        at(places[i][0], places[i][1]);
        assert_true(dfile_refused());
    }
    cls();
    at(23, 31);
    put("A");
    assert_false(dfile_refused());
    put("B");
    assert_true(dfile_refused());
}

TEST(stays_well_formed_whatever_is_printed) {
    struct dice dice = {1};
    struct zx_screen screen;
    for (unsigned i = 0; i < 200000; i++) {
        const uint32_t luck = dice_below(&dice, 20);
        if (i % 400 == 0) {
            cls();
        } else if (luck == 0) {
            at((uint8_t)dice_below(&dice, 26), (uint8_t)dice_below(&dice, 34));
        } else if (luck == 1) {
            comma();
        } else if (luck == 2) {
            newline();
        } else {
            put_code(ZX_A);
        }
        assert_true(zx_screen_read(&screen, whole_file(), DFILE_CAPACITY));
    }
}

TEST(has_the_zx81s_character_codes) {
    cls();
    put(" #\"$:?()><=+-*/;,.09AZ@");
    assert_false(dfile_refused());
    assert_memory_equal(dfile_line(0),
                        "\x00\x08\x0B\x0D\x0E\x0F\x10\x11\x12\x13\x14\x15\x16\x17\x18\x19\x1A\x1B"
                        "\x1C\x25\x26\x3F\xB4\x76",
                        24);
}

TEST(has_no_code_for_what_the_zx81_lacks) {
    for (const char *lacking = "az!'&_\t\x05\x97"; *lacking != '\0'; lacking++) {
        assert_int_equal(charset_from_ascii(*lacking), ZX_NEWLINE);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(prints_as_the_zx81_rom_does),
        cmocka_unit_test(a_blank_board_is_what_the_listings_commas_leave),
        cmocka_unit_test(refuses_to_outgrow_its_space),
        cmocka_unit_test(refuses_to_leave_the_screen),
        cmocka_unit_test(stays_well_formed_whatever_is_printed),
        cmocka_unit_test(has_the_zx81s_character_codes),
        cmocka_unit_test(has_no_code_for_what_the_zx81_lacks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
