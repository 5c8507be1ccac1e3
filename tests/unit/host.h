/* Runs the whole firmware on the fake board. */
#pragma once

#include "unit/fake_board.h"

#ifdef LCD_16X2
#define HOST_IS_16X2 true
#else
#define HOST_IS_16X2 false
#endif

enum { HOST_MOST_CELLS = 80, HOST_LCD_TEXT = HOST_MOST_CELLS + 5, HOST_MOST_RAM = 1 << 15 };

/* Powers up with the EEPROM as it stands, and waits for the first screen. */
void host_power_on(void);

void host_wait(uint32_t ms);
uint16_t host_contact(char key);
void host_press(const char *keys);
void host_hold(char key, uint32_t ms);

/* Goes through the self-test, never pressing a letter. */
void host_learn_4x3(void);

/* The LCD's rows, each ended by a newline. In slot order the glyphs are o / \ [ ] ^ and @; on the
 * 16 x 2 they are a to g for one to seven dots, and @. */
const char *host_lcd(void);

/* The tests count cells row by row. The second gives the firmware's own number for one. */
uint8_t host_lcd_byte(unsigned cell);
uint8_t host_own_cell(unsigned cell);

/* Fails the test if the display file refused something. lost_text.h has the whole check. */
void host_expect_nothing_lost(void);

/* The firmware's variables and the board, so that a test can try something and leave no trace. */
struct host_moment {
    _Alignas(uint64_t) uint8_t ram[HOST_MOST_RAM];
    struct fake_board board;
};

size_t host_ram_size(void);
void host_remember(struct host_moment *moment);
void host_go_back(const struct host_moment *moment);
