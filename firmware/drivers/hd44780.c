#include "drivers/hd44780.h"

#include "board.h"
#include "drivers/timer.h"

enum {
    HOME = 0x02,
    ENTRY_RIGHTWARDS = 0x06,
    DISPLAY_OFF = 0x08,
    DISPLAY_ON = 0x0C,
    DISPLAY_ON_BLINKING = 0x0D,
    FOUR_BITS_TWO_LINES = 0x28,
    EIGHT_BITS_NIBBLE = 0x30,
    FOUR_BITS_NIBBLE = 0x20,
};

enum { NO_PLACE = 0, UNKNOWN_MODE = 0 };

/* The datasheet's times, rounded up far enough for a chip whose clock is 10% fast. */
enum {
    POWER_ON_MS = 41,    /* 40 ms from the supply reaching 2.7 V; such a board adds its own 10% */
    FIRST_NIBBLE_MS = 5, /* 4.1 ms; this also outlasts a home that the nibble happens to complete */
    HOME_MS = 3,         /* 2.2 ms at 190 kHz, and 2.4 ms has been reported */
};

static uint8_t selected_place;
static uint8_t display_mode;

static void nibble(uint8_t byte) {
    board_lcd_write(byte, BOARD_LCD_NIBBLE);
}

static void command(uint8_t instruction) {
    board_lcd_write(instruction, BOARD_LCD_INSTRUCTION);
}

static void keep_busy(uint8_t ms) {
    board_restart_millisecond();
    timer_start(TIMER_LCD_BUSY, ms);
}

NOT_INLINED static void select_place(uint8_t place) {
    if (selected_place != place) {
        selected_place = place;
        command(place);
    }
}

static void set_display(uint8_t mode) {
    if (display_mode != mode) {
        display_mode = mode;
        command(mode);
    }
}

/* The cursor stands wherever the next byte will go, so it would sweep the glass. */
NOT_INLINED static void hide_cursor(void) {
    if (display_mode == DISPLAY_ON_BLINKING) {
        set_display(DISPLAY_ON);
    }
}

bool hd44780_ready(void) {
    return !timer_running(TIMER_LCD_BUSY);
}

void hd44780_power_on(void) {
    board_lcd_power(true);
    keep_busy(POWER_ON_MS);
    (void)board_lcd_connect(); /* a backpack starts with E high */
}

void hd44780_power_off(void) {
    set_display(DISPLAY_OFF); /* for a board that cannot cut the supply */
    board_lcd_power(false);
}

void hd44780_begin_reset(void) {
    hide_cursor();
    nibble(EIGHT_BITS_NIBBLE);
    keep_busy(FIRST_NIBBLE_MS);
}

/* All in one go: a controller that was in step is in one-line mode between the first two. */
void hd44780_finish_reset(void) {
    timer_stop(TIMER_LCD_BUSY);
    nibble(EIGHT_BITS_NIBBLE);
    nibble(EIGHT_BITS_NIBBLE);
    nibble(FOUR_BITS_NIBBLE);
    command(FOUR_BITS_TWO_LINES);
    selected_place = NO_PLACE;
    display_mode = UNKNOWN_MODE;
}

void hd44780_home(void) {
    command(ENTRY_RIGHTWARDS);
    command(HOME);
    selected_place = HD44780_CELL_PLACE(0);
    keep_busy(HOME_MS);
}

/* Where the controller moves on to by itself. After the end of a line that is a place with no cell,
 * so the next write selects its own. After the last glyph it would pass for the first cell. */
static uint8_t place_after(uint8_t place) {
    return place == HD44780_GLYPH_PLACE(63) ? NO_PLACE : (uint8_t)(place + 1U);
}

void hd44780_write(uint8_t place, uint8_t byte) {
    select_place(place);
    board_lcd_write(byte, BOARD_LCD_DATA);
    selected_place = place_after(place);
    hide_cursor(); /* not before: the first cell is the one that a player waits for */
}

void hd44780_show(uint8_t place, bool blinking) {
    select_place(place);
    set_display(blinking ? DISPLAY_ON_BLINKING : DISPLAY_ON);
}
