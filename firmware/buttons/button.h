/* The five buttons, in the order in which they are learnt and saved. */
#pragma once

#include <stdint.h>

enum button { BUTTON_UP, BUTTON_DOWN, BUTTON_LEFT, BUTTON_RIGHT, BUTTON_SELECT, BUTTON_COUNT };

#define NO_BUTTON BUTTON_COUNT

struct press {
    enum button button;
    uint8_t repeats; /* 0 as it goes down, and then counting while Up or Down is held */
};
