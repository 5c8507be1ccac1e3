/* How soon the uno images answer, and how much they sleep. */
#include <stdio.h>
#include <string.h>

#include "bench/bench.h"

enum { PRESSES = 120, SCREENS = 40, POWER_ONS = 4, CHOICES = 6, SPL = 0x5D }; /* for each seed */

/* All that is measured with one size and wiring of LCD. */
struct results {
    struct samples prompts, screens, busy_keys, power_ons, choices;
    double most_awake, least_asleep; /* per cent */
};

struct response {
    nanoseconds first_cell, last_cell;
};

/* From the contact's first touch, bounce and wake-up included. The key is up again in 110 ms. */
static struct response time_key(struct unit *unit, char key) {
    const char keys[] = {key, '\0'};
    const nanoseconds down = unit_now(unit);
    unit->lcd.first_cell_change = NEVER;
    handle_keys(unit, keys, true);
    unit_run(unit, 55 * MS);
    handle_keys(unit, keys, false);
    unit_run(unit, 55 * MS);
    if (unit->lcd.first_cell_change == NEVER) {
        problem_note(&unit->problem, "key %c changed nothing", key);
    }
    return (struct response){unit->lcd.first_cell_change - down, unit->lcd.last_cell_change - down};
}

/* Text that takes turns changes the glass by itself, and must not pass for a key's response. */
static void dawdle(struct unit *unit) {
    unit_run(unit, 900 * MS + dice_below(&unit->dice, 2000000) * US);
    while (unit_now(unit) - unit->lcd.last_cell_change < 20 * MS &&
           !problem_found(&unit->problem)) {
        unit_run(unit, 50 * MS);
    }
}

/* Makes sure that the next move cannot end the game, and returns a row to take from. */
static char row_to_play(struct unit *unit) {
    struct position board = rig_saved(unit).match.board;
    if (position_total(&board) < 12) {
        handle_press(unit, "D" KEYS_TO_NIM_2K);
        board = rig_saved(unit).match.board;
    }
    return (char)('1' + strategy_move(&board, OPPONENT_EASY).row);
}

static void time_prompts(struct unit *unit, struct results *results) {
    handle_press(unit, KEYS_TO_NIM_2K);
    for (unsigned presses = 0; presses < PRESSES; presses += 2) {
        const char row = row_to_play(unit);
        const unsigned size = rig_saved(unit).match.board.rows[row - '1'];
        dawdle(unit);
        samples_add(&results->prompts, time_key(unit, row).first_cell);
        dawdle(unit);
        const char count = (char)('1' + dice_below(&unit->dice, size));
        samples_add(&results->prompts, time_key(unit, count).first_cell);
    }
}

static void time_screens(struct unit *unit, struct results *results) {
    handle_press(unit, KEYS_TO_NIM_2K);
    for (unsigned n = 0; n < SCREENS; n++) {
        dawdle(unit);
        samples_add(&results->screens, time_key(unit, n % 2 == 0 ? 'D' : '#').last_cell);
    }
}

/* A repair opens with a search of the I2C bus, or else with a pulse. */
static void await_work(struct unit *unit, nanoseconds step) {
    const nanoseconds give_up = unit_now(unit) + 10000 * MS;
    const nanoseconds quiet_since = unit->lcd.last_pulse;
    while (unit->lcd.last_pulse == quiet_since && unit->chip.twi == TWI_FREE) {
        if (unit_now(unit) > give_up || problem_found(&unit->problem)) {
            problem_note(&unit->problem, "no repair came");
            return;
        }
        unit_run(unit, step);
    }
}

/* Fine steps are slow, so one repair is found roughly, and they are kept for the next. */
static void await_repair(struct unit *unit) {
    await_work(unit, 100 * MS);
    unit_run(unit, 7200 * MS);
    await_work(unit, 100 * US);
}

/* Between them, the seeds press at every quarter millisecond of a repair, and of the start of a new
 * game's record. A move is saved too soon to be met. */
static void time_busy_keys(struct unit *unit, struct results *results) {
    const nanoseconds repair_time = unit->kind.i2c_address != 0 ? 70 * MS : 25 * MS;
    unsigned saves_met = 0;
    for (nanoseconds offset = 250 * US * (unit->kind.seed - 1); offset < repair_time;
         offset += 250 * US * BENCH_SEEDS) {
        handle_press(unit, "D1##");
        handle_press_paced(unit, "#", 25 * MS, 25 * MS + offset);
        saves_met += chip_eeprom_busy(&unit->chip);
        samples_add(&results->busy_keys, time_key(unit, '1').first_cell);

        handle_press(unit, "121"); /* past the help for a first move */
        dawdle(unit);
        await_repair(unit);
        unit_run(unit, offset);
        samples_add(&results->busy_keys, time_key(unit, '3').first_cell);
    }
    if (saves_met == 0) {
        problem_note(&unit->problem, "no key met a save");
    }
}

