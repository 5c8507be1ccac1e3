/* What every screen shares, and the way from one to another.
 *
 * A screen is two functions. name_handle() takes an event and changes the state. name_draw() says
 * that state and offers its choices, at any time, and changes nothing else. Its layout is
 * LAYOUT_PAGE unless it chooses another. Every event is followed by a draw. Screens never call one
 * another's two functions. */
#pragma once

#include <stdbool.h>

#include "screens/list.h"
#include "widgets/beep.h"
#include "widgets/choices.h"
#include "widgets/event.h"

#define SCREEN_CONSTANT(CONSTANT, name) SCREEN_##CONSTANT,
enum screen { EACH_SCREEN(SCREEN_CONSTANT) SCREEN_COUNT };

/* Inlined into the dispatcher, every screen would pay for the largest one's stack frame. */
#define SCREEN_FUNCTIONS(CONSTANT, name)                                                           \
    NOT_INLINED enum response name##_handle(struct event event);                                   \
    NOT_INLINED void name##_draw(void);
EACH_SCREEN(SCREEN_FUNCTIONS)

enum screen screen_current(void);

/* These stop the screen's timers. Once the event in hand is done, the new screen gets EVENT_START
 * or EVENT_RETURN. Home is the game in progress, or else the menu. */
void screen_start(enum screen screen);
void screen_start_home(void);
void screen_return_to(enum screen screen);

void screen_stop_timers(void);

/* For a change that came by no event. */
void screen_redraw(void);

/* While drawing: opens on the turn that has the latest message, not on the first. */
void screen_show_latest_first(void);

/* ---- For the dispatcher ---- */

/* Each includes those before it. */
enum owed { OWED_NOTHING, OWED_DRAW, OWED_RETURN, OWED_START };

bool screen_owes_drawing(void);

/* Returns what has been asked for, and forgets it. */
enum owed screen_take_owed(void);

/* The turn that is to be shown, counted from the latest event. */
uint8_t screen_turn(void);
void screen_set_turn(uint8_t turn);
