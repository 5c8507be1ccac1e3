/* Draws the handheld and the ZX81's screen in 80 x 24, with ncurses already started. */
#pragma once

#include "front/terminal/recording.h"

void panel_start(void);

/* The recording may be NULL. `note` is a line of news for the player, and may be empty. */
void panel_draw(const struct unit *unit, const struct recording *recording, const char *note);
