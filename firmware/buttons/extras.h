/* The menu that a held Select brings up: what the screen has no room to list, such as hint and
 * undo, and then the menu and switching off. */
#pragma once

#include "drivers/key.h"
#include "messages.h"

/* Stands for the choice that closes it. No screen is sent this. */
#define EXTRAS_CLOSE KEY_NONE

void extras_forget(void);

/* A second legend for the same key takes the place of the first. */
void extras_add(enum key key, enum legend legend);

/* The key that goes back from here: KEY_BACK if that is among them, or else KEY_MENU. */
enum key extras_way_back(void);

/* Adds them to the pointer's choices. */
void extras_draw(void);