/* The most to load is a long game with a replaced one behind it, once every header has been used.
 */
static void time_power_ons(struct unit *unit, struct results *results) {
    const struct position largest = {
        {2000, 2000, 2000, 2000, 2000, 2000, 2000}, MAX_ROWS, 1, .limit = 0};
    for (unsigned n = 0; n < 40; n++) {
        handle_press(unit, KEYS_TO_NIM_2K "1121D");
        unit_run(unit, TIME_TO_SAVE);
    }
    rig_set_up_custom(unit, &largest, OPPONENT_PERFECT);
    handle_press(unit, "#");
    for (unsigned n = 0; n < POWER_ONS; n++) {
        for (unsigned moves = 4 + dice_below(&unit->dice, 5); moves != 0; moves--) {
            rig_key_move(unit, (struct move){1, (uint8_t)(moves % MAX_ROWS)});
            unit_run(unit, 1500 * MS);
        }
        if (rig_saved(unit).match.history.length == 0) {
            problem_note(&unit->problem, "there is no game to load");
        }
        handle_power_cycle(unit);
        samples_add(&results->power_ons, unit->lcd.last_pulse - unit->started_at);
    }
}

static void time_waiting(struct unit *unit, struct results *results) {
    const nanoseconds wait = 240000 * MS;
    handle_press(unit, KEYS_TO_NIM_2K);
    unit_run(unit, 1000 * MS);
    const nanoseconds *time_in = unit->chip.time_in;
    memset(unit->chip.time_in, 0, sizeof unit->chip.time_in);
    unit_run(unit, wait);
    const double awake = 100 * to_ms(time_in[CPU_AWAKE]) / to_ms(wait);
    const double asleep = 100 * to_ms(time_in[CPU_STANDBY] + time_in[CPU_POWER_DOWN]) / to_ms(wait);
    results->most_awake = awake > results->most_awake ? awake : results->most_awake;
    results->least_asleep = asleep < results->least_asleep ? asleep : results->least_asleep;
}

static unsigned stack_pointer(const struct unit *unit) {
    return unit->chip.avr->data[SPL] | (unsigned)unit->chip.avr->data[SPL + 1] << 8;
}

/* An instruction at a time, from entering strategy_move() to leaving it. */
static nanoseconds time_choice(struct unit *unit) {
    const struct symbol *function = image_symbol(unit->image, "strategy_move");
    const nanoseconds give_up = unit_now(unit) + 50 * MS;
    while (function == NULL || unit->chip.avr->pc - function->address >= function->size) {
        if (unit_now(unit) > give_up || problem_found(&unit->problem)) {
            problem_note(&unit->problem, "strategy_move() was not called");
            return 0;
        }
        unit_run(unit, 1);
    }
    const nanoseconds start = unit_now(unit);
    const unsigned on_entry = stack_pointer(unit);
    while ((unit->chip.sp_half_written || stack_pointer(unit) <= on_entry) &&
           !problem_found(&unit->problem)) {
        unit_run(unit, 1);
    }
    return unit_now(unit) - start;
}

/* Seven long rows, half of the positions lost: there the machine has the most to weigh. */
static void time_choices(struct unit *unit, struct results *results) {
    for (unsigned n = 0; n < CHOICES; n++) {
        struct position opening = {.row_count = MAX_ROWS, .avoid_last = n / 2 % 2};
        do {
            for (unsigned row = 0; row < MAX_ROWS; row++) {
                opening.rows[row] = (uint16_t)(1 + dice_below(&unit->dice, MAX_ROW_SIZE));
            }
        } while (strategy_can_win(&opening) != (n % 2 == 0));
        rig_set_up_custom(unit, &opening, n < 4 ? OPPONENT_PERFECT : OPPONENT_EASY + n % 2);
        handle_keys(unit, "*", true);
        samples_add(&results->choices, time_choice(unit));
        unit_run(unit, PRESS_DOWN_TIME);
        handle_keys(unit, "*", false);
        unit_run(unit, PRESS_UP_TIME);
        handle_press(unit, "D");
    }
}

static struct results measure(enum rig rig, enum glass_size size) {
    static void (*const trials[])(struct unit *, struct results *) = {
        time_prompts, time_screens, time_busy_keys, time_waiting, time_power_ons, time_choices};
    const size_t count = COUNT_OF(trials) - (rig == RIG_I2C ? 2 : 0);
    struct results results = {.least_asleep = 100};
    for (uint32_t seed = 1; seed <= BENCH_SEEDS; seed++) {
        for (size_t trial = 0; trial < count; trial++) {
            struct unit_kind kind = rig_kind(rig, seed);
            kind.size = size;
            struct unit *unit = rig_new_of_kind(kind);
            handle_power_cycle(unit);
            trials[trial](unit, &results);
            bench_finish(unit);
        }
    }
    return results;
}

