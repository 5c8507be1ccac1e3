/* The LCD and keypad models, driven by hand. */
#include "image/expect.h"
#include "inspect/tracing.h"

static struct problem problem;
static struct dice dice;
static struct lcd lcd;
static nanoseconds now;

enum {
    POWER_ON,
    FIRST_WAKE,
    SECOND_WAKE,
    E_HIGH,
    E_CYCLE,
    RS_SET_UP,
    DATA_SET_UP,
    BYTE,
    CLEAR,
    TIMES
};
static const nanoseconds least[TIMES] = {40 * MS, 4100 * US, 100 * US, 500,      1200,
                                         60,      195,       70 * US,  2400 * US};
static nanoseconds times[TIMES];

/* E rises `gap` after it last fell. */
static void nibble(nanoseconds gap, bool rs, uint8_t data) {
    const uint8_t old = lcd.lines.data;
    now += gap;
    lcd_set_lines(&lcd, now - times[RS_SET_UP], (struct lcd_lines){.rs = rs, .data = old});
    lcd_set_lines(&lcd, now, (struct lcd_lines){.e = true, .rs = rs, .data = old});
    now += times[E_HIGH];
    lcd_set_lines(&lcd, now - times[DATA_SET_UP],
                  (struct lcd_lines){.e = true, .rs = rs, .data = data});
    lcd_set_lines(&lcd, now, (struct lcd_lines){.rs = rs, .data = data});
}

static void byte(nanoseconds gap, bool rs, uint8_t value) {
    nibble(gap, rs, value >> 4);
    nibble(times[E_CYCLE] - times[E_HIGH], rs, value & 15);
}

static void resynchronise(nanoseconds gap) {
    nibble(gap, false, 3);
    nibble(times[FIRST_WAKE], false, 3);
    nibble(times[SECOND_WAKE], false, 3);
    nibble(times[BYTE], false, 2);
    byte(times[BYTE], false, 0x28);
}

/* Starts the LCD and writes HI, with each time at its least, but for one that is 1 ns short. */
static void say_hi(unsigned short_time) {
    for (unsigned i = 0; i < TIMES; i++) {
        times[i] = least[i] - (i == short_time);
    }
    problem = (struct problem){0};
    lcd = (struct lcd){.problem = &problem, .dice = &dice};
    now = 0;
    lcd_set_power(&lcd, now, true);
    resynchronise(times[POWER_ON]);
    byte(times[BYTE], false, 0x0C);
    byte(times[BYTE], false, 0x01);
    byte(times[CLEAR], true, 'H');
    byte(times[BYTE], true, 'I');
}

TEST(the_lcd_takes_the_least_times_and_nothing_less) {
    say_hi(TIMES);
    assert_string_equal(problem.text, "");
    assert_true(glass_shows(&lcd, "HI"));
    for (unsigned i = 0; i < TIMES; i++) {
        say_hi(i);
        assert_non_null(strstr(problem.text, "LCD timing"));
    }
    say_hi(CLEAR);
    assert_false(glass_shows(&lcd, "HI"));
    say_hi(TIMES);
    lcd.controller = CONTROLLER_HD44780;
    byte(MS, true, '!');
    byte(61 * US, true, '!');
    assert_string_equal(problem.text, "");
    byte(61 * US - 1, true, '!');
    assert_true(problem_found(&problem));
}

TEST(a_fault_excuses_early_pulses_only_until_the_next_reset) {
    say_hi(TIMES);
    lcd_stray_pulse(&lcd, now);
    byte(MS, true, 'X');
    byte(2 * US, true, 'X');
    assert_false(glass_shows(&lcd, "HIX"));
    resynchronise(5 * MS);
    assert_string_equal(problem.text, "");
    byte(2 * US, true, 'X');
    assert_true(problem_found(&problem));
}

