/* Turns bouncing contacts into presses. A press is reported at its first edge, and the contact is
 * then not believed until it has had time to settle, so debouncing adds no delay.
 *
 * Contacts that close together, or that could be a ghost, are never reported. One that stays
 * closed does not hold up the others. Contacts are numbered as in board_keypad_scan(). */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define CONTACT_COUNT 16U
#define NO_CONTACT    0xFFU

/* Contacts that are closed now count as down, and are not presses. */
void debounce_start(void);

/* Scans the keypad. True if a contact has just been pressed, which is then debounce_latest(). */
bool debounce_poll(void);

uint16_t debounce_down(void);
bool debounce_settling(void);

/* The lowest contact of a set, which must not be empty. */
uint8_t debounce_first_of(uint16_t contacts);

/* The contact last reported. */
uint8_t debounce_latest(void);
bool debounce_latest_is_down(void);

/* How much of a sleep the next poll can wait, provided that a change on the rows ends it. While
 * the keypad is settling, poll every millisecond instead. */
uint16_t debounce_limit_sleep(uint16_t ms);
