/* The named fields of the display file: the only places that a screen prints, and what each LCD's
 * layouts are made of. NIM 2K's are the listing's own places. What the listing lacks goes in lines
 * 22 and 23, the ZX81's input area, so that lines 0 to 21 stay the original's. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "board.h"

/* FIELD(name, line, column, width). Fields may overlap, but their text may not. */
/* clang-format off */
#define EACH_FIELD(FIELD) \
    /* A page has four lines, each with a place at its right-hand end. A legend that finds no */ \
    /* room there goes to the first free one of the extra lines. */ \
    FIELD(LINE_1,          0,  0, 20) \
    FIELD(LINE_2,          1,  0, 20) \
    FIELD(LINE_3,          2,  0, 20) \
    FIELD(LINE_4,          3,  0, 20) \
    FIELD(EXTRA_1,         4,  0, 20) \
    FIELD(EXTRA_2,         5,  0, 20) \
    FIELD(EXTRA_3,         6,  0, 20) \
    /* These five are aligned to the right. */ \
    FIELD(RIGHT_1,         0,  7, 13) \
    FIELD(RIGHT_2,         1,  7, 13) \
    FIELD(RIGHT_3,         2,  7, 13) \
    FIELD(RIGHT_4,         3,  7, 13) \
    FIELD(OUTLOOK_4,       3,  0,  7) \
    /* Its halves. */ \
    FIELD(FRONT_1,         0,  0, 10) \
    FIELD(FRONT_2,         1,  0, 10) \
    FIELD(FRONT_3,         2,  0, 10) \
    FIELD(FRONT_4,         3,  0, 10) \
    FIELD(REAR_1,          0, 10, 10) \
    FIELD(REAR_2,          1, 10, 10) \
    FIELD(REAR_3,          2, 10, 10) \
    FIELD(REAR_4,          3, 10, 10) \
    /* Places on particular pages. */ \
    FIELD(NO_4,            3,  7,  4) \
    FIELD(KEEP,            3, 12,  8) \
    FIELD(WHY,             3,  8,  5) \
    FIELD(OPPONENT_2,      1, 11,  9) \
    FIELD(OPPONENT_3,      2, 11,  9) \
    FIELD(VOLTS,           1, 12,  8) \
    FIELD(STREAK,          2,  7,  3) \
    FIELD(YOU_MOVE_FIRST,  0,  3, 15) \
    FIELD(LCD_KIND,        1,  5, 15) \
    FIELD(WAIT_TO_SKIP,    3,  0, 15) \
    FIELD(MOVE_MADE,       1,  0, 24) \
    FIELD(MOVE_TO_WIN,     2,  0, 24) \
    FIELD(SIZES_1,         8,  0, 20) \
    FIELD(SIZES_2,         9,  0, 20) \
    /* The scores. */ \
    FIELD(LEVEL_1,         0,  0,  7) \
    FIELD(LEVEL_2,         1,  0,  7) \
    FIELD(LEVEL_3,         2,  0,  7) \
    FIELD(LEVEL_KEYS,      3,  0,  7) \
    FIELD(YOUR_WINS_1,     0,  9,  3) \
    FIELD(YOUR_WINS_2,     1,  9,  3) \
    FIELD(YOUR_WINS_3,     2,  9,  3) \
    FIELD(ITS_WINS_1,      0, 13,  3) \
    FIELD(ITS_WINS_2,      1, 13,  3) \
    FIELD(ITS_WINS_3,      2, 13,  3) \
    /* The hint: its rows in binary, and the words beside them. */ \
    FIELD(BINARY_1,        0,  0, 13) \
    FIELD(BINARY_2,        1,  0, 13) \
    FIELD(BINARY_3,        2,  0, 13) \
    FIELD(BINARY_4,        3,  0, 13) \
    FIELD(TWO_BLOCKS,      0,  0, 11) \
    FIELD(THIRD_BLOCK,     0, 12,  8) \
    FIELD(ASIDE_1,         0, 13,  7) \
    FIELD(ASIDE_2,         1, 13,  7) \
    FIELD(ASIDE_3,         2, 13,  7) \
    FIELD(ASIDE_4,         3, 13,  7) \
    FIELD(MARKS_3,         2,  2, 15) \
    FIELD(MARKS_4,         3,  2, 11) \
    /* The title, and the names that are asked for under it. */ \
    FIELD(BANNER,          7,  7, 13) \
    FIELD(CREDIT,          9, 16, 13) \
    FIELD(TITLE_RULE,     22,  0, 18) \
    FIELD(TITLE_PLAYERS,  23,  0, 15) \
    FIELD(ASK_NAME_1,     11,  0, 14) \
    FIELD(ASK_NAME_2,     12,  0, 14) \
    FIELD(NAME,           22,  0,  8) \
    FIELD(NAME_FULL,      22,  8,  4) \
    FIELD(NAME_OK,        22, 12,  4) \
    FIELD(NAME_DELETE,    22, 17,  5) \
    FIELD(LETTERS_1,      22, 23,  9) \
    FIELD(LETTERS_2,      23,  0, 14) \
    FIELD(LETTERS_3,      23, 15, 16) \
    /* The listing's rows: the digit, two spaces, then objects two columns apart. */ \
    FIELD(ROW_1,           2,  1, 16) \
    FIELD(ROW_2,           4,  1, 16) \
    FIELD(ROW_3,           6,  1, 16) \
    FIELD(ROW_4,           8,  1, 16) \
    FIELD(ROW_5,          10,  1, 16) \
    FIELD(ROW_6,          12,  1, 16) \
    FIELD(ROW_7,          14,  1, 16) \
    /* Rows too long to draw. */ \
    FIELD(NUMBER_1,        0,  0,  7) \
    FIELD(NUMBER_2,        1,  0,  7) \
    FIELD(NUMBER_3,        2,  0,  7) \
    FIELD(NUMBER_4,        0,  7,  7) \
    FIELD(NUMBER_5,        1,  7,  7) \
    FIELD(NUMBER_6,        2,  7,  7) \
    FIELD(NUMBER_7,        0, 14,  6) \
    /* A heap is drawn on lines 1 and 2 of a page. */ \
    FIELD(HEAP_SIZE,       0, 18,  2) \
    /* Around NIM 2K's board, and so around any. */ \
    FIELD(LISTING_TURN,   17,  0, 17) \
    FIELD(LISTING_PROMPT, 21,  0, 11) \
    FIELD(PROMPT,         22,  0, 12) \
    FIELD(LONG_PROMPT,    22,  0, 20) \
    FIELD(COUNT_PROMPT,   22,  6, 14) \
    FIELD(WHO,            22, 13,  3) \
    FIELD(WHO_INITIALS,   22, 13,  2) \
    FIELD(RULE,           22, 20, 10) \
    FIELD(RULE_FACE,      22, 30,  2) \
    FIELD(RULE_LAST,      22, 20,  4) \
    FIELD(RULE_OUTCOME,   22, 25,  5) \
    FIELD(RULE_STEM,      22, 25,  4) \
    FIELD(BATTERY,        23,  1,  6) \
    FIELD(BATTERY_LO,     23,  0,  3) \
    FIELD(BATTERY_BAT,    23,  4,  3) \
    FIELD(HELP_1,         23,  7, 14) \
    FIELD(HELP_2,         23, 21, 11) \
    /* Around the boards of other games. */ \
    FIELD(TAKE,           15,  0,  6) \
    FIELD(TURN,           16,  0,  8) \
    FIELD(OFFER,          17,  0, 15) \
    FIELD(MOST,           18,  0,  4) \
    FIELD(LIMIT,          18,  4,  8) \
    FIELD(NOTE,           19,  0, 22) \
    FIELD(TALLY,          20,  0, 14) \
    FIELD(BY,             21,  0,  3) \
    FIELD(BY_ME,          21,  0,  2) \
    /* The ending. */ \
    FIELD(VERDICT,        17,  0, 21) \
    FIELD(VERDICT_TAIL,   17,  7, 14) \
    FIELD(YOU_WIN,        18,  0,  8) \
    FIELD(SWAP,           19,  0,  6) \
    FIELD(QUESTION,       21,  0, 15) \
    FIELD(AGAIN,          21,  0,  6) \
    FIELD(REVIEW,         22,  0, 13) \
    FIELD(UNDO,           22, 13, 11) \
    FIELD(NO,             22, 24,  6) \
    FIELD(SCORE_1,        23,  0, 11) \
    FIELD(SCORE_2,        23, 11, 11) \
    FIELD(WINS_1,         23,  8,  3) \
    FIELD(WINS_2,         23, 19,  3) \
    FIELD(YES,            23, 22,  5)
/* clang-format on */

#define FIELD_NAME(name, ...) FIELD_##name,
enum field { EACH_FIELD(FIELD_NAME) FIELD_NONE };

struct place {
    uint8_t line;
    uint8_t column;
    uint8_t width;
};

struct place field_place(enum field field);

bool field_is_aligned_right(enum field field);

/* True for those that come before the title's. */
bool field_is_of_a_page(enum field field);

/* A field's characters in the display file, without the spaces that end them. */
struct span {
    uint8_t *codes;
    uint8_t length;
};

/* Moves the print position. The span holds until the next PRINT. */
struct span field_read(enum field field);
