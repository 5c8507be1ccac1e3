/* A screen's choices are one table of key, field and label. Drawing the screen prints their legend,
 * and the next key is looked up among those that were drawn, so the two cannot disagree.
 *
 * A choice is known by its row in the table, which the screen names with an enum of its own. A
 * table has at most eight. `rows` has the ROW() of each one that is meant. */
#pragma once

#include "drivers/key.h"
#include "text/text.h"
#include "view/field.h"

struct choice {
    enum key key;
    enum field field;
    text_t label;
};

#define ROW(choice)   (uint8_t)(1U << (choice))
#define ALL_OF(table) (uint8_t)((1U << sizeof(table) / sizeof((table)[0])) - 1U)
#define NO_CHOICE     0xFFU

/* Prints a legend. On a keypad with no letters, it names the key that is held in a letter's place.
 * Choices that share a field follow one another. More may be printed after the last. */
void choices_print(const FLASH struct choice *table, uint8_t rows);

/* The same, and these become the screen's choices. So do the `unlisted`, which have no legend. */
void choices_offer(const FLASH struct choice *table, uint8_t rows);
void choices_allow(uint8_t unlisted);

/* For the dispatcher. The first row on offer that has this key, or NO_CHOICE. */
uint8_t choices_find(enum key key);
void choices_withdraw(void);

/* The commonest legend of all, * BACK at the foot of a page, for a screen whose table lacks it. */
void choices_print_back(void);

/* One legend, for a choice that comes from a table of another kind. */
void choices_print_one(enum key key, enum field field, text_t label);

/* What is written on a key. */
void choices_print_key(enum key key);
