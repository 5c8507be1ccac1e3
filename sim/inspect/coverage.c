#include "inspect/coverage.h"

#include <inttypes.h>
#include <string.h>

void coverage_add(struct coverage *coverage, const struct unit *unit) {
    for (size_t i = 0; i < COUNT_OF(coverage->runs_at); i++) {
        coverage->runs_at[i] += unit->chip.runs_at[i];
    }
}

static void print_file(const struct coverage *coverage, const struct source_line *word,
                       const struct source_line *end, FILE *out) {
    unsigned found = 0;
    unsigned hit = 0;
    fprintf(out, "TN:\nSF:%s\n", word->file);
    while (word != end) {
        const uint32_t line = word->line;
        uint64_t most = 0;
        for (; word != end && word->line == line; word++) {
            const uint64_t runs = coverage->runs_at[word->address / 2];
            most = runs > most ? runs : most;
        }
        fprintf(out, "DA:%" PRIu32 ",%" PRIu64 "\n", line, most);
        found++;
        hit += most != 0;
    }
    fprintf(out, "LF:%u\nLH:%u\nend_of_record\n", found, hit);
}

void coverage_print(const struct coverage *coverage, FILE *out) {
    const struct source_line *words = coverage->lines.words;
    const size_t count = coverage->lines.count;
    for (size_t first = 0, next = 1; first < count; next++) {
        if (next == count || strcmp(words[next].file, words[first].file) != 0) {
            print_file(coverage, words + first, words + next, out);
            first = next;
        }
    }
}
