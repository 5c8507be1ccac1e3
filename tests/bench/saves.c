/* How soon a change is safe from a power cut. */
#include <stdio.h>

#include "bench/bench.h"
#include "support/save_trials.h"

static void time_saves(enum rig rig, enum glass_size size, const char *rig_name) {
    static const unsigned keys_a_second[] = {10, 20, 40};
    struct samples moves = {0};
    struct samples changes = {0};
    for (uint32_t seed = 1; seed <= BENCH_SEEDS; seed++) {
        struct unit_kind kind = rig_kind(rig, seed);
        kind.size = size;
        struct unit *unit = rig_new_of_kind(kind);
        samples_add(&moves, save_trial_of_moves(unit));
        bench_finish(unit);
        unit = rig_new_of_kind(kind);
        const unsigned pace = keys_a_second[seed % COUNT_OF(keys_a_second)];
        samples_add(&changes, save_trial_of_haste(unit, 1000 * MS / pace));
        bench_finish(unit);
    }
    char name[64];
    snprintf(name, sizeof name, "key to move saved, %s, worst", rig_name);
    bench_at_most(name, to_ms(moves.worst), "ms", 60);
    snprintf(name, sizeof name, "any change saved, %s, worst", rig_name);
    bench_at_most(name, to_ms(changes.worst), "ms", 600);
}

void bench_saves(void) {
    printf("\nSaving");
    table_begin("Saving|Figure|Limit");
    time_saves(RIG_PARALLEL, GLASS_20X4, "parallel");
    time_saves(RIG_I2C, GLASS_20X4, "I2C");
    time_saves(RIG_I2C, GLASS_16X2, "16 x 2 on I2C");
    time_saves(RIG_HANDHELD, GLASS_20X4, "handheld");
    table_end();
}
