#include "unit/fake_board.h"

#include "support/testing.h"

enum { EEPROM_WRITE_MS = 3, CELL_PLACES = 0x80, GLYPH_PLACES = 0x40, DISPLAY_CONTROL = 0x08 };
enum { LINE_LENGTH = 40, SECOND_LINE = 0x40 };

struct fake_board fake;

/* The build gathers the firmware's variables into one section, and the linker marks its ends. */
extern uint8_t ram_start[] __asm__("__start_firmware_ram");
extern uint8_t ram_end[] __asm__("__stop_firmware_ram");

/* The section includes the sanitizer's guard zones, so it is copied by hand and unchecked. */
__attribute__((no_sanitize("address"))) void fake_reset_ram(void) {
    static volatile uint8_t at_reset[1 << 19];
    static bool taken;
    const size_t size = (uintptr_t)ram_end - (uintptr_t)ram_start;
    assert_true(size <= sizeof at_reset);
    for (size_t i = 0; i < size; i++) {
        if (taken) {
            ram_start[i] = at_reset[i];
        } else {
            at_reset[i] = ram_start[i];
        }
    }
    taken = true;
    fake.eeprom_ready_at = 0;
    fake.lit = fake.lcd_on = fake.off = false;
}

void fake_new(void) {
    fake = (struct fake_board){.shortest_sleep_ms = 1};
    memset(fake.eeprom, 0xFF, sizeof fake.eeprom);
    fake_reset_ram();
}

uint16_t board_millis(void) {
    if (fake.on_millis != NULL) {
        fake.on_millis();
    }
    return (uint16_t)fake.ms;
}

void board_restart_millisecond(void) {
}

void board_sleep(uint16_t ms) {
    fake.off = false;
    if (fake.ms >= fake.wake_at) {
        fake.ms += !board_eeprom_ready(); /* or a wait for the EEPROM would never end */
        return;
    }
    fake.ms += ms > fake.shortest_sleep_ms ? ms : fake.shortest_sleep_ms;
    fake.ms = fake.ms < fake.wake_at ? fake.ms : fake.wake_at;
}

void board_sleep_until_key(uint16_t jammed) {
    assert_int_equal(jammed, fake.contacts);
    assert_true(board_eeprom_ready() && !fake.lit && !fake.lcd_on);
    fake.off = true;
    fake.wake_at = fake.ms; /* the clock stands still */
}

uint16_t board_keypad_scan(void) {
    if (fake.on_scan != NULL) {
        fake.on_scan();
    }
    return fake.contacts;
}

bool board_keypad_was_touched(void) {
    return false;
}

void board_lcd_power(bool on) {
    (void)on;
}

uint8_t board_lcd_connect(void) {
    return BOARD_LCD_PARALLEL;
}

bool board_lcd_had_error(void) {
    return false;
}

void board_lcd_write(uint8_t byte, enum board_lcd_kind kind) {
    fake.lcd_writes++;
    if (kind == BOARD_LCD_NIBBLE) {
        assert_true(byte == 0x20 || byte == 0x30);
    } else if (kind == BOARD_LCD_DATA) {
        if (fake.lcd_place >= CELL_PLACES) {
            fake.lcd_cells[fake.lcd_place - CELL_PLACES] = byte;
        } else if (fake.lcd_place >= GLYPH_PLACES) {
            fake.lcd_dots[fake.lcd_place - GLYPH_PLACES] = byte;
        }
        fake.lcd_place++;
        if (fake.lcd_place >= CELL_PLACES && fake.lcd_place % SECOND_LINE == LINE_LENGTH) {
            /* Each line runs into the other. */
            fake.lcd_place = (uint8_t)((fake.lcd_place - LINE_LENGTH) ^ SECOND_LINE);
        }
    } else if (byte >= GLYPH_PLACES) {
        fake.lcd_place = byte;
    } else if ((byte & 0xF8) == DISPLAY_CONTROL) {
        fake.lcd_on = (byte & 0x04) != 0;
        fake.lcd_blinks = (byte & 0x01) != 0;
    } else if (byte == 0x02) {
        fake.lcd_place = CELL_PLACES;
    }
}

void board_backlight(bool on) {
    fake.lit = on;
}

bool board_backlight_is_costly(void) {
    return board_has_gauge();
}

void board_tone(uint16_t half_period_us) {
    assert_true(half_period_us == BOARD_SILENCE || half_period_us >= 100);
    if (half_period_us != BOARD_SILENCE && fake.note_count < COUNT_OF(fake.notes)) {
        fake.notes[fake.note_count++] = half_period_us;
    }
}

bool board_eeprom_ready(void) {
    return fake.ms >= fake.eeprom_ready_at;
}

uint8_t board_eeprom_read(uint16_t address) {
    if (!board_eeprom_ready()) {
        fail_msg("the EEPROM was read while busy");
    }
    return (fake.eeprom[address] | fake.stuck_at_1[address]) & (uint8_t)~fake.stuck_at_0[address];
}

void board_eeprom_write(uint16_t address, uint8_t byte) {
    assert_true(board_eeprom_ready());
    fake.eeprom[address] = byte;
    fake.wear[address]++;
    fake.eeprom_writes++;
    fake.last_written = address;
    fake.eeprom_ready_at = fake.ms + EEPROM_WRITE_MS;
    if (fake.on_eeprom_write != NULL) {
        fake.on_eeprom_write(address, byte);
    }
}

void fake_wear_out(unsigned address, unsigned bit, bool value) {
    (value ? fake.stuck_at_1 : fake.stuck_at_0)[address] |= (uint8_t)(1U << bit);
}

void fake_kill(unsigned address, uint8_t byte) {
    fake.stuck_at_1[address] = byte;
    fake.stuck_at_0[address] = (uint8_t)~byte;
}

bool board_has_gauge(void) {
    return fake.battery_mv != 0;
}

uint16_t board_battery_millivolts(void) {
    return fake.battery_mv;
}

void board_keypad_use_three_rows(bool three) {
    (void)three; /* tests set the contacts, not the pins */
}
