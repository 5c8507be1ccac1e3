/* The keypad's lines. Between scans every column is low, so any key pulls its row down and raises
 * the pin-change interrupt, which sets FLAG_ROWS_MOVED. */
#pragma once

#include <stdint.h>

void keypad_init(void);

/* Stops driving the columns of these contacts, until they are all driven again. */
void keypad_release_columns_of(uint16_t jammed);
void keypad_drive_all_columns(void);
