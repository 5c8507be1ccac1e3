#include "inspect/zx_screen.h"
#include "support/recordings.h"
#include "support/testing.h"
#include "unit/fake_board.h"
#include "zx81/charset.h"
#include "zx81/dfile.h"

static const uint8_t *whole_file(void) {
    static const uint8_t *file; /* asking for it again would move the print position */
    return file = file != NULL ? file : dfile_line(0) - 1;
}

static void put_code(uint8_t code) {
    uint8_t *cell = dfile_claim(1);
    if (cell != NULL) {
        *cell = code;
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
        const uint8_t line = (uint8_t)strtoul(operation + 3, &operation, 10);
        dfile_at(line, (uint8_t)strtoul(operation, NULL, 10));
    } else if (strcmp(operation, "comma") == 0) {
        dfile_commas(1);
    } else if (strcmp(operation, "newline") == 0) {
        dfile_newline();
    } else {
        assert_string_equal(operation, "cls");
        dfile_cls();
    }
}

TEST(prints_as_the_zx81_rom_does) {
    struct tsv tsv;
    for (tsv_open(&tsv, "print.tsv"); tsv_next(&tsv);) {
        dfile_cls();
        for (char *rest = tsv.fields[0]; rest != NULL;) {
            perform(strsep(&rest, ";"));
        }
        recordings_expect_hex(&tsv, tsv.fields[1], whole_file());
        assert_false(dfile_refused());
    }
    assert_int_equal(tsv.line_number, 240);
}

TEST(refuses_to_outgrow_its_space) {
    dfile_cls();
    for (unsigned i = 0; i < DFILE_CAPACITY - 25; i++) {
        put_code(ZX_A);
    }
    assert_false(dfile_refused());
    uint8_t before[DFILE_CAPACITY];
    memcpy(before, whole_file(), sizeof before);
    put_code(ZX_0);
    dfile_at(20, 9);
    dfile_commas(1);
    assert_true(dfile_refused());
    assert_memory_equal(whole_file(), before, sizeof before);
}

TEST(refuses_to_leave_the_screen) {
    static const uint8_t places[][2] = {{24, 0}, {0, 32}, {255, 255}};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        dfile_cls();
        dfile_at(places[i][0], places[i][1]);
        assert_true(dfile_refused());
    }
    dfile_cls();
    dfile_at(23, 31);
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
            dfile_cls();
        } else if (luck == 0) {
            dfile_at((uint8_t)dice_below(&dice, 26), (uint8_t)dice_below(&dice, 34));
        } else if (luck == 1) {
            dfile_commas(1);
        } else if (luck == 2) {
            dfile_newline();
        } else {
            put_code(ZX_A);
        }
        assert_true(zx_screen_read(&screen, whole_file(), DFILE_CAPACITY));
    }
}

TEST(has_the_zx81s_character_codes) {
    dfile_cls();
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
        cmocka_unit_test(refuses_to_outgrow_its_space),
        cmocka_unit_test(refuses_to_leave_the_screen),
        cmocka_unit_test(stays_well_formed_whatever_is_printed),
        cmocka_unit_test(has_the_zx81s_character_codes),
        cmocka_unit_test(has_no_code_for_what_the_zx81_lacks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
