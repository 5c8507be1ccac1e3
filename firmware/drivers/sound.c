#include "drivers/sound.h"

#include "board.h"
#include "drivers/timer.h"

struct note {
    uint16_t half_period_us;
    uint8_t ms;
};

#define HZ(hertz) (uint16_t)(500000UL / (hertz))

/* A tune ends with a note of no length, which is also silent. */
/* clang-format off */
static const FLASH struct note notes[] = {
    [TUNE_CLICK] = {HZ(4000), 4}, {0},
    [TUNE_REFUSAL] = {HZ(440), 70}, {BOARD_SILENCE, 30}, {HZ(440), 70}, {0},
    [TUNE_REMOVAL] = {HZ(2637), 12}, {0},
    [TUNE_WIN] = {HZ(1047), 90}, {HZ(1319), 90}, {HZ(1568), 90}, {HZ(2093), 240}, {0},
    [TUNE_LOSS] = {HZ(784), 150}, {HZ(659), 150}, {HZ(523), 250}, {0},
    [TUNE_START] = {HZ(2000), 80}, {0},
};
/* clang-format on */

#define NO_NOTE 0U

static uint8_t next_note; /* NO_NOTE once a tune is over */

void sound_play(enum tune tune) {
    next_note = tune;
    timer_stop(TIMER_NOTE);
}

void sound_step(void) {
    if (next_note != NO_NOTE && !timer_running(TIMER_NOTE)) {
        const struct note note = notes[next_note++];
        if (note.ms == 0) {
            next_note = NO_NOTE;
        }
        board_tone(note.half_period_us);
        timer_start(TIMER_NOTE, note.ms);
    }
}

bool sound_playing(void) {
    return next_note != NO_NOTE;
}
