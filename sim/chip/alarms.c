#include "chip/alarms.h"

nanoseconds chip_now(const struct chip *chip) {
    return chip->stopped_for + chip->avr->cycle * US / chip->mhz;
}

uint64_t chip_cycle_at(const struct chip *chip, nanoseconds when) {
    return ((when - chip->stopped_for) * chip->mhz + US - 1) / US;
}

void chip_set_alarm(struct chip *chip, enum alarm alarm, nanoseconds when) {
    chip->alarms_changed |= chip->alarms[alarm] != when;
    chip->alarms[alarm] = when;
}
