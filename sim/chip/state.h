/* All that the chip's model remembers. Each module of this folder works on its part of it. */
#pragma once

#include <sim_avr.h>

#include "base/base.h"

enum { FLASH_SIZE = 32768, EEPROM_SIZE = 1024, RAM_START = 0x100, RAM_END = 0x900 };

/* A set of pins is a mask of these. */
#define PB(bit) (1U << (bit))
#define PC(bit) (1U << (8 + (bit)))
#define PD(bit) (1U << (16 + (bit)))

enum cpu_state { CPU_AWAKE, CPU_IDLE, CPU_STANDBY, CPU_POWER_DOWN, CPU_STATE_COUNT };
enum reset_cause { RESET_POWER_ON = 1, RESET_EXTERNAL = 2, RESET_WATCHDOG = 8 }; /* as in MCUSR */
enum alarm { ALARM_WATCHDOG, ALARM_EEPROM, ALARM_TWI, ALARM_ADC, ALARM_OUTSIDE, ALARM_COUNT };

/* What the I2C unit is doing, or will do with the next byte. */
enum twi_phase {
    TWI_FREE,
    TWI_STARTING,
    TWI_RESTARTING,
    TWI_ADDRESS,
    TWI_WRITING,
    TWI_READING,
    TWI_READ_OVER,
    TWI_STOPPING,
};

/* How the chip reaches what is wired to it. */
struct outside {
    void *context;
    /* The pins have changed, or ALARM_OUTSIDE has rung: answer with chip_set_levels(). */
    void (*update)(void *context);
    /* A byte sent on the I2C bus, the first after a START being an address. True if acknowledged.
     */
    bool (*i2c_write)(void *context, uint8_t byte, bool is_address);
    /* The next byte from the device that acknowledged its address for reading. */
    uint8_t (*i2c_read)(void *context);
    /* The voltage on an ADC channel, as a share of AVCC. */
    double (*analog)(void *context, unsigned channel);
};

/* Whoever runs the chip, and may want to cut a long run short. */
struct user {
    void *context;
    /* Asked often, and while gdb is holding the chip. May be NULL. */
    bool (*wants_to_stop)(void *context, bool held_by_gdb);
};

struct chip {
    avr_t *avr;
    struct outside outside;
    struct user user;
    bool interrupted; /* by the user, which is then the problem */
    struct problem *problem;
    struct dice *dice;
    unsigned mhz;
    bool has_crystal;
    uint32_t bootloader_start; /* 0 if there is none */

    enum cpu_state state;
    nanoseconds stopped_for; /* the time in which the core's clock has not run */
    nanoseconds alarms[ALARM_COUNT];
    bool alarms_changed;
    uint32_t levels;
    uint32_t compare_latches; /* the levels that timer 1 gives its pins */
    bool brown_out_off;       /* for the present sleep */
    uint64_t bodse_cycle, bods_cycle;

    struct {
        unsigned percent; /* of its nominal period */
        nanoseconds started;
        uint64_t unlock_cycle;
    } watchdog;
    struct {
        uint8_t bytes[EEPROM_SIZE];
        uint32_t wear[EEPROM_SIZE];
        uint8_t stuck_low[EEPROM_SIZE], stuck_high[EEPROM_SIZE];
        uint64_t writes;
        uint64_t unlock_cycle;
        uint16_t address;
        uint8_t value;
    } eeprom;
    enum twi_phase twi;
    struct {
        bool warm, spoilt;
    } adc;

    nanoseconds time_in[CPU_STATE_COUNT];
    nanoseconds time_off; /* the part of power-down in which chip_why_not_off() finds nothing */
    uint16_t lowest_sp;
    bool sp_half_written;
    uint64_t cycles_at[FLASH_SIZE / 2]; /* awake cycles by instruction */
    uint64_t runs_at[FLASH_SIZE / 2];   /* how often each instruction has been carried out */
};
