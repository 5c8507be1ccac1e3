/* The battery handheld's drain: simulated time in each state, times a table of currents. These are
 * estimates, since no board has been measured. */
#include <stdio.h>

#include "bench/bench.h"

#define USABLE_MAH        2100.0 /* ASSUMED: alkaline AA, down to 1.15 V a cell */
#define EEPROM_WRITE_TIME (3400 * US)

enum load {
    AWAKE,
    IDLE,
    POWER_DOWN,
    NAPPING,
    EEPROM,
    LCD,
    TRIMMER,
    LCD_GATE,
    BACKLIGHT,
    PIEZO,
    KEY,
    REGULATOR,
    GAUGE,
    LOADS
};

/* clang-format off */
static const struct {
    const char *name;
    double microamps;
    const char *source;
} loads[LOADS] = {
    [AWAKE] = {"MCU awake", 3980, "8271D table 29-9 and its timers, scaled from 4 MHz and 3 V"},
    [IDLE] = {"MCU idle", 900, "the same"},
    [POWER_DOWN] = {"MCU power-down", 0.1, "8271D table 29-9, at 3 V"},
    [NAPPING] = {"MCU watchdog, brown-out", 24.1, "watchdog: the same; brown-out detector: **assumed** 20"},
    [EEPROM] = {"MCU EEPROM write", 3000, "**assumed**"},
    [LCD] = {"LCD logic", 2000, "a user's notes on the LCD's datasheet"},
    [TRIMMER] = {"contrast trimmer", 330, "3.3 V across 10k"},
    [LCD_GATE] = {"LCD switch's gate", 3.3, "3.3 V across 1M"},
    [BACKLIGHT] = {"backlight", 7260, "7 mA through R7 in ngspice, for 3.0 V at 15 mA; and the base"},
    [PIEZO] = {"piezo", 500, "**assumed**"},
    [KEY] = {"a key's pull-up", 100, "3.3 V across an **assumed** 33k"},
    [REGULATOR] = {"regulator", 1.6, "DS21826B, typical"},
    [GAUGE] = {"gauge", 0.48, "4.5 V across 9.4M"},
};
/* clang-format on */

struct meter {
    nanoseconds time[LOADS];
};

static struct meter read_meter(const struct unit *unit) {
    const nanoseconds *time_in = unit->chip.time_in;
    return (struct meter){{[AWAKE] = time_in[CPU_AWAKE],
                           [IDLE] = time_in[CPU_IDLE],
                           [POWER_DOWN] = time_in[CPU_POWER_DOWN],
                           [NAPPING] = unit_now(unit) - unit->chip.time_off,
                           [EEPROM] = unit->chip.eeprom.writes * EEPROM_WRITE_TIME,
                           [LCD] = unit->lcd_time,
                           [TRIMMER] = unit->lcd_time,
                           [LCD_GATE] = unit->lcd_time,
                           [BACKLIGHT] = unit->lit_time,
                           [PIEZO] = unit->piezo.sounding_time,
                           [KEY] = unit->key_time,
                           [REGULATOR] = unit_now(unit),
                           [GAUGE] = unit_now(unit)}};
}

static double share_of_time(const struct meter *from, const struct meter *to, unsigned load) {
    return to_ms(to->time[load] - from->time[load]) /
           to_ms(to->time[REGULATOR] - from->time[REGULATOR]);
}

/* The mean current of the loads before `end`. */
static double microamps(const struct meter *from, const struct meter *to, unsigned end) {
    double sum = 0;
    for (unsigned load = 0; load < end; load++) {
        sum += loads[load].microamps * share_of_time(from, to, load);
    }
    return sum;
}

static void press_after(struct unit *unit, unsigned least_ms, unsigned most_ms, unsigned key) {
    unit_run(unit, (least_ms + dice_below(&unit->dice, most_ms - least_ms)) * MS);
    handle_press_paced(unit, (char[]){(char)key, '\0'}, 150 * MS, 0);
}

