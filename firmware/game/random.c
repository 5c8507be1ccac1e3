#include "game/random.h"

#include "board.h"

static uint16_t state;

/* Marsaglia's xorshift, with shifts of 7, 9 and 8: it visits every value but 0. */
static uint16_t next(void) {
    uint16_t x = state != 0 ? state : 1;
    x ^= (uint16_t)(x << 7);
    x ^= x >> 9;
    x ^= (uint16_t)(x << 8);
    state = x;
    return x;
}

void random_seed(uint16_t seed) {
    state = seed;
}

void random_stir(uint16_t noise) {
    state = (uint16_t)(next() + noise);
}

NOT_INLINED uint16_t random_below(uint16_t limit) {
    return next() % limit;
}
