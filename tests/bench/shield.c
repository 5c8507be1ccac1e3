/* The LCD keypad shield, which must watch its buttons, and so is slower and more awake. */
#include <stdio.h>
#include <string.h>

#include "bench/bench.h"
#include "support/save_timer.h"
#include "support/shield_rig.h"

#define BUTTONS_TO_NIM_2K "ssss"

static struct unit *start(uint32_t seed) {
    return shield_rig_start((enum ladder_make)(seed % (LADDER_CYTRON + 1U)), seed);
}

static void time_presses(unsigned bounce_ms) {
    struct shield_latencies latencies = {0};
    for (uint32_t seed = 1; seed <= BENCH_SEEDS; seed++) {
        struct unit *unit = start(seed);
        unit->keypad.bounce = bounce_ms * MS;
        shield_rig_time_tour(unit, &latencies);
        bench_finish(unit);
    }
    char name[64];
    snprintf(name, sizeof name, "press to a whole screen, %u ms of bounce, mean", bounce_ms);
    bench_at_most(name, to_ms(latencies.total) / latencies.count, "ms", 40);
    snprintf(name, sizeof name, "press to a whole screen, %u ms of bounce, worst", bounce_ms);
    bench_at_most(name, to_ms(latencies.worst), "ms", 40);
}

/* Select takes one object from the row that is picked. */
static void time_moves(void) {
    enum { MOVES = 30 };
    struct samples moves = {0};
    for (uint32_t seed = 1; seed <= BENCH_SEEDS; seed++) {
        struct unit *unit = start(seed);
        handle_press(unit, BUTTONS_TO_NIM_2K);
        unit_run(unit, TIME_TO_SAVE);
        save_timer_start(unit);
        for (unsigned move = 0; move < MOVES; move++) {
            save_timer_press("s", 100 * MS, 900 * MS);
        }
        samples_add(&moves, save_timer_worst());
        if (rig_saved(unit).match.history.length != MOVES) {
            problem_note(&unit->problem, "Select did not make each move");
        }
        bench_finish(unit);
    }
    bench_at_most("move made to move saved, worst", to_ms(moves.worst), "ms", 60);
}

static void time_waiting(void) {
    const nanoseconds wait = 20000 * MS;
    struct unit *unit = start(1);
    handle_press(unit, BUTTONS_TO_NIM_2K);
    unit_run(unit, TIME_TO_SAVE);
    memset(unit->chip.time_in, 0, sizeof unit->chip.time_in);
    unit_run(unit, wait);
    table_row("awake while waiting");
    table_number(100 * to_ms(unit->chip.time_in[CPU_AWAKE]) / to_ms(wait), 1, "%");
    table_text("");
    bench_finish(unit);
}

void bench_shield(void) {
    printf("\nThe shield");
    table_begin("The shield|Figure|Limit");
    time_presses(5);
    time_presses(15);
    time_moves();
    time_waiting();
    table_end();
}