/* Five games of NIM 2K with sound on: 2 to 8 s to think, and about a second between two keys. */
static void play(struct unit *unit) {
    for (unsigned game = 0; game < 5; game++) {
        for (struct match match = rig_saved(unit).match;
             !match_is_over(&match) && !problem_found(&unit->problem);
             match = rig_saved(unit).match) {
            const struct move move = strategy_move(&match.board, OPPONENT_EASY);
            press_after(unit, 2000, 8000, '1' + move.row);
            press_after(unit, 500, 1500, '0' + move.count);
        }
        press_after(unit, 2000, 8000, '#');
        press_after(unit, 500, 1500, '*');
    }
}

static double greater(double a, double b) {
    return a > b ? a : b;
}

struct drain {
    double unlit, lit, off; /* microamps */
    double mcu_percent;
    double share[LOADS]; /* of the time, in unlit play */
};

static struct drain measure_drain(uint32_t seed) {
    struct unit *unit = rig_start(RIG_HANDHELD, seed);
    handle_press(unit, KEYS_TO_NIM_2K);
    const struct meter start = read_meter(unit);
    play(unit);
    const struct meter unlit = read_meter(unit);
    press_after(unit, 500, 1500, 'C');
    play(unit);
    const struct meter lit = read_meter(unit);
    unit_run(unit, 330000 * MS);
    const struct meter off = read_meter(unit);
    unit_run(unit, 3600000 * MS);
    const struct meter still_off = read_meter(unit);
    if (unit_why_not_off(unit) != NULL) {
        problem_note(&unit->problem, "not off: %s", unit_why_not_off(unit));
    }
    bench_finish(unit);

    struct drain drain = {.unlit = microamps(&start, &unlit, LOADS),
                          .lit = microamps(&unlit, &lit, LOADS),
                          .off = microamps(&off, &still_off, LOADS)};
    drain.mcu_percent = 100 * microamps(&start, &unlit, LCD) / drain.unlit;
    for (unsigned load = 0; load < LOADS; load++) {
        drain.share[load] = share_of_time(&start, &unlit, load);
    }
    return drain;
}

static void report(const char *name, double figure, struct limit limit) {
    table_row(name);
    table_figure(figure, &limit);
    table_limit(&limit);
}

void bench_power(void) {
    struct drain worst = {0};
    double mean_share[LOADS] = {0};
    for (uint32_t seed = 1; seed <= BENCH_SEEDS; seed++) {
        const struct drain drain = measure_drain(seed);
        worst.unlit = greater(worst.unlit, drain.unlit);
        worst.lit = greater(worst.lit, drain.lit);
        worst.off = greater(worst.off, drain.off);
        worst.mcu_percent = greater(worst.mcu_percent, drain.mcu_percent);
        for (unsigned load = 0; load < LOADS; load++) {
            mean_share[load] += drain.share[load] / BENCH_SEEDS;
        }
    }

    printf("\nPower of the handheld, estimated");
    table_begin("Estimate|Figure|Limit");
    report("Play, unlit", 1000 * USABLE_MAH / worst.unlit,
           (struct limit){.unit = " h", .bound = 700, .is_least = true});
    table_row("Play, lit");
    table_number(1000 * USABLE_MAH / worst.lit, 0, " h");
    table_row("The drain, unlit");
    table_number(worst.unlit / 1000, 2, " mA");
    report("The MCU's share of that", worst.mcu_percent,
           (struct limit){.unit = "%", .decimals = 1, .bound = 5});
    report("Switched off", worst.off, (struct limit){.unit = " uA", .decimals = 1, .bound = 3});
    table_end();

    table_begin("Load|Microamps|Share of play|Source");
    for (unsigned load = 0; load < LOADS; load++) {
        table_row(loads[load].name);
        table_number(loads[load].microamps, -1, "");
        table_number(100 * mean_share[load], 2, "%");
        table_text(loads[load].source);
    }
    table_end();
}
