/* What the screens' text costs, as written and in the image. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/bench.h"

/* The packer's first line counts the strings and their characters. Each would need a terminator. */
static unsigned bytes_as_written(void) {
    const char *path = BUILD "/text-20x4/texts.c";
    char line[100];
    FILE *file = fopen(path, "r");
    if (file == NULL || fgets(line, sizeof line, file) == NULL) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    fclose(file);
    char *rest = line + strlen("/* ");
    const unsigned long strings = strtoul(rest, &rest, 10);
    return (unsigned)(strings + strtoul(rest + strlen(" strings of "), NULL, 10));
}

static unsigned bytes_packed(struct unit *unit) {
    static const char *const tables[] = {"text_codes", "text_phrases", "text_phrase_counts",
                                         "text_slot_offsets", "text_slot_firsts"};
    unsigned bytes = 0;
    for (size_t n = 0; n < COUNT_OF(tables); n++) {
        const struct symbol *table = image_symbol(unit->image, tables[n]);
        if (table == NULL) {
            problem_note(&unit->problem, "the image has no %s", tables[n]);
        } else {
            bytes += table->size;
        }
    }
    return bytes;
}

static void report(const char *name, unsigned bytes) {
    table_row(name);
    table_number(bytes, 0, "");
}

void bench_text(void) {
    struct unit *unit = rig_new(RIG_PARALLEL, 1);
    const unsigned written = bytes_as_written();
    const unsigned packed = bytes_packed(unit);
    table_begin("The screens' text|Bytes");
    report("As strings", written);
    report("Packed, with its tables", packed);
    report("Saved", written - packed);
    table_end();
    bench_finish(unit);
}
