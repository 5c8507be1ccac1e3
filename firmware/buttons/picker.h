/* Picks a move at the table. Left and Right pick the row, Up and Down how many, and Select takes
 * them. It can pick only what the rules allow. */
#pragma once

#include "buttons/button.h"
#include "widgets/table.h"

/* Picks one object from the first row that has any. */
void picker_reset(void);

uint8_t picker_row(void);

/* The turn on which that row is in view. */
uint8_t picker_turn(void);

/* Says who is to move, and shows the objects that would go. They fade while Select is down. */
void picker_say(const struct table *table, bool is_taking);

/* False where the rows are numbers. */
bool picker_shows_objects(void);

/* The key for the screen, or KEY_ANY. With KEY_OK the table has been given the move. */
enum key picker_press(struct press press);
