#include "unit/pupil.h"

#include <stddef.h>

#include "unit/classroom.h"
#include "unit/host.h"

const char *const *pupil_words(unsigned stage) {
    static const char *const words[][5] = {
        {"AS MANY AS YOU LIKE", "THE ROW, THEN HOW MANY", "LAST OBJECT TO WIN"},
        {"COPY ME IN THE OTHER ROW"},
        {"FROM THE LONGER TO MAKE THEM EQUAL"},
        {"EQUAL ROWS ARE A PAIR", "ONLY PAIRS", "o oo ooo IS SAFE"},
        {"7 IS oooo oo o", "GROUPS OF THE SAME SIZE", "TAKE THE GROUP LEFT OVER"},
        {"BIGGEST GROUP WITH NO PAIR", "A ROW WITH IT", "WHAT THE OTHERS NEED TO PAIR UP"},
        {"PAIR UP? GO SECOND", "IF NOT, GO FIRST"},
        {"PLAY AS BEFORE", "JUST ONE ROW", "ODD NUMBER OF SINGLES"},
        {"LEAVE 17,13,9,5,1", "MAKE IT UP TO 4"},
    };
    static const char *const brief_words[][5] = {
        {"AS MANY AS YOU LIKE", "THE ROW, THEN HOW MANY", "LAST OBJECT TO WIN"},
        {"COPY ME IN THE OTHER ROW"},
        {"FROM THE LONGER ROW. MAKE THEM EQUAL"},
        {"EQUAL ROWS ARE A PAIR", "ONLY PAIRS", "o oo ooo IS SAFE"},
        {"7 IS oooo oo o DRAWN AS dba", "GROUPS OF THE SAME SIZE", "TAKE THE GROUP LEFT OVER"},
        {"HAVE NO PAIR? FIND THE BIGGEST", "A ROW WITH IT",
         "OTHER ROWS. LEAVE JUST WHAT THEY NEED"},
        {"PAIR UP? IF SO, GO SECOND", "IF NOT, GO FIRST"},
        {"PLAY AS BEFORE", "JUST 1 LONG ROW? THEN NEW PLAN", "LEAVE 1, 3, 5 OR 7 SINGLES"},
        {"LEAVE 17,13,9,5,1", "MAKE 4 IN ALL"},
    };
    return (HOST_IS_16X2 ? brief_words : words)[stage - 1];
}

static struct move leave(const struct position *board, unsigned row, unsigned size) {
    return (struct move){(uint16_t)(board->rows[row] - size), (uint8_t)row};
}

static unsigned rows_of(const struct position *board, unsigned least, unsigned most) {
    unsigned count = 0;
    for (unsigned row = 0; row < board->row_count; row++) {
        count += board->rows[row] >= least && board->rows[row] <= most;
    }
    return count;
}

static unsigned longest_row(const struct position *board) {
    unsigned longest = 0;
    for (unsigned row = 0; row < board->row_count; row++) {
        longest = board->rows[row] > board->rows[longest] ? row : longest;
    }
    return longest;
}

/* Tries each move in turn, until one leaves what the page asks for. */
static struct move aim_for(const struct position *board, bool (*is_safe)(const struct position *)) {
    for (unsigned row = 0; row < board->row_count; row++) {
        struct position after = *board;
        for (unsigned count = 1;
             after.rows[row] != 0 && (board->limit == NO_LIMIT || count <= board->limit); count++) {
            after.rows[row]--;
            if (is_safe(&after)) {
                return leave(board, row, after.rows[row]);
            }
        }
    }
    return NO_MOVE;
}

bool pupil_sees_pairs_or_1_2_3(const struct position *board) {
    bool pairs = true;
    for (unsigned size = 1; size <= 7; size++) {
        pairs = pairs && rows_of(board, size, size) % 2 == 0;
    }
    return pairs || (rows_of(board, 1, 7) == 3 && rows_of(board, 1, 1) == 1 &&
                     rows_of(board, 2, 2) == 1 && rows_of(board, 3, 3) == 1);
}

/* A row is split as 7 is on the page: a 4 if it can, then a 2, then a 1. */
static bool has_group(unsigned size, unsigned wanted) {
    for (unsigned group = 4; group > wanted; group /= 2) {
        size -= size >= group ? group : 0;
    }
    return size >= wanted;
}

static bool has_no_pair(const struct position *board, unsigned group) {
    unsigned count = 0;
    for (unsigned row = 0; row < board->row_count; row++) {
        count += has_group(board->rows[row], group);
    }
    return count % 2 != 0;
}

/* 0 if there is none. */
static unsigned biggest_with_no_pair(const struct position *board) {
    unsigned group = 4;
    while (group != 0 && !has_no_pair(board, group)) {
        group /= 2;
    }
    return group;
}

bool pupil_sees_all_groups_paired(const struct position *board) {
    return biggest_with_no_pair(board) == 0;
}

/* The last such row, where the machine would choose the longest. */
static unsigned row_with(const struct position *board, unsigned group) {
    unsigned row = board->row_count - 1U;
    while (row != 0 && !has_group(board->rows[row], group)) {
        row--;
    }
    return row;
}

static struct move take_the_group_left_over(const struct position *board) {
    const unsigned group = biggest_with_no_pair(board);
    return (struct move){(uint16_t)group, (uint8_t)row_with(board, group)};
}

static struct move leave_what_the_others_need(const struct position *board) {
    if (pupil_sees_all_groups_paired(board)) {
        return NO_MOVE;
    }
    const unsigned row = row_with(board, biggest_with_no_pair(board));
    struct position others = *board;
    others.rows[row] = 0;
    unsigned needed = 0;
    for (unsigned group = 4; group != 0; group /= 2) {
        needed += has_no_pair(&others, group) ? group : 0;
    }
    return leave(board, row, needed);
}

bool pupil_sees_odd_singles(const struct position *board) {
    return rows_of(board, 2, MAX_ROW_SIZE) == 0 && rows_of(board, 1, 1) % 2 != 0;
}

bool pupil_sees_a_number_of_21(const struct position *board) {
    const unsigned size = board->rows[0];
    return size == 17 || size == 13 || size == 9 || size == 5 || size == 1;
}

bool pupil_goes_first(const struct position *board) {
    if (board->limit != NO_LIMIT) {
        return aim_for(board, pupil_sees_a_number_of_21).count != 0;
    }
    return !pupil_sees_all_groups_paired(board);
}

struct move pupil_move(unsigned stage, const struct position *board, struct move mine) {
    const unsigned longest = longest_row(board);
    switch (stage) {
    case 1:
        return leave(board, longest, 0);
    case 2:
        return (struct move){mine.count, mine.row == 0};
    case 3:
        return leave(board, longest, board->rows[1 - longest]);
    case 4:
        return aim_for(board, pupil_sees_pairs_or_1_2_3);
    case 5:
        return take_the_group_left_over(board);
    default:
        break;
    }
    if (stage >= 9 && board->limit != NO_LIMIT) {
        return mine.count != 0 ? (struct move){(uint16_t)(4 - mine.count), 0}
                               : aim_for(board, pupil_sees_a_number_of_21);
    }
    if (stage >= 8 && board->avoid_last && rows_of(board, 2, MAX_ROW_SIZE) <= 1) {
        return aim_for(board, pupil_sees_odd_singles);
    }
    return leave_what_the_others_need(board);
}
