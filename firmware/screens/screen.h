/* What every screen shares, and the way from one to another.
 *
 * A screen is two functions. name_handle() takes an event and changes the state. name_draw() prints
 * that state into an empty display file and offers its choices, at any time, and changes nothing
 * else; its layout is LAYOUT_PAGE unless it chooses another. Every event is followed by a draw.
 * Screens never call one another's two functions. */
#pragma once

#include <stdbool.h>

#include "screens/list.h"
#include "view/compose.h"
#include "view/print.h"
#include "widgets/beep.h"
#include "widgets/choices.h"
#include "widgets/event.h"

#define SCREEN_CONSTANT(CONSTANT, name) SCREEN_##CONSTANT,
enum screen { EACH_SCREEN(SCREEN_CONSTANT) SCREEN_COUNT };

/* Inlined into the dispatcher, every screen would pay for the largest one's stack frame. */
#define SCREEN_FUNCTIONS(CONSTANT, name)                                                           \
    __attribute__((noinline)) void name##_handle(struct event event);                              \
    __attribute__((noinline)) void name##_draw(void);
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

/* A screen in a hurry may call this while handling an event. The draw that follows then finds the
 * display file as it was left, and screen_is_touch_up() true, unless anything else has happened.
 * After a key it need print only what should be seen first, as a whole draw comes a step later. */
void screen_touch_up(void);
bool screen_is_touch_up(void);

/* ---- For the dispatcher ---- */

/* Each includes those before it. */
enum owed { OWED_NOTHING, OWED_TOUCH_UP, OWED_DRAW, OWED_RETURN, OWED_START };
extern enum owed screen_owed;
