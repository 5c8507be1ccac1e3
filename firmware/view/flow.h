/* Finds room for messages in the panes of a layout, one after another, and prints those whose turn
 * it is into the display file. A message is printed whole or not at all. Screens use say.h. */
#pragma once

#include "text/text.h"
#include "view/lcd.h"

/* Empties the display file for a drawing of that turn, counted from 0. A turn other than 0 must
 * follow a drawing of the same messages. */
void flow_begin(uint8_t turn);

/* Call before any message. It is LAYOUT_PAGE until then. */
void flow_use(enum layout_kind kind);
enum layout_kind flow_layout(void);

/* Adds the longest form of the message that its pane can hold, with those numbers in it. */
void flow_add(enum message message, uint16_t first, uint16_t second);

/* The turn that the layout's first pane has been filled up to. */
uint8_t flow_latest_turn(void);

/* Gives the pane for SLOT_ROWS that many rows, which the caller has drawn in the display file. They
 * have that pane's first turns. */
void flow_add_rows(enum shape shape, uint8_t count, uint8_t chosen);
const struct rows_shown *flow_rows_shown(void);

/* How many turns the fullest pane needs. */
uint8_t flow_turn_count(void);
