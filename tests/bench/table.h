/* The bench's results, as tables that docs/performance.md can hold as they are. */
#pragma once

#include <stdbool.h>

struct limit {
    const char *unit; /* with its space, if it takes one */
    int decimals;
    double bound;
    bool is_least;
};

/* The headings are parted by |, and the first is the table's name. */
void table_begin(const char *headings);
void table_row(const char *name);
void table_text(const char *text);
/* A negative `decimals` gives as many as the number needs. */
void table_number(double number, int decimals, const char *unit);

/* A cell that is held to a limit, and a cell that states it. */
void table_figure(double figure, const struct limit *limit);
void table_limit(const struct limit *limit);

void table_end(void);

/* How many figures have passed their limits. */
unsigned table_failures(void);
