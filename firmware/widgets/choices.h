/* A screen's choices are one table of keys and their legends. Drawing the screen says the legends,
 * and the next key is looked up among those that were drawn, so the two cannot disagree.
 *
 * A choice is known by its place in the table, which the screen names with an enum of its own. A
 * set of choices has the CHOICE() of each. */
#pragma once

#include "drivers/key.h"
#include "view/say.h"
#include "widgets/offers.h"

struct choice {
    enum key key;
    enum legend legend;
};

#define CHOICE(place) (uint8_t)(1U << (place))
#define NO_CHOICE     0xFFU

#define CHOICES_IN(table) (sizeof(table) / sizeof((table)[0]))
#define ALL_OF(table)     (uint8_t)((1U << CHOICES_IN(table)) - 1U)

/* Says the legends of that set, in the table's order, and makes them the screen's choices. */
#define choices_offer(table, set)                                                                  \
    do {                                                                                           \
        _Static_assert(CHOICES_IN(table) <= 8, "a screen has at most eight choices");              \
        choices_offer_from(table, set);                                                            \
    } while (0)
void choices_offer_from(const FLASH struct choice *table, uint8_t set);

/* Then these work too, though they have no legend. */
void choices_allow(uint8_t set);

/* For the dispatcher. The first choice on offer that has this key, or NO_CHOICE. */
uint8_t choices_find(enum key key);
void choices_withdraw(void);

/* Says a legend and no more. On a keypad with no letters, it names the key that is held instead. */
void choices_say(enum key key, enum legend legend);

/* The same, for a key that works on other screens. A pointer must not stop there, so with five
 * buttons it is left out. */
#define choices_mention(key, legend) (BOARD_HAS_BUTTONS ? (void)0 : choices_say(key, legend))

/* What is written on a key, as a ZX81 code. */
uint8_t choices_key_code(enum key key);
