#include "chip/chip.h"

#include <sim_core.h>
#include <stdlib.h>
#include <string.h>

#include "chip/guard.h"
#include "chip/interrupts.h"
#include "chip/registers.h"
#include "chip/twi.h"
#include "chip/watchdog.h"

#define LONGEST_STRETCH (10 * MS) /* awake, without asking the user */

static void refuse_clock_change(avr_t *avr, avr_io_addr_t address, uint8_t value, void *context) {
    (void)avr, (void)address, (void)value;
    problem_note(((struct chip *)context)->problem, "CLKPR was written, which is not modelled");
}

void chip_init(struct chip *chip, const uint8_t flash[FLASH_SIZE]) {
    chip->avr = avr_make_mcu_by_name("atmega328p");
    avr_init(chip->avr);
    guard_attach(chip);
    chip->avr->frequency = chip->mhz * 1000000U;
    memcpy(chip->avr->flash, flash, FLASH_SIZE);
    memset(chip->eeprom.bytes, 0xFF, EEPROM_SIZE);
    chip->watchdog.percent = 100;
    chip->lowest_sp = RAM_END - 1;
    for (unsigned alarm = 0; alarm < ALARM_COUNT; alarm++) {
        chip->alarms[alarm] = NEVER;
    }
    interrupts_attach(chip);
    sleep_attach(chip);
    ports_attach(chip);
    watchdog_attach(chip);
    eeprom_attach(chip);
    twi_attach(chip);
    adc_attach(chip);
    chip_hook(chip, CLKPR, refuse_clock_change);
}

void chip_free(struct chip *chip) {
    avr_terminate(chip->avr);
    free(chip->avr);
}

void chip_reset(struct chip *chip, enum reset_cause cause) {
    avr_t *avr = chip->avr;
    const uint8_t earlier_causes = cause == RESET_POWER_ON ? 0 : avr->data[MCUSR];
    if (chip_eeprom_busy(chip)) {
        if (cause == RESET_POWER_ON) {
            dice_fill(chip->dice, &chip->eeprom.value, 1);
        }
        eeprom_ring(chip);
    }
    uint8_t ram[RAM_END - RAM_START];
    memcpy(ram, avr->data + RAM_START, sizeof ram);
    if (cause == RESET_POWER_ON) {
        dice_fill(chip->dice, ram, sizeof ram);
    }
    avr->reset_pc = chip->bootloader_start;
    avr_reset(avr);
    memset(avr->data + PINB, 0, R_SPL - PINB);
    dice_fill(chip->dice, avr->data, 32);
    memcpy(avr->data + RAM_START, ram, sizeof ram);
    avr->data[MCUSR] = (uint8_t)(earlier_causes | cause);
    avr->data[WDTCSR] = (avr->data[MCUSR] & RESET_WATCHDOG) != 0 ? WDE : 0;

    chip->state = CPU_AWAKE;
    chip->twi = TWI_FREE;
    chip->adc.warm = false;
    chip->compare_latches = 0;
    chip->sp_half_written = false;
    for (unsigned alarm = 0; alarm < ALARM_OUTSIDE; alarm++) {
        chip_set_alarm(chip, alarm, NEVER);
    }
    watchdog_restart(chip);
    chip->outside.update(chip->outside.context);
}

unsigned chip_stack_used(const struct chip *chip) {
    return RAM_END - 1U - chip->lowest_sp;
}

static void on_watchdog(struct chip *chip) {
    if (watchdog_ring(chip)) {
        chip_reset(chip, RESET_WATCHDOG);
    }
}

static void ring_alarms(struct chip *chip) {
    static void (*const ring[])(struct chip *) = {on_watchdog, eeprom_ring, twi_ring, adc_ring};
    for (unsigned alarm = 0; alarm < ALARM_COUNT; alarm++) {
        if (chip->alarms[alarm] <= chip_now(chip)) {
            chip->alarms[alarm] = NEVER;
            if (alarm == ALARM_OUTSIDE) {
                chip->outside.update(chip->outside.context);
            } else {
                ring[alarm](chip);
            }
        }
    }
}

static void watch_stack(struct chip *chip) {
    const uint16_t sp = (uint16_t)(chip->avr->data[R_SPL] | chip->avr->data[R_SPH] << 8);
    if (sp < chip->lowest_sp && !chip->sp_half_written) {
        chip->lowest_sp = sp;
    }
}