static double mean(struct samples samples) {
    return to_ms(samples.total) / samples.count;
}

static double first_cell(const struct results *results) {
    return mean(results->prompts);
}

static double worst_first_cell(const struct results *results) {
    return to_ms(results->prompts.worst);
}

static double whole_screen(const struct results *results) {
    return mean(results->screens);
}

static double worst_whole_screen(const struct results *results) {
    return to_ms(results->screens.worst);
}

static double busy_key(const struct results *results) {
    return to_ms(results->busy_keys.worst);
}

static double power_on(const struct results *results) {
    return to_ms(results->power_ons.worst);
}

static double choice(const struct results *results) {
    return to_ms(results->choices.worst);
}

static double most_awake(const struct results *results) {
    return results->most_awake;
}

static double least_asleep(const struct results *results) {
    return results->least_asleep;
}

/* clang-format off */
static const struct {
    const char *name;
    enum rig rig;
    double (*figure)(const struct results *);
    struct limit limit;
    const char *peer, *floor;
} rows[] = {
    {"Key to first changed cell, parallel, mean", RIG_PARALLEL, first_cell, {" ms", 2, .bound = 1.5}, "5.7 ms", "0.12 ms"},
    {"Key to first changed cell, parallel, worst", RIG_PARALLEL, worst_first_cell, {" ms", 1, .bound = 4}, "", ""},
    {"Key to first changed cell, I2C, mean", RIG_I2C, first_cell, {" ms", 2, .bound = 2.3}, "6.2 ms", "0.9 ms"},
    {"Key to first changed cell, I2C, worst", RIG_I2C, worst_first_cell, {" ms", 1, .bound = 6}, "", ""},
    {"Key aimed at a repair or save, parallel, worst", RIG_PARALLEL, busy_key, {" ms", 1, .bound = 4}, "", ""},
    {"Key aimed at a repair or save, I2C, worst", RIG_I2C, busy_key, {" ms", 1, .bound = 6}, "", ""},
    {"Key to a whole screen, parallel, mean", RIG_PARALLEL, whole_screen, {" ms", 2, .bound = 8}, "13.4 ms", "5.1 ms"},
    {"Key to a whole screen, parallel, worst", RIG_PARALLEL, worst_whole_screen, {" ms", 1, .bound = 15}, "", ""},
    {"Key to a whole screen, I2C, mean", RIG_I2C, whole_screen, {" ms", 1, .bound = 36}, "53 ms", "31 ms"},
    {"Key to a whole screen, I2C, worst", RIG_I2C, worst_whole_screen, {" ms", 1, .bound = 45}, "", ""},
    {"Power-on to first screen, parallel, worst", RIG_PARALLEL, power_on, {" ms", 1, .bound = 70}, "113 ms", "50 ms"},
    {"The computer's choice of move, worst", RIG_PARALLEL, choice, {" ms", 2, .bound = 1}, "", ""},
    {"Awake while waiting, parallel", RIG_PARALLEL, most_awake, {"%", 3, .bound = 0.09}, "100%", ""},
    {"Awake while waiting, I2C", RIG_I2C, most_awake, {"%", 3, .bound = 0.16}, "100%", ""},
    {"In standby while waiting, parallel", RIG_PARALLEL, least_asleep, {"%", 1, .bound = 98, .is_least = true}, "", ""},
    {"In standby while waiting, I2C", RIG_I2C, least_asleep, {"%", 1, .bound = 98, .is_least = true}, "", ""},
};
/* clang-format on */

void bench_speed(void) {
    printf("Speed of the uno images");
    const struct results results[][2] = {
        [RIG_PARALLEL] = {measure(RIG_PARALLEL, GLASS_20X4), measure(RIG_PARALLEL, GLASS_16X2)},
        [RIG_I2C] = {measure(RIG_I2C, GLASS_20X4), measure(RIG_I2C, GLASS_16X2)}};
    table_begin("Speed|20 x 4|16 x 2|Limit|Echo sketch|Floor");
    for (size_t row = 0; row < COUNT_OF(rows); row++) {
        table_row(rows[row].name);
        for (size_t size = 0; size < 2; size++) {
            table_figure(rows[row].figure(&results[rows[row].rig][size]), &rows[row].limit);
        }
        table_limit(&rows[row].limit);
        table_text(rows[row].peer);
        table_text(rows[row].floor);
    }
    table_end();
}