TEST(the_lcd_has_its_rows_shifts_and_entry_modes) {
    static const uint8_t starts[] = {0x00, 0x40, 0x14, 0x54};
    struct glass glass;
    say_hi(TIMES);
    for (uint8_t row = 0; row < 4; row++) {
        byte(MS, false, (uint8_t)(0x80 + starts[row] + 5));
        byte(MS, true, (uint8_t)('1' + row));
    }
    byte(MS, false, 0x04);
    byte(MS, true, 'B');
    byte(MS, true, 'A');
    byte(MS, false, 0x18);
    glass_read(&lcd, &glass);
    assert_string_equal(glass.text[0], "I   1               ");
    assert_string_equal(glass.text[1], "    2               ");
    assert_string_equal(glass.text[2], "    3              H");
    assert_string_equal(glass.text[3], "    AB              ");
    assert_memory_equal(glass.dots[2][19], "\x11\x11\x11\x1F\x11\x11\x11\x00", 8);
}

TEST(a_slow_reset_counts_as_a_flicker) {
    say_hi(TIMES);
    const uint64_t changes = lcd.visible_changes;
    resynchronise(MS);
    assert_int_equal(lcd.visible_changes, changes);
    times[SECOND_WAKE] = 5 * MS;
    resynchronise(MS);
    assert_int_not_equal(lcd.visible_changes, changes);
}

TEST(the_keypad_has_ghosts_and_bounce) {
    struct keypad keypad;
    keypad_init(&keypad, &dice);
    keypad.bounce = 20 * MS;
    for (const char *key = "452"; *key != '\0'; key++) {
        keypad_set_key(&keypad, 0, (unsigned)keypad_find(KEYPAD_4X4, *key), true);
    }
    unsigned flips = 0;
    for (now = 0; now != NEVER; flips++) {
        assert_true(now <= 20 * MS + 10 * US);
        now = keypad_update(&keypad, now, 0x10, 0x0F);
    }
    assert_true(flips > 12);
    assert_int_equal(keypad.low_pins & 0x0F, 0x03); /* column 1 reaches row 1, as key 1 would */
}

TEST(a_16x2_shows_two_short_rows_and_names_cells_of_dots) {
    static const uint8_t three[CELL_HEIGHT] = {0x1B, 0, 0x18};
    struct glass glass;
    say_hi(TIMES);
    lcd.size = GLASS_16X2;
    byte(MS, false, 0x40 + 2 * CELL_HEIGHT);
    for (unsigned y = 0; y < CELL_HEIGHT; y++) {
        byte(MS, true, three[y]);
    }
    byte(MS, false, 0xC0 + 15);
    byte(MS, true, 2);
    const uint64_t changes = lcd.visible_changes;
    byte(MS, true, 'X');
    assert_int_equal(lcd.visible_changes, changes);
    byte(MS, false, 0x81);
    byte(MS, false, 0x0D);
    glass_read(&lcd, &glass);
    assert_string_equal(glass.text[0], "HI              ");
    assert_string_equal(glass.text[1], "               ③");
    assert_string_equal(glass.text[2], "");
    assert_true(glass.cursor_row == 0 && glass.cursor_column == 1);
}

/* The pins that are low with `driven` held low, once all has settled. */
static unsigned low_pins(struct keypad *keypad, uint8_t driven) {
    for (nanoseconds next = now; next != NEVER;) {
        now = next;
        next = keypad_update(keypad, now, driven, (uint8_t)~driven);
    }
    return keypad->low_pins;
}

TEST(a_keypad_line_takes_its_time_to_rise) {
    struct keypad keypad;
    keypad_init(&keypad, &dice);
    keypad.rise_time = 200 * US;
    now = 0;
    assert_int_equal(low_pins(&keypad, 0x01), 0x01);
    assert_int_equal(low_pins(&keypad, 0), 0);
    assert_int_equal(now, 200 * US);
}

