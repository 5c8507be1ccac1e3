#include "unit/host.h"

#include "app.h"
#include "store/store.h"
#include "support/testing.h"
#include "view/lcd.h"
#include "zx81/dfile.h"

/* At one write a step: a whole new screen, and a repair's 80 cells and 64 glyph bytes. */
enum { MOST_STEPS_WITHOUT_SLEEP = 240 };

/* The build gathers the firmware's variables into one section, and the linker marks its ends. */
extern uint8_t ram_start[] __asm__("__start_firmware_ram");
extern uint8_t ram_end[] __asm__("__stop_firmware_ram");

static const char keys_by_contact[] = "147*2580369#ABCD";
static struct trail trail;

static void explain_failure(FILE *out) {
    static const char edge[] = "--------------------";
    fprintf(out, "# The LCD:\n#   +%.*s+\n", lcd_columns, edge);
    const char *row = host_lcd();
    for (unsigned i = 0; i < lcd_rows; i++, row += lcd_columns + 1) {
        fprintf(out, "#   |%.*s|\n", lcd_columns, row);
    }
    fprintf(out, "#   +%.*s+\n# The keys that led there:\n", lcd_columns, edge);
    trail_print(&trail, keys_by_contact, "#   ", out);
}

void host_power_on(void) {
    if (fake.ms == 0) { /* it is a new board */
        trail.count = 0;
    } else {
        trail_add_power_cycle(&trail);
    }
    testing_on_failure(explain_failure);
    fake_reset_ram();
    app_start();
    host_wait(100);
}

void host_wait(uint32_t ms) {
    trail_add(&trail, fake.contacts, ms);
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

void host_finish_work(void) {
    const uint64_t now = fake.ms;
    uint64_t writes = 0;
    fake.wake_at = now;
    do {
        writes = fake.lcd_writes;
        app_step();
        fake.ms = now;
    } while (fake.lcd_writes != writes);
}

uint16_t host_contact(char key) {
    return (uint16_t)(1U << (strchr(keys_by_contact, key) - keys_by_contact));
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
    assert_true(saved.keypad_is_4x3);
    host_press("1");
}

unsigned host_cells(void) {
    return (unsigned)lcd_rows * lcd_columns;
}

#define INVERSE(character) (0x80 | (character))

static char name_of_glyph(const uint8_t *dots) {
    static const struct {
        uint8_t name;
        uint8_t dots[GLYPH_HEIGHT];
    } shapes[] = {
        {'o', {0, 14, 31, 31, 31, 14, 0, 0}},
        {'/', {7, 7, 7, 7, 28, 28, 28, 28}},
        {'\\', {28, 28, 28, 28, 7, 7, 7, 7}},
        {'[', {28, 28, 28, 28, 28, 28, 28, 28}},
        {']', {7, 7, 7, 7, 7, 7, 7, 7}},
        {'^', {31, 31, 31, 31, 0, 0, 0, 0}},
        {'@', {31, 31, 31, 31, 31, 31, 31, 31}},
        {'a', {24, 0, 0, 0, 0, 0, 0, 0}},
        {'b', {27, 0, 0, 0, 0, 0, 0, 0}},
        {'c', {27, 0, 24, 0, 0, 0, 0, 0}},
        {'d', {27, 0, 27, 0, 0, 0, 0, 0}},
        {'e', {27, 0, 27, 0, 24, 0, 0, 0}},
        {'f', {27, 0, 27, 0, 27, 0, 0, 0}},
        {'g', {27, 0, 27, 0, 27, 0, 24, 0}},
        {'a', {0, 0, 0, 0, 6, 6, 6, 0}},
        {'b', {6, 6, 6, 0, 6, 6, 6, 0}},
        {'d', {27, 27, 27, 0, 27, 27, 27, 0}},
        {'b', {14, 31, 14, 0, 14, 31, 14, 0}},
        {INVERSE('A'), {31, 17, 21, 17, 21, 21, 31, 0}},
        {INVERSE('B'), {31, 17, 21, 19, 21, 17, 31, 0}},
        {INVERSE('D'), {31, 19, 21, 21, 21, 19, 31, 0}},
        {INVERSE('0'), {31, 17, 21, 21, 21, 17, 31, 0}},
        {INVERSE('1'), {31, 27, 19, 27, 27, 17, 31, 0}},
        {INVERSE('2'), {31, 17, 29, 17, 23, 17, 31, 0}},
        {INVERSE('3'), {31, 17, 29, 25, 29, 17, 31, 0}},
        {INVERSE('4'), {31, 21, 21, 17, 29, 29, 31, 0}},
        {INVERSE('5'), {31, 17, 23, 17, 29, 17, 31, 0}},
        {INVERSE('6'), {31, 17, 23, 17, 21, 17, 31, 0}},
        {INVERSE('7'), {31, 17, 29, 27, 27, 27, 31, 0}},
    };
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        if (memcmp(shapes[i].dots, dots, GLYPH_HEIGHT) == 0) {
            return (char)shapes[i].name;
        }
    }
    return '~';
}

void host_look(struct host_look *look) {
    char names[GLYPH_COUNT] = {0};
    *look = (struct host_look){.cursor = host_cells()};
    memcpy(look->glyphs, fake.lcd_dots, sizeof look->glyphs);
    for (unsigned row = 0, cell = 0; row < lcd_rows; row++) {
        for (unsigned column = 0; column < lcd_columns; column++, cell++) {
            const unsigned address = row % 2 * 0x40 + row / 2 * lcd_columns + column;
            const uint8_t code = fake.lcd_cells[address];
            if (code < GLYPH_COUNT && names[code] == '\0') {
                names[code] = name_of_glyph(fake.lcd_dots + (size_t)code * GLYPH_HEIGHT);
            }
            look->codes[cell] = code;
            look->rows[row][column] = (char)(code < GLYPH_COUNT ? names[code] : code);
            if (fake.lcd_blinks && fake.lcd_place == (0x80 | address)) {
                look->cursor = cell;
            }
        }
    }
}

const char *host_text(const struct host_look *look) {
    static char text[HOST_LCD_TEXT];
    char *next = text;
    for (unsigned row = 0; row < lcd_rows; row++) {
        for (unsigned column = 0; column < lcd_columns; column++) {
            *next++ = (char)(look->rows[row][column] & 0x7F);
        }
        *next++ = '\n';
    }
    return text;
}

const char *host_lcd(void) {
    struct host_look look;
    host_look(&look);
    return host_text(&look);
}

bool host_shows(const char *words) {
    return strstr(host_lcd(), words) != NULL;
}

void host_read_display_file(struct zx_screen *screen) {
    assert_true(zx_screen_read(screen, dfile_line(0) - 1, DFILE_CAPACITY));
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
    moment->trail = trail;
}

void host_go_back(const struct host_moment *moment) {
    copy_ram(ram_start, moment->ram);
    fake = moment->board;
    trail = moment->trail;
    testing_on_failure(explain_failure);
}

void host_expect_nothing_lost(void) {
    if (dfile_refused()) {
        fail_msg("the display file refused some of\n%s", host_lcd());
    }
}