static void run_unusual(struct chip *chip, enum instruction instruction) {
    avr_t *avr = chip->avr;
    if (instruction == INSTRUCTION_OUT_SPH || instruction == INSTRUCTION_OUT_SPL) {
        chip->sp_half_written = instruction == INSTRUCTION_OUT_SPH;
    }
    if (instruction == INSTRUCTION_SLEEP || instruction == INSTRUCTION_WDR) {
        avr->pc += 2;
        avr->cycle++;
        (instruction == INSTRUCTION_SLEEP ? sleep_enter : watchdog_restart)(chip);
    } else if (guard_allows(chip, instruction)) {
        avr->pc = avr_run_one(avr);
    }
}

/* One instruction, and any interrupt that follows it. True if the next may follow at once. */
__attribute__((always_inline)) static inline bool execute(struct chip *chip, uint64_t last_cycle) {
    avr_t *avr = chip->avr;
    const avr_flashaddr_t pc = avr->pc;
    const uint64_t cycle = avr->cycle;
    const enum instruction instruction =
        guard_instructions[avr->flash[pc] | avr->flash[pc + 1] << 8];
    if (instruction == INSTRUCTION_ORDINARY) {
        avr->pc = avr_run_one(avr);
    } else {
        run_unusual(chip, instruction);
    }
    const bool restarted =
        avr->pc == 0 && (chip->bootloader_start == 0 || pc < chip->bootloader_start);
    if (avr->pc >= FLASH_SIZE || restarted || avr->state == cpu_Crashed) {
        problem_note(chip->problem, "the program crashed at 0x%04x", pc);
    }
    if (avr->cycle_timers.timer != NULL && avr->cycle_timers.timer->when <= avr->cycle) {
        avr_cycle_timer_process(avr);
    }
    /* simavr counts this up from -2, so that one more instruction follows SEI or RETI. */
    if (avr->interrupt_state < 0) {
        avr->interrupt_state++;
    }
    if (avr->sreg[S_I] && avr->interrupt_state == 0 && chip->state == CPU_AWAKE) {
        const unsigned vector = interrupts_pending(chip);
        if (vector != 0) {
            interrupts_enter(chip, vector);
        }
    }
    chip->cycles_at[pc / 2] += avr->cycle - cycle;
    chip->runs_at[pc / 2]++;
    watch_stack(chip);
    return avr->cycle < last_cycle && chip->state == CPU_AWAKE && !chip->alarms_changed &&
           !problem_found(chip->problem);
}

/* False if gdb is holding the chip. */
static bool run_awake(struct chip *chip, nanoseconds until) {
    const uint64_t last_cycle = chip_cycle_at(chip, until);
    chip->alarms_changed = false;
    if (chip->avr->gdb != NULL) {
        return gdb_run(chip, execute, last_cycle);
    }
    while (execute(chip, last_cycle)) {
    }
    return true;
}

static void ask_user(struct chip *chip, bool held_by_gdb) {
    if (chip->user.wants_to_stop != NULL && !problem_found(chip->problem) &&
        chip->user.wants_to_stop(chip->user.context, held_by_gdb)) {
        chip->interrupted = true;
        problem_note(chip->problem, "interrupted");
    }
}

void chip_run_unattended(struct chip *chip) {
    if (chip->interrupted) {
        *chip->problem = (struct problem){0};
    }
    chip->interrupted = false;
    chip->user = (struct user){0};
    gdb_end(chip);
}

void chip_run_until(struct chip *chip, nanoseconds until) {
    while (chip_now(chip) < until && !problem_found(chip->problem)) {
        const nanoseconds start = chip_now(chip);
        const enum cpu_state state = chip->state;
        nanoseconds next = until;
        for (unsigned alarm = 0; alarm < ALARM_COUNT; alarm++) {
            next = chip->alarms[alarm] < next ? chip->alarms[alarm] : next;
        }
        bool held_by_gdb = false;
        if (next > start && state == CPU_AWAKE) {
            held_by_gdb =
                !run_awake(chip, next - start < LONGEST_STRETCH ? next : start + LONGEST_STRETCH);
        } else if (next > start) {
            sleep_until(chip, next);
        }
        chip->time_in[state] += chip_now(chip) - start;
        ring_alarms(chip);
        ask_user(chip, held_by_gdb);
    }
}
