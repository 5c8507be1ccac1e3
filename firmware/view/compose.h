/* From the display file, through this LCD's layout, to its cells. See lcd.h for how panes work. */
#pragma once

#include "view/field.h"
#include "view/layout.h"

/* What a screen has chosen. The focus, or FIELD_NONE, is a field to be seen first. */
void compose_use(enum layout layout);
void compose_focus(enum field field);

/* Starts putting every cell as it should be on that turn, counted from 0. Begin again if the
 * display file changes. */
void compose_begin(uint8_t on_turn);

/* Puts one pane, so that the LCD can be kept busy between them. False if none was left. One that
 * has more to show starts TIMER_TURN. */
bool compose_next_pane(void);

/* Begins the next turn, if its time has come. */
void compose_take_turns(void);
