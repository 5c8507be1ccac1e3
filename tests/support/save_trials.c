#include "support/save_trials.h"

#include <stdio.h>
#include <string.h>

#include "support/save_timer.h"

#define SECOND (1000 * MS)

static void press(const char *keys) {
    save_timer_press(keys, PRESS_DOWN_TIME, PRESS_UP_TIME);
}

static void load_format_1(struct unit *unit) {
    FILE *file = fopen("tests/data/format-1.eeprom", "rb");
    if (file == NULL || fread(unit->chip.eeprom.bytes, 1, EEPROM_SIZE, file) != EEPROM_SIZE) {
        problem_note(&unit->problem, "tests/data/format-1.eeprom cannot be read");
    }
    if (file != NULL) {
        fclose(file);
    }
    memset(unit->chip.eeprom.bytes + 990, 0xFF, 24); /* its keypad's ribbon was reversed */
}

/* Runs until a repair of the LCD begins, and then some way into it. */
static void meet_a_repair(struct unit *unit) {
    nanoseconds quiet_since = unit->lcd.last_pulse;
    for (unsigned ms = 0; ms < 10000 && unit->lcd.last_pulse == quiet_since; ms++) {
        unit_run(unit, MS);
    }
    unit_run(unit, dice_below(&unit->dice, 12000) * US);
}

/* Presses the key that makes a move, and times that and any reply, but nothing before it. */
static nanoseconds time_move(struct unit *unit, const char *key, nanoseconds reply_time) {
    const struct saved before = rig_saved(unit);
    save_timer_start(unit);
    press(key);
    save_timer_run(reply_time);
    const struct saved after = rig_saved(unit);
    if (position_total(&after.match.board) >= position_total(&before.match.board)) {
        problem_note(&unit->problem, "key %s made no move", key);
    }
    return save_timer_worst();
}

static nanoseconds longer(nanoseconds a, nanoseconds b) {
    return a > b ? a : b;
}

nanoseconds save_trial_of_moves(struct unit *unit) {
    nanoseconds worst = 0;
    load_format_1(unit); /* two people are at 1999, 300, 7 */
    handle_power_cycle(unit);
    for (unsigned move = 0; move < 130; move++) {
        handle_press_paced(unit, move % 3 == 0 ? "21" : "17", PRESS_DOWN_TIME, PRESS_UP_TIME);
        unit_run(unit, move == 0 ? SECOND : 0);
        if (move % 8 == 7) {
            unit_run(unit, 2 * SECOND);
            meet_a_repair(unit);
        }
        worst = longer(worst, time_move(unit, "#", 0));
    }
    static const char *const leads[] = {
        "D23#1",                                  /* a new game, in which the machine replies */
        "D23#C1",                                 /* a setting */
        "D23#11B1",                               /* an undo */
        "D23*B2",                                 /* a game brought back */
        "D613#",                                  /* 21, where a move is one key */
        "D55#1###1",                              /* erasing everything */
        "D3277#6#5#4#3#2#7#023456789#98765432#1", /* all new answers and names */
    };
    for (unsigned n = 0; n < 2 * COUNT_OF(leads); n++) {
        handle_press_paced(unit, leads[n % COUNT_OF(leads)], 100 * MS, 100 * MS);
        unit_run(unit, dice_below(&unit->dice, 1000) * US);
        worst = longer(worst, time_move(unit, "1", n < COUNT_OF(leads) ? 2 * SECOND : 0));
    }
    return worst;
}

#define TEN_MOVES "11#21#31#41#51#61#71#11#21#31#"

/* Each starts from wherever the last left off. */
static const char *const bursts[] = {
    "CCCCC",                         /* a setting, again and again */
    "D1###112131415161711222324252", /* a new game, and moves */
    "BBBB1121BB",                    /* undos */
    "D23*B",                         /* a game replaced, and brought back */
    "D23#1121B1121314121",           /* the machine's replies */
    "CD55#",                         /* erasing everything */
    "D3271999#1888#1777#1666#1555#1444#1333#0234567#8765432C#", /* new answers and names */
    "D3272000#2000#2000#2000#2000#2000#2000#3#" TEN_MOVES TEN_MOVES "BCBB" TEN_MOVES,
};

nanoseconds save_trial_of_haste(struct unit *unit, nanoseconds period) {
    memset(unit->chip.eeprom.bytes, 0xA5, EEPROM_SIZE);
    handle_power_cycle(unit);
    save_timer_start(unit);
    for (unsigned burst = 0; burst < 6; burst++) {
        const size_t which = dice_below(&unit->dice, COUNT_OF(bursts));
        char last = '\0';
        for (const char *key = bursts[which]; *key != '\0'; last = *key++) {
            if (*key == last && period < 50 * MS) {
                save_timer_run(50 * MS - period); /* a key must settle before it counts again */
            }
            save_timer_press((char[]){*key, '\0'}, period / 2, period / 2);
        }
        save_timer_run(dice_below(&unit->dice, 300000) * US);
    }
    return save_timer_worst();
}
