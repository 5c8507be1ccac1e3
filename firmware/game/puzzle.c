#include "game/puzzle.h"

#include "board.h"
#include "game/random.h"
#include "game/strategy.h"

#define PUZZLES_PER_GRADE 2U

static const FLASH struct grade {
    uint8_t rows;
    uint16_t largest;
} grades[] = {{2, 5},  {3, 4},  {3, 7},  {4, 7},   {5, 7},   {7, 7},
              {3, 15}, {4, 31}, {5, 63}, {5, 255}, {6, 999}, {MAX_ROWS, MAX_ROW_SIZE}};

#define LAST_GRADE (sizeof grades / sizeof grades[0] - 1)

void puzzle_deal(struct position *position, uint8_t streak) {
    const FLASH struct grade *grade = grades;
    for (uint8_t earned = streak / PUZZLES_PER_GRADE; earned != 0 && grade != &grades[LAST_GRADE];
         earned--) {
        grade++;
    }
    position->avoid_last = false;
    position->limit = NO_LIMIT;
    position->variant = VARIANT_NIM;
    position->row_count = grade->rows;
    position_deal(position, grade->largest);
    /* Any change to one row of a lost position makes it a won one. */
    if (!strategy_can_win(position) && --position->rows[0] == 0) {
        position->rows[0] = 2;
    }
}

/* In up to four rows of up to four, the only safe boards to leave are pairs and 1, 2, 3. */
static const FLASH struct board {
    uint8_t fewest_rows;
    uint8_t row_counts; /* how many there are to choose from */
    uint8_t largest;
    uint8_t least_total; /* so that it is not over before it has begun */
} boards[TOPIC_COUNT] = {
    [TOPIC_A_MOVE] = {3, 1, 7, 2},
    [TOPIC_EQUAL_ROWS] = {2, 1, 7, 6},
    [TOPIC_UNEQUAL_ROWS] = {2, 1, 7, 7},
    [TOPIC_PAIRS] = {3, 2, 4, 7},
    [TOPIC_GROUPS] = {3, 1, 7, 9},
    [TOPIC_FINDING_THE_MOVE] = {3, 1, 7, 10},
    [TOPIC_FIRST_OR_SECOND] = {3, 1, 7, 9},
    [TOPIC_LAST_LOSES] = {3, 2, 4, 7},
    [TOPIC_21] = {1, 1, 21, 10},
};

/* Taking one whole group wins where just one has no pair. The stage after must need more. */
static bool suits(const struct position *position, enum topic topic) {
    const uint8_t odd = (uint8_t)strategy_odd_columns(position);
    if ((odd & (uint8_t)(odd - 1U)) == 0) {
        return topic != TOPIC_FINDING_THE_MOVE;
    }
    return topic != TOPIC_GROUPS;
}

/* One row only, but not always the same one. */
static void leave_one_row(struct position *position) {
    const uint8_t size = (uint8_t)position_largest(position);
    const uint8_t kept = (uint8_t)random_below(position->row_count);
    for (uint8_t row = 0; row < MAX_ROWS; row++) {
        position->rows[row] = row == kept ? size : 0;
    }
}

void puzzle_deal_topic(struct position *position, enum topic topic, bool winnable) {
    const FLASH struct board *board = &boards[topic];
    position->avoid_last = topic >= TOPIC_LAST_LOSES;
    position->limit = topic == TOPIC_21 ? 3 : NO_LIMIT;
    position->variant = VARIANT_NIM;
    do {
        position->row_count = (uint8_t)(board->fewest_rows + random_below(board->row_counts));
        position_deal(position, board->largest);
        if (topic == TOPIC_A_MOVE) {
            leave_one_row(position);
        }
    } while ((uint8_t)position_total(position) < board->least_total ||
             strategy_can_win(position) != winnable || !suits(position, topic));
}
