#include "front/script/pressing.h"

#include "assembly/handling.h"

static void press(struct run *run, const struct step *step) {
    run->tones_before = run->unit->piezo.tone_count;
    if (run->down_time == 0) {
        handle_press(run->unit, step->text);
    } else {
        handle_press_paced(run->unit, step->text, run->down_time, run->up_time);
    }
}

static void hold(struct run *run, const struct step *step) {
    handle_press_paced(run->unit, step->text, step_time(step, 0), PRESS_UP_TIME);
}

static void down(struct run *run, const struct step *step) {
    handle_keys(run->unit, step->text, true);
}

static void up(struct run *run, const struct step *step) {
    handle_keys(run->unit, step->text, false);
}

static void pace(struct run *run, const struct step *step) {
    run->down_time = step_time(step, 0);
    run->up_time = step_time(step, 1);
}

static void wait_for(struct run *run, const struct step *step) {
    unit_run(run->unit, step_time(step, 0));
}

/* clang-format off */
const struct command pressing_commands[] = {
    {"press", {JUST(SOME_KEYS)}, FOR_ANY, press, "KEYS", "press each key in turn, about ten a second"},
    {"hold", {JUST(A_KEY), DURATION(1)}, FOR_ANY, hold, "KEY MS", "a long press"},
    {"down", {JUST(SOME_KEYS)}, FOR_ANY, down, "KEYS", "put keys down together, and leave them"},
    {"up", {JUST(SOME_KEYS)}, FOR_ANY, up, "KEYS", "let keys go"},
    {"pace", {NUMBER(1, 10000), NUMBER(1, 10000)}, FOR_ANY, pace, "DOWN_MS UP_MS", "the exact timing of later presses"},
    {"wait", {DURATION(0)}, FOR_ANY, wait_for, "MS", "let time pass"},
    {0},
};
/* clang-format on */
