/* Runs the whole firmware on the fake board. A test that fails once it has powered the board also
 * prints the LCD, and the keys that led there. */
#pragma once

#include "inspect/zx_screen.h"
#include "support/trail.h"
#include "unit/fake_board.h"

#ifdef LCD_16X2
#define HOST_IS_16X2 true
#else
#define HOST_IS_16X2 false
#endif

enum { HOST_MOST_ROWS = 4, HOST_MOST_COLUMNS = 20 };
enum { HOST_MOST_CELLS = 80, HOST_LCD_TEXT = HOST_MOST_CELLS + 5, HOST_MOST_RAM = 1 << 15 };

/* Powers up with the EEPROM as it stands, and waits for the first screen. */
void host_power_on(void);

void host_wait(uint32_t ms);

/* Lets the firmware do all that it can without any time passing. */
void host_finish_work(void);

uint16_t host_contact(char key);
void host_press(const char *keys);
void host_hold(char key, uint32_t ms);

/* Goes through the self-test, never pressing a letter. */
void host_learn_4x3(void);

/* What is on the glass. The tests count cells row by row. */
struct host_look {
    /* Glyphs are read by their dots. An object is o, a block @, and the other shapes / \ [ ] and ^.
     * One to seven dots are a to g. An inverse character has its top bit set. */
    char rows[HOST_MOST_ROWS][HOST_MOST_COLUMNS + 1];
    uint8_t codes[HOST_MOST_CELLS];
    uint8_t glyphs[64];
    unsigned cursor; /* host_cells() if none blinks */
};

unsigned host_cells(void);
void host_look(struct host_look *look);

static inline bool host_is_inverse(char character) {
    return (uint8_t)character >= 0x80;
}

/* The rows, each ended by a newline, with inverse characters as plain ones. The second is for the
 * glass as it is now. The text holds until either is called again. */
const char *host_text(const struct host_look *look);
const char *host_lcd(void);
bool host_shows(const char *words);

/* Fails the test unless the file is well formed. */
void host_read_display_file(struct zx_screen *screen);

/* Fails the test if the display file refused something. screen_rules.h has the whole check. */
void host_expect_nothing_lost(void);

/* The firmware's variables and the board, so that a test can try something and leave no trace. */
struct host_moment {
    _Alignas(uint64_t) uint8_t ram[HOST_MOST_RAM];
    struct fake_board board;
    struct trail trail;
};

size_t host_ram_size(void);
void host_remember(struct host_moment *moment);
void host_go_back(const struct host_moment *moment);
