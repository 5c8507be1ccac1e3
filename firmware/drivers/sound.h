/* Short tunes on the piezo, played a note at a time between steps. A new tune replaces the last. */
#pragma once

#include <stdbool.h>

enum tune { TUNE_CLICK, TUNE_REFUSAL, TUNE_REMOVAL, TUNE_WIN, TUNE_TRIUMPH, TUNE_LOSS, TUNE_START };

/* The tune begins at the next sound_step(), so that it never holds up the LCD. */
void sound_play(enum tune tune);
void sound_step(void);
bool sound_playing(void);
