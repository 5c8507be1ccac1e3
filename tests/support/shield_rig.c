#include "support/shield_rig.h"

#include <string.h>

#define WATCH_TIME (80 * MS)
#define WATCH_STEP (250 * US)

void shield_rig_teach(struct unit *unit) {
    handle_press(unit, "udlrs");
    if (rig_await(unit, "ALL 5 BUTTONS", 0) == NEVER) {
        problem_note(&unit->problem, "the buttons were not learnt");
    }
    handle_press(unit, "s");
}

struct unit *shield_rig_start(enum ladder_make make, uint32_t seed) {
    struct unit *unit = rig_new_of_kind((struct unit_kind){
        .board = BOARD_SHIELD, .size = GLASS_16X2, .keypad = KEYPAD_BUTTONS, .seed = seed});
    ladder_set_make(&unit->ladder, make);
    handle_power_cycle(unit);
    shield_rig_teach(unit);
    return unit;
}

/* Nothing else on the LCD may be moving. */
static void time_edge(struct unit *unit, char button, bool down,
                      struct shield_latencies *latencies) {
    struct glass before;
    struct glass now;
    nanoseconds shown_after = 0;
    glass_read(&unit->lcd, &before);
    handle_keys(unit, (char[]){button, '\0'}, down);
    for (nanoseconds passed = WATCH_STEP; passed <= WATCH_TIME; passed += WATCH_STEP) {
        unit_run(unit, WATCH_STEP);
        glass_read(&unit->lcd, &now);
        if (memcmp(before.dots, now.dots, sizeof now.dots) != 0) {
            shown_after = passed;
            before = now;
        }
    }
    if (shown_after == 0) {
        problem_note(&unit->problem, "%c showed nothing at: %s", button, before.text[0]);
    }
    latencies->worst = shown_after > latencies->worst ? shown_after : latencies->worst;
    latencies->total += shown_after;
    latencies->count++;
}

static void time_presses(struct unit *unit, const char *buttons, struct dice *dice,
                         struct shield_latencies *latencies) {
    for (; *buttons != '\0'; buttons++) {
        time_edge(unit, *buttons, true, latencies);
        if (*buttons == 's') { /* it acts as it comes up */
            time_edge(unit, 's', false, latencies);
        }
        handle_keys(unit, (char[]){*buttons, '\0'}, false);
        unit_run(unit, 50 * MS + dice_below(dice, 400000) * US);
    }
}

void shield_rig_time_tour(struct unit *unit, struct shield_latencies *latencies) {
    struct dice dice = {unit->kind.seed};
    for (unsigned tour = 0; tour < 4; tour++) {
        time_presses(unit, "dddsssduul", &dice, latencies);   /* a lesson */
        time_presses(unit, "ddddsdsduul", &dice, latencies);  /* the settings */
        time_presses(unit, "ddssudsudlll", &dice, latencies); /* a custom game's questions */
    }
    handle_press(unit, "ss");
    time_presses(unit, "ururdlssrurulldd", &dice, latencies);
    handle_press_paced(unit, "s", SHIELD_SELECT_HOLD, PRESS_UP_TIME);
    time_presses(unit, "dusssdl", &dice, latencies);
}
