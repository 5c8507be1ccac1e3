/* A pointer among a screen's choices. It stands where a legend would have its key.
 *
 * The screen is read like one long page. Up and Down stop at each choice, and at each turn that has
 * only words. Nothing moves by itself. Select chooses, or reads on from words. */
#pragma once

#include <stdbool.h>

#include "buttons/button.h"
#include "drivers/key.h"
#include "messages.h"

/* Goes back to the top. */
void pointer_reset(void);

/* ---- For each drawing ---- */

void pointer_begin(void);
uint8_t pointer_turn(void);

/* Says a legend, and makes it a stop. */
void pointer_add(enum key key, enum legend legend);

/* This choice is the first to be pointed at, once any words before the choices have been read. */
void pointer_prefer(enum key key);

/* Moves to that choice if it is time to. True if it has moved. */
bool pointer_land(void);

/* The ZX81 code that shows which way there is more, or a space. */
uint8_t pointer_sign(void);

/* ---- After one ---- */

/* The key that is chosen, or KEY_ANY. */
enum key pointer_press(enum button button);
