/* Finds room for messages in the panes of a layout, one after another, and prints those whose turn
 * it is into the display file. A message is printed whole or not at all. Screens use say.h. */
#pragma once

#include "text/text.h"
#include "view/lcd.h"
#include "view/place.h"

/* Empties the display file for a drawing of that turn, counted from 0. A turn other than 0 must
 * follow a drawing of the same messages. */
void flow_begin(uint8_t turn);

/* Call before any message. It is LAYOUT_PAGE until then. */
void flow_use(enum layout_kind kind);
enum layout_kind flow_layout(void);

/* Adds the longest form that its pane can hold. The arguments are as for text_slot_of(). */
void flow_add(uint8_t number, enum slot last_slot);

/* Gives the pane for SLOT_ROWS that many rows, which the caller has drawn in the display file. They
 * have that pane's first turns. */
void flow_add_rows(enum shape shape, uint8_t count, uint8_t chosen);
const struct rows_shown *flow_rows_shown(void);

/* The turn that one of the layout's flowing panes has been filled up to. */
uint8_t flow_last_turn(uint8_t flow);

/* True while the layout's first flowing pane shows its first turn. */
bool flow_is_on_first_turn(void);

/* How many turns the fullest pane needs. */
uint8_t flow_turn_count(void);
