/* In simavr a write to PORT overrides what is outside. Here the registers only say how each pin is
 * driven, and the outside answers with the levels, which are what PIN reads. */
#pragma once

#include "chip/state.h"

void ports_attach(struct chip *chip);

/* True while timer 1 toggles either of its pins. */
bool ports_tone_running(const struct chip *chip);

/* Each gives a set of pins. */
uint32_t chip_driven_low(const struct chip *chip);
uint32_t chip_driven_high(const struct chip *chip);
uint32_t chip_pulled_up(const struct chip *chip);
uint32_t chip_buffers_off(const struct chip *chip);

/* The pins that are high. A change raises the pin-change flags. */
void chip_set_levels(struct chip *chip, uint32_t levels);
