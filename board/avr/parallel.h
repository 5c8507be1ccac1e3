/* The LCD on six of the chip's own pins. Timer 2 measures the LCD's busy time, so the CPU works or
 * sleeps through it. See board.h for the write. */
#pragma once

#include "board.h"

/* Call before any other pin is made an output. */
void parallel_init(void);
void parallel_write(uint8_t byte, enum board_lcd_kind kind);
void parallel_light(bool on);

/* Lets the last instruction finish, then takes all six lines low. */
void parallel_rest(void);
