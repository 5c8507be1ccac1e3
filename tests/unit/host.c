#include "unit/host.h"

#include "app.h"
#include "support/testing.h"
#include "view/lcd.h"
#include "zx81/dfile.h"

/* At one write a step: a whole new screen, and a repair's 80 cells and 56 glyph bytes. */
enum { MOST_STEPS_WITHOUT_SLEEP = 220 };

/* The build gathers the firmware's variables into one section, and the linker marks its ends. */
extern uint8_t ram_start[] __asm__("__start_firmware_ram");
extern uint8_t ram_end[] __asm__("__stop_firmware_ram");

void host_power_on(void) {
    fake_reset_ram();
    app_start();
    host_wait(100);
}

void host_wait(uint32_t ms) {
    fake.wake_at = fake.ms + ms;
    for (unsigned steps = 0; fake.ms < fake.wake_at; steps++) {
        const uint64_t before = fake.ms;
        app_step();
        steps = fake.ms != before ? 0 : steps;
        if (steps == MOST_STEPS_WITHOUT_SLEEP) {
            fail_msg("the firmware does not sleep");
        }
    }
}

uint16_t host_contact(char key) {
    static const char by_column[] = "147*2580369#ABCD";
    return (uint16_t)(1U << (strchr(by_column, key) - by_column));
}

void host_press(const char *keys) {
    for (; *keys != '\0'; keys++) {
        host_hold(*keys, 30);
    }
}

void host_hold(char key, uint32_t ms) {
    fake.contacts |= host_contact(key);
    host_wait(ms);
    fake.contacts &= (uint16_t)~host_contact(key);
    host_wait(30);
}

void host_learn_4x3(void) {
    host_press("D54#");
    host_wait(300);
    for (const char *key = "123A456B789C*0#D"; *key != '\0'; key++) {
        if (*key >= 'A') {
            host_wait(4000);
        } else {
            host_hold(*key, 30);
        }
    }
    assert_non_null(strstr(host_lcd(), "ALL 12 KEYS"));
    host_press("1");
}

uint8_t host_lcd_byte(unsigned cell) {
    const unsigned row = cell / lcd_columns;
    return fake.lcd_cells[row % 2 * 0x40 + row / 2 * lcd_columns + cell % lcd_columns];
}

uint8_t host_own_cell(unsigned cell) {
    return (uint8_t)LCD_CELL(cell / lcd_columns, cell % lcd_columns, lcd_columns,
                             (unsigned)lcd_cell_count);
}

const char *host_lcd(void) {
    const char *glyphs = HOST_IS_16X2 ? "abcdefg@" : "o/\\[]^@?";
    static char text[HOST_LCD_TEXT];
    char *next = text;
    for (unsigned cell = 0; cell < lcd_cell_count; cell++) {
        const uint8_t code = host_lcd_byte(cell);
        *next++ = (char)(code < 8 ? glyphs[code] : code);
        if ((cell + 1) % lcd_columns == 0) {
            *next++ = '\n';
        }
    }
    return text;
}

/* The section includes the sanitizer's guard zones, so it is copied by hand and unchecked. */
__attribute__((no_sanitize("address", "undefined"))) static void copy_ram(volatile void *to,
                                                                          const void *from) {
    for (size_t i = 0; i < host_ram_size() / sizeof(uint64_t); i++) {
        ((volatile uint64_t *)to)[i] = ((const uint64_t *)from)[i];
    }
}

size_t host_ram_size(void) {
    return (uintptr_t)ram_end - (uintptr_t)ram_start;
}

void host_remember(struct host_moment *moment) {
    assert_true(host_ram_size() <= sizeof moment->ram);
    copy_ram(moment->ram, ram_start);
    moment->board = fake;
}

void host_go_back(const struct host_moment *moment) {
    copy_ram(ram_start, moment->ram);
    fake = moment->board;
}

void host_expect_nothing_lost(void) {
    if (dfile_refused()) {
        fail_msg("the display file refused some of\n%s", host_lcd());
    }
}
