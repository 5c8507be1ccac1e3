/* The bench measures the real images in simulated time, so its figures are the same on any host. */
#pragma once

#include "bench/table.h"
#include "support/rig.h"

enum { BENCH_SEEDS = 10 };

struct samples {
    nanoseconds total, worst;
    unsigned count;
};

void samples_add(struct samples *samples, nanoseconds time);
double to_ms(nanoseconds time);

/* A row of a table whose columns are a figure and its limit. */
void bench_at_most(const char *name, double figure, const char *unit, double limit);

/* Frees the unit, and fails the bench if it had a problem. */
void bench_finish(struct unit *unit);

void bench_speed(void);
void bench_saves(void);
void bench_shield(void);
void bench_size(void);
void bench_text(void);
void bench_power(void);
void bench_levels(void);
