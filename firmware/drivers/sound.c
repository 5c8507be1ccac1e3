#include "drivers/sound.h"

#include "board.h"
#include "drivers/timer.h"

struct note {
    uint16_t half_period_us;
    uint8_t ms;
};

#define HZ(hertz) (uint16_t)(500000UL / (hertz))

/* A tune ends with a note of no length, which is also silent. */
static const FLASH struct note click[] = {{HZ(4000), 4}, {0}};
static const FLASH struct note refusal[] = {{HZ(440), 70}, {BOARD_SILENCE, 30}, {HZ(440), 70}, {0}};
static const FLASH struct note removal[] = {{HZ(2637), 12}, {0}};
/* The tune for beating Perfect is a fanfare that runs on into the tune for any win. */
enum { FANFARE_NOTES = 4 };
static const FLASH struct note triumph[] = {{HZ(784), 120},      {HZ(1047), 120}, {HZ(1568), 240},
                                            {BOARD_SILENCE, 60}, {HZ(1047), 90},  {HZ(1319), 90},
                                            {HZ(1568), 90},      {HZ(2093), 240}, {0}};
static const FLASH struct note loss[] = {{HZ(784), 150}, {HZ(659), 150}, {HZ(523), 250}, {0}};
static const FLASH struct note start[] = {{HZ(2000), 80}, {0}};

static const FLASH struct note *const FLASH tunes[] = {
    [TUNE_CLICK] = click,     [TUNE_REFUSAL] = refusal,
    [TUNE_REMOVAL] = removal, [TUNE_WIN] = triumph + FANFARE_NOTES,
    [TUNE_TRIUMPH] = triumph, [TUNE_LOSS] = loss,
    [TUNE_START] = start,
};

#define NO_NOTE ((const FLASH struct note *)0)

static const FLASH struct note *next_note; /* NO_NOTE once a tune is over */

NOT_INLINED void sound_play(enum tune tune) {
    next_note = tunes[tune];
    timer_stop(TIMER_NOTE);
}

void sound_step(void) {
    const FLASH struct note *note = next_note;
    if (note != NO_NOTE && !timer_running(TIMER_NOTE)) {
        board_tone(note->half_period_us);
        timer_start(TIMER_NOTE, note->ms);
        next_note = note->ms != 0 ? note + 1 : NO_NOTE;
    }
}

bool sound_playing(void) {
    return next_note != NO_NOTE;
}
