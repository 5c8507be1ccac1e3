#include "front/script/shield.h"

static void ladder(struct run *run, const struct step *step) {
    ladder_set_make(&run->unit->ladder, (enum ladder_make)step->numbers[0]);
    unit_update(run->unit);
}

static void button_level(struct run *run, const struct step *step) {
    run->unit->ladder.button_mv[step->numbers[0]] = step->numbers[1];
    unit_update(run->unit);
}

static void ladder_level(struct run *run, const struct step *step) {
    run->unit->ladder.open_mv = step->numbers[0];
    unit_update(run->unit);
}

static void ladder_slew(struct run *run, const struct step *step) {
    run->unit->ladder.slew_time = step_time(step, 0);
}

/* clang-format off */
const struct command shield_commands[] = {
    {"ladder", {CHOICE(ladder_names)}, FOR_SHIELD, ladder, "dfrobot|clone|cytron", "the shield's make (at first dfrobot)"},
    {"button-level", {CHOICE(button_names), NUMBER(0, LADDER_SUPPLY_MV)}, FOR_SHIELD, button_level, "BUTTON MV", "the millivolts that one button gives"},
    {"ladder-level", {NUMBER(0, LADDER_SUPPLY_MV)}, FOR_SHIELD, ladder_level, "MV", "pull A0 down to that; 5000 lets it go"},
    {"ladder-slew", {NUMBER(1, 10000)}, FOR_SHIELD, ladder_slew, "MS", "how long A0 takes to move by 5 V (at first 2)"},
    {0},
};
/* clang-format on */
