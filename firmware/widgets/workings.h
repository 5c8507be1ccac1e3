/* The pictures with which a hint shows why a position is won or lost: its rows in binary or as
 * groups, with the odd places marked. Each chooses the layout, and so comes before any message. */
#pragma once

#include "game/position.h"

/* Rows of up to this many bits can be drawn as groups, and all fit on one page. */
enum { NARROW_BITS = 3 };

/* How many bits the rows are written with, and how many rows a page has. */
uint8_t workings_bits(const struct position *position);
uint8_t workings_rows_in_page(const struct position *position);

void workings_draw_binary(const struct position *position, uint8_t first_row);
void workings_draw_groups(const struct position *position);

/* The groups alone, in whichever layout has been chosen. */
void workings_draw_unmarked_groups(const struct position *position);

/* Follows the groups, for someone who knows no binary: the sizes that have no pair, if any. */
void workings_say_pairing(const struct position *position);

/* Follows either, for an LCD with no room for marks under the rows: what each odd place is worth.
 */
void workings_say_odd_places(const struct position *position);
