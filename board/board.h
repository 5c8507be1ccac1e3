/* All that the firmware may ask of the hardware, in plain C. The board knows nothing of NIM.
 *
 * Apart from the two sleeps, every call returns within a few milliseconds whatever the wires do. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Keeps a table of constants out of RAM. Read a small struct there by its members: avr-gcc 5.4 can
 * compile a copy of the whole into reads of RAM. */
#ifdef __FLASH
#define FLASH __flash
#else
#define FLASH
#endif

/* For main(), which has no caller to save registers for. */
#ifdef __AVR__
#define ENTRY_POINT __attribute__((OS_main))
#else
#define ENTRY_POINT
#endif

/* For a small function with many callers, which avr-gcc would otherwise copy into each; or
 * for one whose locals would otherwise lie on the stack under all else that its caller calls. */
#define NOT_INLINED __attribute__((noinline))

/* For a function that comes to nothing on some boards, so that its callers lose their branch. */
#define INLINED inline __attribute__((always_inline))

/* Call first. Leaves the LCD, the backlight and the piezo off, and interrupts on. */
void board_init(void);

/* ---- Time and sleep ---- */

/* Waits this long or longer are spent in deep sleep. They are timed by the watchdog's oscillator,
 * which is good to about 10%, and are rounded up to whole naps. */
#define BOARD_NAP_MS 16U

/* Milliseconds, wrapping. Stands still during board_sleep_until_key(). */
uint16_t board_millis(void);

/* Makes the present millisecond begin now, so that a short wait need not allow for one that is
 * nearly over. The clock loses what had passed of it. */
void board_restart_millisecond(void);

/* Sleeps for up to `ms`, which is at most 32,767. Returns early when a row of the keypad moves or
 * an EEPROM write ends, or if either has since the last sleep; and sometimes for no reason. */
void board_sleep(uint16_t ms);

/* Switches off until the keypad changes. A column that holds one of the `jammed` contacts is let
 * go, so that it draws no current, and cannot wake the unit. No EEPROM write may be under way. */
void board_sleep_until_key(uint16_t jammed);

/* ---- Keypad ---- */

/* Arduino's number for one of the keypad's eight pins, which are four rows and then four columns.
 * They are D2 to D9 unless the image is for other pins. A0 follows D13. */
#define BOARD_PIN_A0 14U
#if defined(OTHER_PINS) && !defined(FIVE_BUTTONS)
#define BOARD_HAS_OTHER_PINS true
uint8_t board_keypad_pin(uint8_t line);
#else
#define BOARD_HAS_OTHER_PINS   false
#define board_keypad_pin(line) (uint8_t)(2U + (line))
#endif

/* The closed contacts, bit 4 * column + row. Without diodes, some of them may be ghosts. If all
 * have opened again by the end of the scan, there are none. */
uint16_t board_keypad_scan(void);

/* True once after a row has moved, however briefly, unless a sleep or a scan has dealt with that.
 */
bool board_keypad_was_touched(void);

/* While this is set, the last row's pin is not read, and acts as the last column's does. A ribbon
 * of seven wires on D2 to D8 needs that if it has three on the rows' side. */
void board_keypad_use_three_rows(bool three);

/* ---- Five buttons, which a board may have in place of a keypad ---- */

#ifdef FIVE_BUTTONS
#define BOARD_HAS_BUTTONS true
#else
#define BOARD_HAS_BUTTONS false
#endif

/* The voltage on their ladder of resistors, in 256ths of the supply, as it was within the last
 * millisecond. With no button down it is exactly BOARD_LADDER_OPEN. Both sleeps end when it
 * changes. */
#define BOARD_LADDER_OPEN 255U
uint8_t board_ladder_level(void);

/* ---- LCD: an HD44780 on a four-bit bus, write only ---- */

#define BOARD_LCD_PARALLEL 0U

/* Switches the LCD's supply, if the board can. Write nothing while it is off. From switching on
 * until the first write there are no naps, so that board_millis() can time the LCD's 40 ms. */
void board_lcd_power(bool on);

/* Finds the LCD if it is not yet known or has been lost, and puts its backlight as last asked.
 * Returns its I2C address, or BOARD_LCD_PARALLEL. The search ends early if a key is touched, unless
 * the LCD has only just been switched on. */
uint8_t board_lcd_connect(void);

/* True once after the bus has failed, be it at the very last write, which this waits for. Writes
 * are then lost until board_lcd_connect(). If that fails, this is true once more. */
bool board_lcd_had_error(void);

/* A write is a whole byte, except that a reset begins with lone nibbles: the high halves of bytes.
 */
enum board_lcd_kind { BOARD_LCD_INSTRUCTION, BOARD_LCD_DATA, BOARD_LCD_NIBBLE };

/* Keeps the next write back for as long as an ordinary instruction takes: 100 us after a lone
 * nibble, 70 us after a byte. Longer waits are the caller's. */
void board_lcd_write(uint8_t byte, enum board_lcd_kind kind);

/* Costs next to nothing if it is so already. */
void board_backlight(bool on);

/* True where the backlight would take most of the supply. */
bool board_backlight_is_costly(void);

/* ---- Piezo ---- */

#define BOARD_SILENCE 0U

/* Sounds a square wave until the next call. */
void board_tone(uint16_t half_period_us);

/* ---- EEPROM ---- */

#define BOARD_EEPROM_SIZE 1024U

/* A write takes 3.4 ms. Read or write only while this is true. */
bool board_eeprom_ready(void);
uint8_t board_eeprom_read(uint16_t address);
void board_eeprom_write(uint16_t address, uint8_t byte);

/* ---- Battery ---- */

/* The gauge reads low for this long after the cells go in. */
#define BOARD_GAUGE_SETTLING_MS 2000U

bool board_has_gauge(void);
uint16_t board_battery_millivolts(void);
