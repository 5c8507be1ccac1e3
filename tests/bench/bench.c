#include "bench/bench.h"

#include <stdio.h>

static bool had_problem;

void samples_add(struct samples *samples, nanoseconds time) {
    samples->total += time;
    samples->worst = time > samples->worst ? time : samples->worst;
    samples->count++;
}

double to_ms(nanoseconds time) {
    return (double)time / MS;
}

void bench_at_most(const char *name, double figure, const char *unit, double limit) {
    char spaced[16];
    snprintf(spaced, sizeof spaced, " %s", unit);
    const struct limit most = {.unit = spaced, .bound = limit};
    table_row(name);
    table_figure(figure, &most);
    table_limit(&most);
}

void bench_finish(struct unit *unit) {
    if (problem_found(&unit->problem)) {
        printf("\nFAILED: %s", unit->problem.text);
        had_problem = true;
    }
    unit_free(unit);
}

int main(void) {
    bench_speed();
    bench_saves();
    bench_shield();
    bench_size();
    bench_text();
    bench_power();
    bench_levels();
    if (had_problem || table_failures() != 0) {
        puts("\nThe bench has FAILED.");
        return 1;
    }
    puts("\nEvery limit is met.");
    return 0;
}
