#include "uno/backpack.h"

#include "avr/flags.h"
#include "uno/twi.h"

#ifdef PIN_SDA

#ifdef BACKPACK_MJKDZ /* the rarer wiring: data on P0 to P3, and the backlight lit by a low */
enum { DATA_SHIFT = 0, E = 0x10, RW = 0x20, RS = 0x40, LIGHT = 0x80, LIT = 0 };
#else
enum { RS = 0x01, RW = 0x02, E = 0x04, LIGHT = 0x08, LIT = LIGHT, DATA_SHIFT = 4 };
#endif

enum {
    UNLIT = LIT ^ LIGHT,

    /* With E low the LCD ignores its lines. The first probe also ends, as one, the read that a
     * PCF8574 begins by starting with every line high. */
    FIRST_PROBE = (0xA << DATA_SHIFT) + RS + RW + UNLIT,
    SECOND_PROBE = (0x5 << DATA_SHIFT) + UNLIT,
    /* A high is weak. The backlight's transistor pulls it down, and some boards ground R/W. */
    READ_TRUE = 0xFF & ~(LIGHT | RW),

    /* As sold, a PCF8574 is at the top of its eight addresses, and a PCF8574A at the top of its. */
    PCF8574_TOP = 0x27,
    PCF8574A_TOP = 0x3F,
};

static uint8_t address = BACKPACK_NONE;
static uint16_t strangers;     /* a bit for each address, in the order of the search */
static uint8_t steady = UNLIT; /* RS, R/W and the backlight, as they stand */

static void check(enum twi_result result) {
    if (result != TWI_DONE) {
        FLAG_SET(FLAG_BACKPACK_LOST);
        FLAG_SET(FLAG_BUS_ERROR);
    }
}

/* Takes 90 us on the wire, longer than any pulse width or ordinary instruction needs. */
static void set_lines(uint8_t lines) {
    if (address == BACKPACK_NONE || FLAG_IS_SET(FLAG_BACKPACK_LOST)) {
        return;
    }
    if (!twi_is_open()) {
        twi_open(address);
    }
    check(twi_write(lines | steady));
}

/* A PCF8574 has no registers, and reads back as its pins stand. To a device that has them, a lone
 * byte only chooses one, and changes nothing. */
static enum twi_result probe(uint8_t candidate) {
    for (uint8_t lines = FIRST_PROBE;; lines = SECOND_PROBE) {
        twi_open(candidate);
        (void)twi_write(lines);
        enum twi_result result = twi_close();
        if (result != TWI_DONE) {
            return result;
        }
        uint8_t echo;
        result = twi_read(candidate, &echo);
        if (result != TWI_DONE) {
            return result;
        }
        if (((echo ^ lines) & READ_TRUE) != 0) {
            return TWI_REFUSED;
        }
        if (lines == SECOND_PROBE) { /* a stranger might pass one by chance */
            return TWI_DONE;
        }
    }
}

/* Down both ranges by turns, so that a backpack as sold is found before any stranger is met. */
static void search(void) {
    uint8_t candidate = PCF8574_TOP;
    for (uint16_t bit = 1; bit != 0; bit = (uint16_t)(bit << 1)) {
        if ((strangers & bit) == 0) {
            const enum twi_result result = probe(candidate);
            if (result == TWI_DONE) {
                address = candidate;
                return;
            }
            if (result == TWI_STUCK) {
                FLAG_SET(FLAG_BUS_ERROR);
                return;
            }
            if (result == TWI_REFUSED) {
                strangers |= bit;
            }
        }
        if (FLAG_IS_SET(FLAG_ROWS_MOVED) && !FLAG_IS_SET(FLAG_LCD_STARTING)) {
            return; /* all sixteen take 2 ms, which could hide the key's first touch */
        }
        candidate ^= PCF8574_TOP ^ PCF8574A_TOP;
        if (candidate <= PCF8574_TOP) {
            candidate--;
        }
    }
}

void backpack_connect(void) {
    backpack_release_bus();
    if (address == BACKPACK_NONE) {
        search();
    }
    /* It may have lost its supply: end that read again, and put the backlight right. */
    FLAG_CLEAR(FLAG_BACKPACK_LOST);
    steady |= RS | RW;
    set_lines(0);
}

uint8_t backpack_address(void) {
    return address;
}

bool backpack_had_error(void) {
    backpack_release_bus();
    const bool had = FLAG_IS_SET(FLAG_BUS_ERROR);
    FLAG_CLEAR(FLAG_BUS_ERROR);
    return had;
}

/* RS and R/W must settle before E rises, so a change takes a byte of its own. */
static void set_steady(uint8_t which, uint8_t levels) {
    const uint8_t wanted = (uint8_t)((steady & ~which) | levels);
    if (steady != wanted) {
        steady = wanted;
        set_lines(0);
    }
}

NOT_INLINED static void pulse(uint8_t data) {
    set_lines(data | E);
    set_lines(data);
}

void backpack_write(uint8_t byte, enum board_lcd_kind kind) {
    set_steady(RS | RW, kind == BOARD_LCD_DATA ? RS : 0);
    pulse((uint8_t)(byte >> 4 << DATA_SHIFT));
    if (kind == BOARD_LCD_NIBBLE) {
        set_lines(0); /* makes up the 100 us */
    } else {
        pulse((uint8_t)((byte & 0x0FU) << DATA_SHIFT));
    }
}

void backpack_light(bool on) {
    set_steady(LIGHT, on ? LIT : UNLIT);
}

void backpack_release_bus(void) {
    if (twi_is_open()) {
        set_steady(RS | RW, 0); /* now, and not when a key is waiting for its first cell */
        check(twi_close());
    }
}

#endif
