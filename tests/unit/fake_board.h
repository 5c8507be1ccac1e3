/* board.h for the host: time passes only in sleep, and everything can be seen and set. */
#pragma once

#include <stddef.h>

#include "board.h"

struct fake_board {
    uint64_t ms;
    uint64_t wake_at; /* no sleep lasts beyond this */
    uint16_t shortest_sleep_ms;
    uint16_t contacts;
    bool off;
    void (*on_millis)(void); /* these two may be NULL, and are called before each look */
    void (*on_scan)(void);

    uint8_t lcd_cells[128];
    uint8_t lcd_dots[64]; /* the glyphs' rows */
    uint8_t lcd_place;
    uint64_t lcd_writes;
    bool lcd_blinks;
    bool lcd_on;
    bool lit;

    uint16_t notes[16]; /* half periods, since a test last cleared the count */
    unsigned note_count;

    uint8_t eeprom[BOARD_EEPROM_SIZE];
    uint32_t wear[BOARD_EEPROM_SIZE];
    uint64_t eeprom_writes;
    uint16_t last_written;
    uint64_t eeprom_ready_at;
    uint8_t stuck_at_0[BOARD_EEPROM_SIZE]; /* the bits that each cell reads so, whatever it holds */
    uint8_t stuck_at_1[BOARD_EEPROM_SIZE];
    void (*on_eeprom_write)(uint16_t address, uint8_t byte); /* may be NULL */

    uint16_t battery_mv; /* 0 for a board with no gauge */
};

extern struct fake_board fake;

/* A new board with a blank EEPROM, and fake_reset_ram(). */
void fake_new(void);

/* Puts every variable of the firmware back as it is at reset. */
void fake_reset_ram(void);

/* From now on that bit of that EEPROM cell is stuck at the value. */
void fake_wear_out(unsigned address, unsigned bit, bool value);

/* From now on that cell reads as the byte, whatever is written to it. */
void fake_kill(unsigned address, uint8_t byte);
