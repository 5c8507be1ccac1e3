/* Numbers and letters that Up and Down roll, faster when they are held. */
#pragma once

#include "buttons/button.h"
#include "drivers/key.h"

/* The value after a press of Up or Down. A fresh press goes round from one end to the other, and a
 * held button stops there. */
uint16_t roller_roll(uint16_t value, uint16_t least, uint16_t greatest, struct press press);

/* Each press gives the key for the screen, or KEY_ANY. */

void roller_set_number(uint16_t value, uint16_t least, uint16_t greatest);
void roller_say_number(void);
enum key roller_press_for_number(struct press press);
uint16_t roller_number(void);

/* The name's last letter rolls, Right adds one, and Left takes one off. The name that is there at
 * first gives way to the first roll. It must not be empty. */
void roller_set_name(char *name);
void roller_say_name(void);
enum key roller_press_for_name(struct press press);
