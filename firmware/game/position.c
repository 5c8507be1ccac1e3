#include "game/position.h"

#include "board.h"
#include "game/random.h"

uint16_t position_total(const struct position *position) {
    uint16_t total = 0;
    for (uint8_t row = 0; row < position->row_count; row++) {
        total = (uint16_t)(total + position->rows[row]);
    }
    return total;
}

uint16_t position_largest(const struct position *position) {
    uint16_t largest = 0;
    for (uint8_t row = 0; row < position->row_count; row++) {
        if (position->rows[row] > largest) {
            largest = position->rows[row];
        }
    }
    return largest;
}

uint8_t position_longest_row(const struct position *position) {
    const uint16_t largest = position_largest(position);
    uint8_t row = 0;
    for (const uint16_t *size = position->rows; *size != largest; size++) {
        row++;
    }
    return row;
}

uint8_t position_rows_above(const struct position *position, uint16_t size) {
    uint8_t count = 0;
    for (uint8_t row = 0; row < position->row_count; row++) {
        if (position->rows[row] > size) {
            count++;
        }
    }
    return count;
}

void position_deal(struct position *position, uint16_t largest) {
    uint16_t *size = position->rows;
    for (uint8_t left = position->row_count; left != 0; left--) {
        *size++ = (uint16_t)(1U + random_below(largest));
    }
}
