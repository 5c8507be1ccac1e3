/* Short tunes on the piezo, played a note at a time between steps. A new tune replaces the last. */
#pragma once

#include <stdbool.h>

/* A tune is known by where it starts in the table of notes. The compiler warns of an overlap. */
enum tune {
    TUNE_CLICK = 1,
    TUNE_REFUSAL = 3,
    TUNE_REMOVAL = 7,
    TUNE_WIN = 9,
    TUNE_LOSS = 14,
    TUNE_START = 18,
};

/* The tune begins at the next sound_step(), so that it never holds up the LCD. */
void sound_play(enum tune tune);
void sound_step(void);
bool sound_playing(void);