TEST(a_4x3_keypad_has_seven_wires_which_go_anywhere) {
    static const struct {
        const char *order;
        uint8_t row_1, column_1, row_4, column_3;
    } plugs[] = {{"1234567-", 0x01, 0x10, 0x08, 0x40},
                 {"-1234567", 0x02, 0x20, 0x10, 0x80},
                 {"7654321-", 0x40, 0x04, 0x08, 0x01},
                 {"-7654321", 0x80, 0x08, 0x10, 0x02}};
    struct keypad keypad;
    keypad_init(&keypad, &dice);
    keypad_plug_in(&keypad, KEYPAD_4X3);
    now = 0;
    keypad_set_key(&keypad, now, (unsigned)keypad_find(KEYPAD_4X4, '#'), true);
    keypad_set_key(&keypad, now, (unsigned)keypad_find(KEYPAD_4X4, '1'), true);
    for (size_t i = 0; i < COUNT_OF(plugs); i++) {
        assert_true(keypad_order_fits(KEYPAD_4X3, plugs[i].order));
        keypad_set_ribbon(&keypad, plugs[i].order);
        assert_int_equal(low_pins(&keypad, plugs[i].column_1), plugs[i].row_1 | plugs[i].column_1);
        assert_int_equal(low_pins(&keypad, plugs[i].column_3), plugs[i].row_4 | plugs[i].column_3);
    }
    assert_false(keypad_has(KEYPAD_4X3, 'A') || keypad_order_fits(KEYPAD_4X3, "12345678"));
}

static uint8_t read_after_writing(struct backpack *backpack, uint8_t outputs) {
    backpack->outputs = outputs;
    now += MS;
    lcd_set_lines(&lcd, now, backpack_lcd_lines(backpack));
    return backpack_read(backpack, &lcd);
}

TEST(a_backpacks_high_outputs_read_low_where_they_are_pulled_down) {
    struct backpack backpack = {.wiring = BACKPACK_USUAL};
    say_hi(TIMES);
    byte(MS, false, 0x80 + 0x56);
    assert_int_equal(read_after_writing(&backpack, 0xFA), 0xF2);
    assert_int_equal(read_after_writing(&backpack, 0xFE), 0x56); /* the address, by halves */
    assert_int_equal(read_after_writing(&backpack, 0xFA), 0xF2);
    assert_int_equal(read_after_writing(&backpack, 0xFE), 0x66);
    backpack.light_pin_free = true;
    assert_int_equal(read_after_writing(&backpack, 0xFA), 0xFA);
    backpack = (struct backpack){.wiring = BACKPACK_MJKDZ};
    assert_int_equal(read_after_writing(&backpack, 0xAF), 0xAF);
    assert_int_equal(read_after_writing(&backpack, 0xBF), 0xB5);
    assert_string_equal(problem.text, "");
}

/* Writes some bytes to a new stranger, and reads as many as `answer` should have. */
static void expect_answer(enum stranger_kind kind, const char *written, unsigned obeyed,
                          const char *answer, size_t length) {
    struct stranger stranger = {.kind = kind};
    stranger_power_on(&stranger);
    for (const char *next = written; *next != '\0'; next++) {
        stranger_write(&stranger, (uint8_t)*next);
    }
    stranger_select(&stranger);
    for (size_t i = 0; i < length; i++) {
        assert_int_equal(stranger_read(&stranger), (uint8_t)answer[i]);
    }
    assert_int_equal(stranger.bytes_written, strlen(written));
    assert_int_equal(stranger.bytes_obeyed, obeyed);
}

TEST(strangers_answer_as_their_parts_do) {
    expect_answer(STRANGER_MCP23017, "", 0, "\xFF\xFF\0", 3);
    expect_answer(STRANGER_MCP23017, "\x15\x42", 1, "\xFF\xFF\0", 3);
    expect_answer(STRANGER_MCP23008, "\x0A", 0, "\0\xFF\0", 3);
    expect_answer(STRANGER_MCP23008, "\x06\x0F\x01", 1, "\0\x0F\0", 3); /* pull-ups show in GPIO */
    expect_answer(STRANGER_MCP23008, "\xF0\x01", 0, "\0", 1);
    expect_answer(STRANGER_BH1750, "\xF0", 0, "\0\0\xFF", 3);
    expect_answer(STRANGER_BH1750, "\x10", 1, "\x01\x68", 2);
    expect_answer(STRANGER_SSD1306, "\x80", 0, "\x43\x43", 2);
    expect_answer(STRANGER_SSD1306, "\x80\xAF", 1, "\x03", 1);
    expect_answer(STRANGER_AHT20, "\xF0", 0, "\x18\0", 2);
    expect_answer(STRANGER_AHT20, "\xAC\x33", 2, "\x1C\x80", 2);
    expect_answer(STRANGER_ZEROS, "\x55", 0, "\0", 1);
    expect_answer(STRANGER_ONES, "\x55", 0, "\xFF", 1);
}

