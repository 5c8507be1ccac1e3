/* An I2C master at 100 kHz. A transfer stays open from twi_open() to twi_close(), and the CPU is
 * free while the last byte given is on the wire. Every wait has a time limit.
 *
 * Once a step of a transfer has failed, the rest do nothing and give the same result. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum twi_result {
    TWI_STUCK,
    TWI_DONE,
    TWI_NO_ANSWER, /* nothing is at that address */
    TWI_REFUSED,   /* a device would not take a byte, or give one */
};

bool twi_is_open(void);

/* Begins a write, first clocking a device that holds SDA until it lets go. */
void twi_open(uint8_t address);

/* These wait for the byte before, and report on that one. */
enum twi_result twi_write(uint8_t byte);
enum twi_result twi_close(void);

/* A whole transfer that reads one byte. */
enum twi_result twi_read(uint8_t address, uint8_t *byte);
