/* One whole handheld: the chip, and the parts wired to its pins. A problem stops its time. */
#pragma once

#include "chip/chip.h"
#include "loader/image.h"
#include "parts/backpack.h"
#include "parts/cells.h"
#include "parts/glass.h"
#include "parts/keypad.h"
#include "parts/ladder.h"
#include "parts/piezo.h"
#include "parts/stranger.h"
#include "wiring/pin_map.h"

enum board { BOARD_UNO, BOARD_HANDHELD, BOARD_SHIELD };

enum { I2C_ADDRESSES = 128 };

/* The shield needs GLASS_16X2 and KEYPAD_BUTTONS. */
struct unit_kind {
    enum board board;
    uint8_t i2c_address; /* 0 for the parallel LCD */
    enum backpack_wiring backpack;
    uint32_t seed;
    enum controller controller;
    enum glass_size size;
    enum keypad_kind keypad;
    const struct pin_map *pins; /* NULL for the board's own */
};

struct unit {
    struct unit_kind kind;
    const struct image *image;
    struct pin_map map;
    uint32_t keypad_pins;
    struct problem problem;
    struct dice dice;

    struct chip chip;
    struct lcd lcd;
    struct keypad keypad;
    struct ladder ladder;
    struct backpack backpack;
    struct piezo piezo;
    struct cells cells;
    struct stranger strangers[I2C_ADDRESSES]; /* by address */
    bool has_strangers;
    uint8_t addressed; /* by the present I2C transfer */

    bool lit;
    nanoseconds started_at;
    uint64_t lcd_resets_at_start;

    /* How long each load has drawn current, as of `metered_at`. */
    nanoseconds metered_at, lcd_time, lit_time, key_time;

    void (*on_levels)(nanoseconds now, uint32_t levels); /* may be NULL */
};

/* Comes with a blank EEPROM, and must be powered on before it is run. */
struct unit *unit_new(const struct image *image, struct unit_kind kind);
void unit_free(struct unit *unit);

/* Puts another device on the I2C bus for good, in place of any stranger at that address, and
 * returns it. For the uno board, with any LCD, at any address but the backpack's. */
struct stranger *unit_add_stranger(struct unit *unit, uint8_t address, enum stranger_kind kind);

/* Also serves as a power cut: all is lost but the EEPROM. */
void unit_power_on(struct unit *unit);

/* Resets the chip alone. */
void unit_reset(struct unit *unit);

nanoseconds unit_now(const struct unit *unit);
void unit_run(struct unit *unit, nanoseconds duration);

/* Call after changing a part by hand. */
void unit_update(struct unit *unit);

/* NULL if the unit is off and nothing draws current that need not, or else what is wrong. */
const char *unit_why_not_off(const struct unit *unit);

/* The display file in SRAM, and the room it has. NULL if the image has no symbols. */
const uint8_t *unit_display_file(const struct unit *unit, size_t *capacity);