/* Shows a cursor after HI, sends an instruction, and after a time another that puts all back. */
static bool eye_catches(uint8_t away, nanoseconds time, uint8_t back) {
    say_hi(TIMES);
    byte(MS, false, 0x0D);
    byte(10 * MS, false, 0x0D);
    const uint64_t changes = lcd.visible_changes;
    for (unsigned i = 0; i < 3; i++) {
        byte(10 * MS, false, away);
        byte(time, false, back);
    }
    return lcd.visible_changes != changes;
}

TEST(a_cursor_that_strays_or_stays_away_is_a_visible_change) {
    assert_false(eye_catches(0x85, 1400 * US, 0x82));
    assert_true(eye_catches(0x85, 1600 * US, 0x82));
    assert_true(eye_catches(0x45, 1600 * US, 0x82)); /* in glyph memory */
    assert_false(eye_catches(0x0C, 99 * MS, 0x0D));
    assert_true(eye_catches(0x0C, 101 * MS, 0x0D));
}

TEST(a_cursor_that_sweeps_is_seen_though_it_rests_nowhere) {
    assert_false(eye_catches(0x82, MS, 0x82));
    const uint64_t changes = lcd.visible_changes;
    for (unsigned cell = 0; cell < 30; cell++) {
        byte(times[BYTE], true, ' ');
    }
    assert_int_not_equal(lcd.visible_changes, changes);
}

static void put_line(struct zx_screen *screen, unsigned line, const char *text) {
    for (unsigned column = 0; text[column] != '\0'; column++) {
        uint8_t code = 0;
        while (code < 64 && zx_screen_text(code)[0] != text[column]) {
            code++;
        }
        screen->codes[line][column] = code < 64 ? code : 0xB4; /* an object */
    }
}

TEST(the_lcds_text_is_traced_to_its_place_on_the_zx81s_screen) {
    static const char *const lines[][2] = {{"1  @ @ @", "^  ^ ^ ^"},
                                           {"2  @", "^  ^"},
                                           {"3  @ @ @", "        "},
                                           {"ROWS 12", "       "},
                                           {"YOUR TURN,TWO ROW?", "          ^^^ ^^^^"}};
    const struct glass glass = {.text = {"1③ 2●", "TWO     ROW?"}};
    struct zx_screen screen = {0};
    bool shown[ZX_SCREEN_LINES][ZX_SCREEN_COLUMNS];
    for (unsigned line = 0; line < COUNT_OF(lines); line++) {
        put_line(&screen, line, lines[line][0]);
    }
    tracing_find(&glass, &screen, shown);
    for (unsigned line = 0; line < COUNT_OF(lines); line++) {
        for (unsigned column = 0; lines[line][1][column] != '\0'; column++) {
            assert_int_equal(shown[line][column], lines[line][1][column] == '^');
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lcd_takes_the_least_times_and_nothing_less),
        cmocka_unit_test(a_fault_excuses_early_pulses_only_until_the_next_reset),
        cmocka_unit_test(the_lcd_has_its_rows_shifts_and_entry_modes),
        cmocka_unit_test(a_slow_reset_counts_as_a_flicker),
        cmocka_unit_test(the_keypad_has_ghosts_and_bounce),
        cmocka_unit_test(a_16x2_shows_two_short_rows_and_names_cells_of_dots),
        cmocka_unit_test(a_keypad_line_takes_its_time_to_rise),
        cmocka_unit_test(a_4x3_keypad_has_seven_wires_which_go_anywhere),
        cmocka_unit_test(a_backpacks_high_outputs_read_low_where_they_are_pulled_down),
        cmocka_unit_test(strangers_answer_as_their_parts_do),
        cmocka_unit_test(a_cursor_that_strays_or_stays_away_is_a_visible_change),
        cmocka_unit_test(a_cursor_that_sweeps_is_seen_though_it_rests_nowhere),
        cmocka_unit_test(the_lcds_text_is_traced_to_its_place_on_the_zx81s_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
