/* The seam between the screens and five buttons.
 *
 * A screen is written for a keypad: it draws, and is sent keys. As it draws it also says here what
 * it is asking for, which is a choice, a number, a name or a move. With a keypad the keys answer
 * that directly, and all of this comes to nothing. With five buttons, buttons/translator.c shows
 * the answer taking shape, and then sends the key that a keypad would have. So no screen asks which
 * board it is on. */
#pragma once

#include "board.h"
#include "drivers/key.h"
#include "messages.h"

struct choice;
struct table;

#if BOARD_HAS_BUTTONS

/* ---- For a screen, as it draws. Call the first two before any legend. ---- */

/* The screen takes a number in that range, which starts as `value`. At KEY_OK it is
 * offered_number_or(), whose argument is what a keypad would have given. */
void offer_number(uint16_t value, uint16_t least, uint16_t greatest);
uint16_t offered_number_or(uint16_t typed);

/* The screen takes this name, which is changed in place. KEY_OK accepts it, and KEY_BACK comes once
 * it is empty. */
void offer_name(char *name);

/* A pointer should start at the choice that has this key. */
void offer_first(enum key key);

/* This key works here, though there is no room for its legend. */
void offer_unlisted(enum key key, enum legend legend);

/* ---- For the widgets ---- */

/* These say legends, for choices.c. */
void offer_choice(enum key key, enum legend legend);
void offer_choices(const FLASH struct choice *table, uint8_t set);

/* The table is being drawn. Returns the row to mark, where a keypad would have `chosen`. */
uint8_t offer_table(const struct table *table, uint8_t chosen);

/* True if this has asked for the table's move, so that the usual prompt is not needed. */
bool offer_move(const struct table *table);

/* ---- For the dispatcher, round each drawing ---- */

/* Returns the turn to draw, where a keypad would have `timed_turn`. */
uint8_t offer_begin(uint8_t timed_turn);

/* True if the offer that is made for a held Select has been drawn, in the place of the screen. */
bool offer_covers_screen(void);

/* True if the screen must be drawn again. */
bool offer_end(uint8_t screen);

#else

#define offer_number(value, least, greatest) (void)0
#define offered_number_or(typed)             (typed)
#define offer_name(name)                     (void)0
#define offer_first(key)                     (void)0
#define offer_unlisted(key, legend)          (void)0
#define offer_choice(key, legend)            (void)0
#define offer_choices(table, set)            (void)0
#define offer_table(table, chosen)           (chosen)
#define offer_move(table)                    false
#define offer_begin(timed_turn)              (timed_turn)
#define offer_covers_screen()                false
#define offer_end(screen)                    false

#endif
