/* The registers, by the datasheet's names and addresses, and how to take one over from simavr. */
#pragma once

#include "chip/state.h"

/* clang-format off */
enum {
    PINB = 0x23, DDRB = 0x24, PORTB = 0x25, PORT_STRIDE = 3,
    TIFR0 = 0x35, TIFR1 = 0x36, TIFR2 = 0x37, PCIFR = 0x3B,
    EECR = 0x3F, EEDR = 0x40, EEARL = 0x41, EEARH = 0x42,
    ACSR = 0x50, SMCR = 0x53, MCUSR = 0x54, MCUCR = 0x55,
    WDTCSR = 0x60, CLKPR = 0x61, PRR = 0x64, PCICR = 0x68, PCMSK0 = 0x6B,
    TIMSK0 = 0x6E, TIMSK1 = 0x6F, TIMSK2 = 0x70,
    ADCL = 0x78, ADCH = 0x79, ADCSRA = 0x7A, ADMUX = 0x7C, DIDR0 = 0x7E,
    TCCR1A = 0x80, TWBR = 0xB8, TWSR = 0xB9, TWDR = 0xBB, TWCR = 0xBC,
};
enum { EERE = 0x01, EEPE = 0x02, EEMPE = 0x04, EERIE = 0x08, EEPM = 0x30 };
enum { WDP_LOW = 0x07, WDE = 0x08, WDCE = 0x10, WDP3 = 0x20, WDIE = 0x40, WDIF = 0x80 };
enum { TWIE = 0x01, TWEN = 0x04, TWSTO = 0x10, TWSTA = 0x20, TWEA = 0x40, TWINT = 0x80 };
enum { ADPS = 0x07, ADIE = 0x08, ADIF = 0x10, ADSC = 0x40, ADEN = 0x80 };
enum { PRADC = 0x01, PRTWI = 0x80, ACD = 0x80, BODSE = 0x20, BODS = 0x40 };
enum { COM1A = 0xC0, COM1A0 = 0x40, COM1B = 0x30, COM1B0 = 0x10 };
/* clang-format on */

/* Takes a register over from simavr. The handler is given the chip. */
void chip_hook(struct chip *chip, avr_io_addr_t address, avr_io_write_t on_write);

/* True if `cycle` was set, and so lately that the second write of a timed sequence may follow. */
bool chip_unlocked(const struct chip *chip, uint64_t cycle);
