#include "inspect/profile.h"

#include <inttypes.h>
#include <stdlib.h>

struct row {
    const char *name;
    uint64_t cycles;
};

static int busiest_first(const void *a, const void *b) {
    const uint64_t first = ((const struct row *)a)->cycles;
    const uint64_t second = ((const struct row *)b)->cycles;
    return (first < second) - (first > second);
}

static uint64_t cycles_between(const struct chip *chip, uint32_t start, uint32_t end) {
    uint64_t cycles = 0;
    for (uint32_t address = start; address < end; address += 2) {
        cycles += chip->cycles_at[address / 2];
    }
    return cycles;
}

void profile_print(const struct unit *unit, FILE *out, size_t most_rows) {
    static struct row rows[MAX_SYMBOLS + 1];
    const uint64_t total = cycles_between(&unit->chip, 0, FLASH_SIZE);
    size_t count = 1;
    rows[0] = (struct row){"(vectors, start-up and unnamed)", total};
    for (size_t i = 0; i < unit->image->symbol_count; i++) {
        const struct symbol *symbol = &unit->image->symbols[i];
        if (!symbol->in_ram) {
            const uint64_t cycles =
                cycles_between(&unit->chip, symbol->address, symbol->address + symbol->size);
            rows[count++] = (struct row){symbol->name, cycles};
            rows[0].cycles -= cycles < rows[0].cycles ? cycles : rows[0].cycles;
        }
    }
    qsort(rows, count, sizeof rows[0], busiest_first);
    fprintf(out, "%12s %6s  %s\n", "awake cycles", "share", "function");
    for (size_t i = 0; i < count && i < most_rows && rows[i].cycles != 0; i++) {
        fprintf(out, "%12" PRIu64 " %5.1f%%  %s\n", rows[i].cycles,
                100.0 * (double)rows[i].cycles / (double)total, rows[i].name);
    }
}
