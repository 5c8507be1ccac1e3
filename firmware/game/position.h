/* The rows of objects, with the rules that they are played by, and ways to count them. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define MAX_ROWS     7U
#define MAX_ROW_SIZE 2000U

enum { NO_LIMIT = 0, LEAST_LIMIT = 2, GREATEST_LIMIT = 9 };

/* Which rules a game is played by. The number is saved, so a new variant goes at the end. */
enum variant {
    VARIANT_NIM,
};

struct position {
    uint16_t rows[MAX_ROWS]; /* those past row_count mean nothing */
    uint8_t row_count;
    uint8_t avoid_last; /* 1 if taking the last object loses, 0 if it wins */
    uint8_t limit;      /* the most that a turn may take, or NO_LIMIT */
    uint8_t variant;    /* enum variant */
};

struct move {
    uint16_t count;
    uint8_t row; /* from 0, and below MAX_ROWS */
};

uint16_t position_total(const struct position *position);

/* The first of the longest rows, and its size. */
uint8_t position_longest_row(const struct position *position);
uint16_t position_largest(const struct position *position);

/* How many rows hold more than `size` objects. */
uint8_t position_rows_above(const struct position *position, uint16_t size);

/* Fills `row_count` rows at random, each with 1 to `largest` objects. */
void position_deal(struct position *position, uint16_t largest);
