#include "chip/ports.h"

#include <avr_timer.h>
#include <string.h>

#include "chip/registers.h"

enum { PORT_COUNT = 3, TIMER1_COMPA_VECTOR = 11, TIMER1_COMPB_VECTOR = 12 };
#define OC1A PB(1)
#define OC1B PB(2)

static uint32_t gather(const struct chip *chip, unsigned first_register) {
    uint32_t pins = 0;
    for (unsigned port = 0; port < PORT_COUNT; port++) {
        pins |= (uint32_t)chip->avr->data[first_register + port * PORT_STRIDE] << 8 * port;
    }
    return pins;
}

static uint32_t toggled_pins(const struct chip *chip) {
    const uint8_t modes = chip->avr->data[TCCR1A];
    return ((modes & COM1A) == COM1A0 ? OC1A : 0) | ((modes & COM1B) == COM1B0 ? OC1B : 0);
}

bool ports_tone_running(const struct chip *chip) {
    return toggled_pins(chip) != 0;
}

static uint32_t output_latches(const struct chip *chip) {
    const uint32_t toggled = toggled_pins(chip);
    return (gather(chip, PORTB) & ~toggled) | (chip->compare_latches & toggled);
}

uint32_t chip_driven_low(const struct chip *chip) {
    return gather(chip, DDRB) & ~output_latches(chip);
}

uint32_t chip_driven_high(const struct chip *chip) {
    return gather(chip, DDRB) & output_latches(chip);
}

uint32_t chip_pulled_up(const struct chip *chip) {
    return ~gather(chip, DDRB) & gather(chip, PORTB);
}

uint32_t chip_buffers_off(const struct chip *chip) {
    return chip->avr->data[DIDR0] * PC(0);
}

void chip_set_levels(struct chip *chip, uint32_t levels) {
    uint8_t *io = chip->avr->data;
    for (unsigned port = 0; port < PORT_COUNT; port++) {
        if (((levels ^ chip->levels) >> 8 * port & io[PCMSK0 + port]) != 0) {
            io[PCIFR] |= (uint8_t)(1U << port);
        }
        io[PINB + port * PORT_STRIDE] = (uint8_t)(levels >> 8 * port);
    }
    chip->levels = levels;
}

static void write_port(avr_t *avr, avr_io_addr_t address, uint8_t value, void *context) {
    struct chip *chip = context;
    if (address != TCCR1A && (address - PINB) % PORT_STRIDE == 0) {
        avr->data[address + PORTB - PINB] ^= value; /* a 1 written to PIN toggles PORT */
    } else if (avr->data[address] != value) {
        avr->data[address] = value;
    } else {
        return;
    }
    chip->outside.update(chip->outside.context);
}

/* cppcheck-suppress constParameter ; simavr gives the type */
static void compare_matched(avr_irq_t *irq, uint32_t value, void *context) {
    struct chip *chip = context;
    const bool is_a = irq == avr_get_interrupt_irq(chip->avr, TIMER1_COMPA_VECTOR);
    const uint32_t pin = toggled_pins(chip) & (is_a ? OC1A : OC1B);
    if (value != 0 && pin != 0) {
        chip->compare_latches ^= pin;
        chip->outside.update(chip->outside.context);
    }
}

void ports_attach(struct chip *chip) {
    for (avr_io_addr_t address = PINB; address < PINB + PORT_COUNT * PORT_STRIDE; address++) {
        chip_hook(chip, address, write_port);
    }
    /* simavr's timer would toggle the PORT bits itself. The chip has latches of its own for them.
     */
    chip_hook(chip, TCCR1A, write_port);
    for (avr_io_t *module = chip->avr->io_port; module != NULL; module = module->next) {
        if (strcmp(module->kind, "timer") == 0 && ((avr_timer_t *)module)->name == '1') {
            ((avr_timer_t *)module)->comp[AVR_TIMER_COMPA].com.reg = 0;
            ((avr_timer_t *)module)->comp[AVR_TIMER_COMPB].com.reg = 0;
        }
    }
    for (uint8_t vector = TIMER1_COMPA_VECTOR; vector <= TIMER1_COMPB_VECTOR; vector++) {
        avr_irq_t *matched = avr_get_interrupt_irq(chip->avr, vector);
        matched->flags &= (uint8_t)~IRQ_FLAG_FILTERED;
        avr_irq_register_notify(matched, compare_matched, chip);
    }
}
