/* Draws the handheld and the ZX81's screen in 80 x 24, with ncurses already started. */
#pragma once

#include "assembly/unit.h"

void panel_start(void);

/* `note` is a line of news for the player, and may be empty. */
void panel_draw(const struct unit *unit, const char *note);
