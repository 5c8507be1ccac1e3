#include "front/files/logs.h"

#include <inttypes.h>
#include <stdio.h>

#include "front/files/output.h"

/* simavr's own VCD writer goes by the core's clock, which stands still in deep sleep. */
static struct pin_map signals;
static FILE *trace;
static FILE *tones;
static uint32_t traced_levels;
static nanoseconds traced_at = NEVER;

static void trace_levels(nanoseconds now, uint32_t levels) {
    const uint32_t changed = traced_at == NEVER ? UINT32_MAX : levels ^ traced_levels;
    if (now != traced_at) {
        fprintf(trace, "#%" PRIu64 "\n", now);
    }
    for (size_t i = 0; i < SIGNAL_COUNT; i++) {
        if ((changed & signals.pins[i]) != 0) {
            fprintf(trace, "%d%c\n", (levels & signals.pins[i]) != 0, (char)('a' + i));
        }
    }
    traced_levels = levels;
    traced_at = now;
}

bool logs_trace_pins(struct unit *unit, const char *path, struct problem *problem) {
    trace = output_create(path, problem);
    output_protect(path, "the trace");
    if (trace == NULL) {
        return false;
    }
    signals = unit->map;
    fputs("$timescale 1ns $end\n$scope module nim $end\n", trace);
    for (size_t i = 0; i < SIGNAL_COUNT; i++) {
        if (signals.pins[i] != NOT_WIRED) {
            fprintf(trace, "$var wire 1 %c %s $end\n", (char)('a' + i), signal_names[i]);
        }
    }
    fputs("$upscope $end\n$enddefinitions $end\n", trace);
    unit->on_levels = trace_levels;
    return true;
}

static void list_tone(const struct tone *tone) {
    fprintf(tones, "%" PRIu64 " ms\t%u Hz\t%" PRIu64 " ms\n", tone->start / MS, tone->hz,
            (tone->length + MS / 2) / MS);
}

bool logs_list_tones(struct unit *unit, const char *path, struct problem *problem) {
    tones = output_create(path, problem);
    output_protect(path, "the list of tones");
    unit->piezo.on_tone = tones != NULL ? list_tone : NULL;
    return tones != NULL;
}

bool logs_may_replace(const char *path, struct problem *problem) {
    static const char *const signs[] = {"$timescale", " Hz\t", NULL};
    return output_may_replace(path, signs, "a trace or a list of tones", problem);
}

bool logs_close(struct problem *problem) {
    const bool traced = output_close(trace, "the trace", problem);
    return output_close(tones, "the list of tones", problem) && traced;
}
