#include "uno/twi.h"

#include <util/delay.h>
#include <util/twi.h>

#include "avr/clock.h"
#include "avr/gpio.h"
#include "avr/naked.h"
#include "board.h"

#ifdef PIN_SDA

#define BUS_HZ           100000UL /* the PCF8574's rating */
#define HALF_CLOCK_US    5
#define TIME_LIMIT_MS    2U  /* a byte takes 0.09 ms; two ticks are at least 1 ms */
#define STOP_HALF_CLOCKS 20U /* a STOP takes two */
#define GO               (_BV(TWINT) | _BV(TWEN) | _BV(TWIE))

/* TWINT stays set, so the interrupt turns itself off. That is also the sign that a step has ended:
 * TWINT would do on the chip, but the avr8js emulator clears it here. */
ISR(TWI_vect, ISR_NAKED) {
    NAKED_STORE(TWCR, _BV(TWEN));
    reti();
}

/* What each status means. Any other, such as a lost arbitration, is TWI_STUCK. */
#define STATUS_STEP 8
static const FLASH enum twi_result results[] = {
    [TW_START / STATUS_STEP] = TWI_DONE,
    [TW_MT_SLA_ACK / STATUS_STEP] = TWI_DONE,
    [TW_MT_SLA_NACK / STATUS_STEP] = TWI_NO_ANSWER,
    [TW_MT_DATA_ACK / STATUS_STEP] = TWI_DONE,
    [TW_MT_DATA_NACK / STATUS_STEP] = TWI_REFUSED,
    [TW_MR_SLA_ACK / STATUS_STEP] = TWI_DONE,
    [TW_MR_SLA_NACK / STATUS_STEP] = TWI_REFUSED,
    [TW_MR_DATA_NACK / STATUS_STEP] = TWI_DONE,
};

static enum twi_result await_step(void) {
    cli();
    const uint8_t deadline = (uint8_t)(clock_millis + TIME_LIMIT_MS);
    while ((TWCR & _BV(TWIE)) != 0) {
        if ((int8_t)(clock_millis - deadline) >= 0) {
            TWCR = 0; /* the status stays at "none" */
        } else {
            clock_await_interrupt(SLEEP_MODE_IDLE);
        }
    }
    sei();
    const uint8_t status = TW_STATUS;
    return status <= TW_MR_DATA_NACK ? results[status / STATUS_STEP] : TWI_STUCK;
}

/* The unit is on only during a transfer. In between, the port has the pins. */
bool twi_is_open(void) {
    return (TWCR & _BV(TWEN)) != 0;
}

static void start(uint8_t address_and_direction) {
    /* A device cut off in mid-byte lets go within nine clocks (I2C specification, "bus clear"). */
    for (uint8_t clocks = 9; clocks != 0 && !PIN_READ(PIN_SDA); clocks--) {
        PIN_LOW(PIN_SCL);
        PIN_OUTPUT(PIN_SCL);
        _delay_us(HALF_CLOCK_US);
        PIN_INPUT(PIN_SCL);
        PIN_HIGH(PIN_SCL);
        _delay_us(HALF_CLOCK_US);
    }
    TWBR = (F_CPU / BUS_HZ - 16) / 2;
    TWCR = GO | _BV(TWSTA);
    (void)twi_write(address_and_direction);
}

void twi_open(uint8_t address) {
    start((uint8_t)(address << 1 | TW_WRITE));
}

enum twi_result twi_write(uint8_t byte) {
    const enum twi_result result = await_step();
    if (result == TWI_DONE) {
        TWDR = byte;
        TWCR = GO;
    }
    return result;
}

/* No interrupt marks the end of a STOP. The bus must then be free for 4.7 us before a START. */
static bool stop(void) {
    TWCR = _BV(TWINT) | _BV(TWEN) | _BV(TWSTO);
    for (uint8_t waits = STOP_HALF_CLOCKS; waits != 0; waits--) {
        const bool stopped = (TWCR & _BV(TWSTO)) == 0;
        _delay_us(HALF_CLOCK_US);
        if (stopped) {
            return true;
        }
    }
    return false;
}

enum twi_result twi_close(void) {
    enum twi_result result = await_step();
    if (result != TWI_STUCK && !stop()) {
        result = TWI_STUCK;
    }
    TWCR = 0;
    return result;
}

enum twi_result twi_read(uint8_t address, uint8_t *byte) {
    start((uint8_t)(address << 1 | TW_READ));
    (void)twi_write(0xFF); /* in a read, that only starts the byte; without TWEA it is the last */
    (void)await_step();
    *byte = TWDR;
    return twi_close();
}

#endif
