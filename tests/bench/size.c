/* RAM and flash, as the budget check proved them, and what takes the most of each. */
#include <stdio.h>
#include <stdlib.h>

#include "bench/bench.h"
#include "support/shield_rig.h"

enum { LARGEST_SHOWN = 6, IMAGES = 4 };

static int largest_first(const void *a, const void *b) {
    return (int)((const struct symbol *)b)->size - (int)((const struct symbol *)a)->size;
}

static void print_largest(const struct image *image, bool in_ram) {
    static struct image sorted;
    sorted = *image;
    qsort(sorted.symbols, sorted.symbol_count, sizeof sorted.symbols[0], largest_first);
    printf("\nLargest in %s:", in_ram ? "RAM" : "flash");
    for (size_t i = 0, shown = 0; i < sorted.symbol_count && shown < LARGEST_SHOWN; i++) {
        const struct symbol *symbol = &sorted.symbols[i];
        if (symbol->in_ram == in_ram) {
            printf("%s %s %u", shown++ == 0 ? "" : ",", symbol->name, symbol->size);
        }
    }
}

static void report(const char *name, struct unit *const *units, const char *word,
                   const struct limit *limit, const char *peer) {
    table_row(name);
    for (size_t image = 0; image < IMAGES; image++) {
        table_figure(rig_budget(units[image], word), limit);
    }
    table_limit(limit);
    table_text(peer);
}

void bench_size(void) {
    static const struct limit ram = {.unit = "", .bound = 1280};
    static const struct limit flash = {.unit = "", .bound = 29100};
    struct unit *const units[IMAGES] = {
        rig_new(RIG_PARALLEL, 1), rig_new_of_kind((struct unit_kind){.size = GLASS_16X2}),
        shield_rig_start(LADDER_DFROBOT, 1), rig_new(RIG_HANDHELD, 1)};
    printf("\nSize");
    table_begin("Bytes|`uno`|`uno-16x2`|`shield`|`handheld`|Limit|NimGame");
    report("RAM", units, "ram", &ram, "1,085");
    report("Flash", units, "flash", &flash, "11,252");
    table_end();
    print_largest(units[0]->image, true);
    printf("; stack %u", rig_budget(units[0], "stack"));
    print_largest(units[0]->image, false);
    putchar('\n');
    for (size_t image = 0; image < IMAGES; image++) {
        bench_finish(units[image]);
    }
}
