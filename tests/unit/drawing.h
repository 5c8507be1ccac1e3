/* Checks screen.h's promise that a drawing changes nothing but the display file and the view's own
 * variables. The build sends every drawing of every test through here. */
#pragma once

#include <stdint.h>

/* Draws a turn of the present screen. Turns must be asked for in order, from 0. This is behind the
 * dispatcher's back, so use host_remember() and host_go_back() round it. */
void drawing_draw(uint8_t turn);
