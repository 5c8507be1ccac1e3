/* Keeps the LCD showing what cells.h holds, a few bytes a step.
 *
 * Changed cells are sent first, and then any glyphs that they need.
 * The LCD cannot be read, so now and then a repair resets the controller and rewrites all of it
 * with what should be there already. That is invisible on a healthy screen, and it is also how the
 * LCD is started. A changed cell waits for no part of a repair but the 3 ms of its home. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

void painter_switch_on(void);

/* True once the LCD is off, or a faulty bus has kept it on for a minute. Until then, keep stepping
 * and asking. */
bool painter_switch_off(void);

/* Brings a repair that is near forward, to just after this key's response. */
void painter_note_key(void);

/* Sends at most `writes` bytes, 0.4 ms each over I2C. True if there is more to send at once. */
bool painter_step(uint8_t writes);
