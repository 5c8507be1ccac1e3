/* An HD44780 on a four-bit bus, as slow as the slowest that is rated (190 kHz).
 *
 * A pulse that breaks the timing is lost, and is a problem, except from an injected fault until the
 * next complete 3, 3, 3, 2 reset. */
#pragma once

#include "base/base.h"

/* The common copy is slower than the original. */
enum controller { CONTROLLER_KS0066, CONTROLLER_HD44780 };

/* The glass that the controller is behind. */
enum glass_size { GLASS_20X4, GLASS_16X2 };

static inline unsigned glass_columns(enum glass_size size) {
    return size == GLASS_16X2 ? 16 : 20;
}

static inline unsigned glass_rows(enum glass_size size) {
    return size == GLASS_16X2 ? 2 : 4;
}

struct lcd_lines {
    bool e, rs, rw;
    uint8_t data; /* D4 to D7 */
};

struct lcd {
    struct problem *problem;
    struct dice *dice;
    enum controller controller;
    enum glass_size size;

    bool powered;
    struct lcd_lines lines;
    nanoseconds rose_at, control_set_at, data_set_at, busy_until, deaf_until;
    const char *busy_with;
    bool pulse_lost, busy_when_read;
    unsigned pulses_since_power_on;
    bool excused;
    uint16_t command_nibbles; /* the latest four */

    bool four_bit, half_byte_taken;
    uint8_t high_nibble;
    bool two_lines, display_on, underline, blink, rightwards, entry_shifts;
    bool in_glyph_memory;
    uint8_t address;
    unsigned shift;
    uint8_t cells[128];
    uint8_t glyphs[64];
    uint8_t stale_byte; /* what a read of data gives */
    nanoseconds one_line_since;
    struct {
        int seen_at; /* the address at which the eye has it */
        nanoseconds watched_at, away_for, astray_for;
    } cursor;

    /* For those who watch. Set first_cell_change to NEVER to catch the next. The cursor makes a
     * visible change once it has been shown elsewhere for 1.5 ms, or not at all for 100 ms. */
    uint64_t visible_changes, cell_writes, resets;
    nanoseconds first_cell_change, last_cell_change, last_pulse;
};

void lcd_set_power(struct lcd *lcd, nanoseconds now, bool on);
void lcd_set_lines(struct lcd *lcd, nanoseconds now, struct lcd_lines lines);

/* Those of D4 to D7 that it pulls low, which it does only while R/W and E are high. A read of the
 * busy flag and address is true. A read of data is noise, as it is unless an address was just set.
 */
uint8_t lcd_lines_held_low(const struct lcd *lcd);

/* The address of the cell that is shown there. */
uint8_t lcd_address_at(const struct lcd *lcd, unsigned row, unsigned column);

/* Injected faults. */
void lcd_excuse(struct lcd *lcd);
void lcd_stay_deaf(struct lcd *lcd, nanoseconds until);
void lcd_stray_pulse(struct lcd *lcd, nanoseconds now);
void lcd_scramble_glyphs(struct lcd *lcd);
void lcd_lose_power(struct lcd *lcd, nanoseconds now);
