/* Usage: avr-objdump -htr PROGRAM.o | link_order >ORDER.ld
 *
 * Runs on the host as an image is built, and prints a linker script that puts the functions in a
 * good order. A call that reaches less than 4K takes two bytes, and any other takes four, so the
 * image is smaller when callers lie near what they call. Each function must be in its own section.
 *
 * The search moves one function at a time, at random, and keeps a move that is no worse. At first
 * it keeps some that are slightly worse, to get out of dead ends. It always gives the same order.
 */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SECTIONS = 2000, MOST_SYMBOLS = 4000, MOST_CALLS = 8000, NAME = 128 };
enum { REACH = 4080, MOVES = 800000, NONE = -1 };

/* A long call costs this, and one more for each byte by which it is out of reach. So the search is
 * rewarded for bringing a call nearer, even before it is near enough. */
enum { LONG_CALL = 4096, FIRST_SLACK = 4 * LONG_CALL };

static struct section {
    char name[NAME];
    int32_t size; /* if all its calls were short */
    int32_t address;
} sections[MOST_SECTIONS];

static struct symbol {
    char name[NAME];
    int32_t section;
} symbols[MOST_SYMBOLS];

static struct call { int32_t from, offset, to; } calls[MOST_CALLS];

static int32_t section_count, symbol_count, call_count;

static int32_t section_named(const char *name) {
    for (int32_t i = 0; i < section_count; i++) {
        if (strcmp(sections[i].name, name) == 0) {
            return i;
        }
    }
    return NONE;
}

/* A call names either a section or a symbol in one. */
static int32_t section_holding(const char *name) {
    for (int32_t i = 0; i < symbol_count; i++) {
        if (strcmp(symbols[i].name, name) == 0) {
            return symbols[i].section;
        }
    }
    return section_named(name);
}

/* A symbol's line has its section before the tab, and ends with its name. */
static void note_symbol(const char *line) {
    char name[NAME];
    const char *section = strstr(line, " .text");
    const bool is_label = strstr(line, " .L") != NULL; /* within a function */
    if (section != NULL && !is_label && sscanf(section, "%127s", name) == 1) {
        symbols[symbol_count].section = section_named(name);
        symbol_count += sscanf(strrchr(line, ' '), "%127s", symbols[symbol_count].name) == 1;
    }
}

static void note_call(int32_t from, const char *offset, const char *target) {
    const int32_t to = section_holding(target);
    if (from != NONE && to != NONE) {
        calls[call_count++] = (struct call){from, (int32_t)strtol(offset, NULL, 16), to};
        sections[from].size -= 2;
    }
}

/* The sections come first, then the symbols, and then each section's calls. */
static void read_listing(void) {
    int32_t caller = NONE;
    for (char line[512], name[NAME], number[NAME]; fgets(line, sizeof line, stdin) != NULL;) {
        if (section_count == MOST_SECTIONS || symbol_count == MOST_SYMBOLS ||
            call_count == MOST_CALLS) {
            fputs("link_order: the program has too many functions or calls\n", stderr);
            exit(EXIT_FAILURE);
        }
        if (sscanf(line, "RELOCATION RECORDS FOR [%127[^]]", name) == 1) {
            caller = section_named(name);
        } else if (sscanf(line, "%127s R_AVR_CALL %127[^+\n]", number, name) == 2) {
            note_call(caller, number, name);
        } else if (strchr(line, '\t') != NULL) {
            note_symbol(line);
        } else if (sscanf(line, "%*s %127s %127s", name, number) == 2 &&
                   strncmp(name, ".text", strlen(".text")) == 0) {
            memcpy(sections[section_count].name, name, NAME);
            sections[section_count++].size = (int32_t)strtol(number, NULL, 16);
        }
    }
}

static int32_t cost_of(const int32_t *order) {
    int32_t address = 0;
    for (int32_t i = 0; i < section_count; i++) {
        sections[order[i]].address = address;
        address += sections[order[i]].size;
    }
    int32_t cost = 0;
    for (const struct call *call = calls; call != calls + call_count; call++) {
        const int32_t distance =
            abs(sections[call->from].address + call->offset - sections[call->to].address);
        cost += distance > REACH ? LONG_CALL + distance - REACH : 0;
    }
    return cost;
}

/* Marsaglia's xorshift, so that every C library gives the same order. */
static int32_t random_below(int32_t limit) {
    static uint32_t state = 1;
    state ^= state << 13;
    state ^= state >> 17;
    state ^= state << 5;
    return (int32_t)(state % (uint32_t)limit);
}

/* How much worse a move may be. It shrinks to nothing as time runs out. */
static int32_t slack(int32_t moves_left) {
    return random_below(1 + (int32_t)((int64_t)FIRST_SLACK * moves_left / MOVES));
}

static void move(int32_t *order, int32_t from, int32_t to) {
    const int32_t moved = order[from];
    const int32_t step = from < to ? 1 : -1;
    for (int32_t at = from; at != to; at += step) {
        order[at] = order[at + step];
    }
    order[to] = moved;
}

int main(void) {
    static int32_t order[MOST_SECTIONS];
    read_listing();
    if (section_count == 0) {
        fputs("link_order: the listing has no code in it\n", stderr);
        return EXIT_FAILURE;
    }
    for (int32_t i = 0; i < section_count; i++) {
        order[i] = i;
    }
    int32_t cost = cost_of(order);
    for (int32_t left = MOVES; left != 0; left--) {
        const int32_t from = random_below(section_count);
        const int32_t to = random_below(section_count);
        move(order, from, to);
        const int32_t new_cost = cost_of(order);
        if (new_cost <= cost + slack(left)) {
            cost = new_cost;
        } else {
            move(order, to, from);
        }
    }
    puts("SECTIONS {");
    for (int32_t i = 0; i < section_count; i++) {
        printf("    %s 0 : { *(%s) }\n", sections[order[i]].name, sections[order[i]].name);
    }
    puts("}");
    return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}
