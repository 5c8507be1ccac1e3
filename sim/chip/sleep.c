#include "chip/sleep.h"

#include "chip/alarms.h"
#include "chip/eeprom.h"
#include "chip/interrupts.h"
#include "chip/ports.h"
#include "chip/registers.h"

enum { SE = 0x01, MODE_IDLE = 0, MODE_POWER_DOWN = 2, MODE_STANDBY = 6 };
enum { WAKE_CYCLES = 4, START_UP_CYCLES = 6, CRYSTAL_START_UP_CYCLES = 16384, BODS_CYCLES = 3 };
enum { LAST_VECTOR_OF_DEEP_SLEEP = 6 }; /* pin changes and the watchdog */
#define BROWN_OUT_START_UP (60 * US)

static void write_mcucr(avr_t *avr, avr_io_addr_t address, uint8_t value, void *context) {
    struct chip *chip = context;
    if ((value & (BODS | BODSE)) == (BODS | BODSE)) {
        chip->bodse_cycle = avr->cycle;
    } else if ((value & BODS) != 0 && chip_unlocked(chip, chip->bodse_cycle)) {
        chip->bods_cycle = avr->cycle;
    }
    avr->data[address] = value & (uint8_t) ~(BODS | BODSE);
}

void sleep_attach(struct chip *chip) {
    chip_hook(chip, MCUCR, write_mcucr);
}

static const char *work_that_needs_the_clock(const struct chip *chip) {
    if (chip_eeprom_busy(chip)) {
        return "an EEPROM write";
    }
    if (chip->twi != TWI_FREE) {
        return "an I2C transfer";
    }
    return ports_tone_running(chip) ? "a tone" : NULL;
}

void sleep_enter(struct chip *chip) {
    const avr_t *avr = chip->avr;
    const unsigned mode = avr->data[SMCR] >> 1 & 7U;
    if ((avr->data[SMCR] & SE) == 0) {
        return;
    }
    if (!avr->sreg[S_I]) {
        problem_note(chip->problem, "sleep with interrupts off: nothing can wake the chip");
    } else if (mode == MODE_IDLE) {
        chip->state = CPU_IDLE;
    } else if (mode != MODE_POWER_DOWN && !(mode == MODE_STANDBY && chip->has_crystal)) {
        problem_note(chip->problem, "sleep mode %u is not for this board's clock", mode);
    } else if (work_that_needs_the_clock(chip) != NULL) {
        problem_note(chip->problem, "deep sleep during %s", work_that_needs_the_clock(chip));
    } else {
        chip->state = mode == MODE_STANDBY ? CPU_STANDBY : CPU_POWER_DOWN;
    }
    chip->brown_out_off = chip->state > CPU_IDLE && chip->bods_cycle != 0 &&
                          avr->cycle - 1 - chip->bods_cycle <= BODS_CYCLES;
}

static void wake(struct chip *chip, unsigned vector) {
    if (chip->state != CPU_IDLE) {
        const bool slow = chip->state == CPU_POWER_DOWN && chip->has_crystal;
        const nanoseconds delay =
            (slow ? CRYSTAL_START_UP_CYCLES : START_UP_CYCLES) * US / chip->mhz;
        chip->stopped_for +=
            chip->brown_out_off && delay < BROWN_OUT_START_UP ? BROWN_OUT_START_UP : delay;
    }
    /* These cycles are spent awake, though the caller will count them as sleep. */
    const nanoseconds before = chip_now(chip);
    chip->avr->cycle += WAKE_CYCLES;
    interrupts_enter(chip, vector);
    chip->time_in[chip->state] -= chip_now(chip) - before;
    chip->time_in[CPU_AWAKE] += chip_now(chip) - before;
    chip->state = CPU_AWAKE;
}

void sleep_until(struct chip *chip, nanoseconds until) {
    avr_t *avr = chip->avr;
    const unsigned vector = interrupts_pending(chip);
    if (vector != 0 && (chip->state == CPU_IDLE || vector <= LAST_VECTOR_OF_DEEP_SLEEP)) {
        wake(chip, vector);
    } else if (chip->state == CPU_IDLE) {
        uint64_t cycle = chip_cycle_at(chip, until);
        if (avr->cycle_timers.timer != NULL && avr->cycle_timers.timer->when < cycle) {
            cycle = avr->cycle_timers.timer->when;
        }
        avr->cycle = cycle > avr->cycle ? cycle : avr->cycle;
        avr_cycle_timer_process(avr);
    } else {
        chip->time_off += chip_why_not_off(chip) == NULL ? until - chip_now(chip) : 0;
        chip->stopped_for += until - chip_now(chip);
    }
}

const char *chip_why_not_off(const struct chip *chip) {
    const uint8_t *io = chip->avr->data;
    if (chip->state != CPU_POWER_DOWN) {
        return "the CPU is not in power-down";
    }
    if ((io[WDTCSR] & (WDE | WDIE)) != 0) {
        return "the watchdog is running";
    }
    if ((io[ADCSRA] & ADEN) != 0) {
        return "the ADC is on";
    }
    if ((io[ACSR] & ACD) == 0) {
        return "the comparator is on";
    }
    return chip->brown_out_off ? NULL : "brown-out detection is on";
}
