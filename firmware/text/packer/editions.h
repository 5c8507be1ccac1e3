/* Which messages are for a keypad, and which for five buttons. An image has one or the other.
 *
 * A comment of "only: keypad" or "only: buttons" keeps a message out of the other's images. One
 * called NAME_ON_BUTTONS is said in the place of NAME where there are buttons. */
#pragma once

#include "text/packer/catalogue.h"

/* What a translator knows this packer's LCD as, such as "20x4" or "shield's 16x2". */
const char *editions_lcd_name(void);

/* It is a fault if a comment names neither, or a message has no other to take the place of. */
void editions_check(struct catalogue *catalogue);

/* The message that this image says for that one, which is mostly itself; or NULL. */
const struct entry *editions_choose(const struct catalogue *catalogue, const struct entry *entry);
