/* What a person, or bad luck, does to a unit. Keys are named by their labels. */
#pragma once

#include "assembly/unit.h"

#define PRESS_DOWN_TIME (50 * MS)
#define PRESS_UP_TIME   (50 * MS)
#define TIME_TO_SAVE    (700 * MS) /* any change is safe within 600 ms */

/* Moves all of these keys at the same instant. */
void handle_keys(struct unit *unit, const char *keys, bool down);

/* Presses one key after another. */
void handle_press_paced(struct unit *unit, const char *keys, nanoseconds down, nanoseconds up);

/* The same at an ordinary pace, each key held up to 15 ms longer as the seed has it. */
void handle_press(struct unit *unit, const char *keys);

/* Runs until the LCD has been started and drawn. It is a problem if that takes over 1.5 s, or 2 s
 * with strangers on the I2C bus. */
void handle_await_first_screen(struct unit *unit);

/* A screen is whole once no cell has changed for a moment. The second runs until it is. */
bool handle_screen_is_whole(const struct unit *unit);
void handle_await_whole_screen(struct unit *unit);

/* A power cut, then the wait for the first screen. */
void handle_power_cycle(struct unit *unit);

/* Runs until the LCD holds half a byte, and resets the chip there. False if 10 s pass first. */
bool handle_reset_between_nibbles(struct unit *unit);

void handle_hold_sda_low(struct unit *unit, nanoseconds duration);
