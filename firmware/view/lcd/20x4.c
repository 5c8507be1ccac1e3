/* The LCD of 20 columns and 4 rows. */
#include "view/lcd.h"

#include <string.h>

#include "view/place.h"
#include "zx81/charset.h"

enum { COLUMNS = 20, ROWS = 4 };

const FLASH uint8_t lcd_columns = COLUMNS, lcd_rows = ROWS;

/* clang-format off */
static const FLASH struct pane page[] = {
    {SLOT_TEXT, .row = 0, .column = 0, .width = 20, .height = 3},
        {.slot = SLOT_DETAIL}, {.slot = SLOT_OUTLOOK}, {.slot = SLOT_CHOICE},
    {SLOT_KEYS, .row = 3, .column = 0, .width = 20, .height = 1},
        {.slot = SLOT_SHORT_KEYS}, {.slot = SLOT_BACK}, {.slot = SLOT_STATUS},
    {0}};

static const FLASH struct pane list[] = {
    {SLOT_CHOICE, .row = 1, .column = 0, .width = 20, .height = 3, .sign = true},
        {.slot = SLOT_BACK},
    {SLOT_TITLE, .row = 0, .column = 0, .width = 20, .height = 1},
    {0}};

static const FLASH struct pane question[] = {
    {SLOT_DETAIL, .row = 1, .column = 0, .width = 20, .height = 2},
        {.slot = SLOT_CHOICE},
    {SLOT_ANSWER, .row = 3, .column = 0, .width = 20, .height = 1},
        {.slot = SLOT_KEYS}, {.slot = SLOT_BACK}, {.slot = SLOT_STATUS},
    {SLOT_QUESTION, .row = 0, .column = 0, .width = 20, .height = 1},
    {0}};

static const FLASH struct pane typed[] = {
    {SLOT_KEYS, .row = 3, .column = 0, .width = 20, .height = 1},
        {.slot = SLOT_ACCEPT}, {.slot = SLOT_BACK}, {.slot = SLOT_STATUS},
    {SLOT_QUESTION, .row = 0, .column = 0, .width = 20, .height = 1},
    {SLOT_DETAIL, .row = 1, .column = 0, .width = 20, .height = 1},
    {SLOT_ENTRY, .row = 2, .column = 0, .width = 20, .height = 1},
    {0}};

static const FLASH struct pane instruction[] = {
    {SLOT_TITLE, .row = 0, .column = 0, .width = 20, .height = 3},
        {.slot = SLOT_DETAIL}, {.slot = SLOT_INSTRUCTION},
    {SLOT_ANSWER, .row = 3, .column = 0, .width = 20, .height = 1},
        {.slot = SLOT_STATUS},
    {0}};

static const FLASH struct pane scores[] = {
    {SLOT_TABLE, .row = 1, .column = 0, .width = 16, .height = 3},
    {SLOT_TITLE, .row = 0, .column = 0, .width = 20, .height = 1},
    {SLOT_MORE, .row = 3, .column = 18, .width = 2, .height = 1},
    {0}};

static const FLASH struct pane filled[] = {
    {SLOT_FILL, .row = 0, .column = 0, .width = 20, .height = 4},
    {0}};

static const FLASH struct pane hint[] = {
    {SLOT_OUTLOOK, .row = 0, .column = 12, .width = 8, .height = 4, .right = true},
        {.slot = SLOT_SIDE_KEYS}, {.slot = SLOT_SHORT_KEYS}, {.slot = SLOT_BACK},
    {SLOT_ROWS, .row = 0, .column = 0, .width = 11, .height = 4},
    {SLOT_MARKS, .row = 3, .column = 0, .width = 11, .height = 1},
    {0}};

/* A seventh row takes the top right corner. */
static const FLASH struct pane long_hint[] = {
    {SLOT_OUTLOOK, .row = 1, .column = 13, .width = 7, .height = 3, .right = true},
        {.slot = SLOT_SHORT_KEYS}, {.slot = SLOT_BACK},
    {SLOT_ROWS, .row = 0, .column = 0, .width = 20, .height = 3},
    {SLOT_MARKS, .row = 3, .column = 0, .width = 13, .height = 1},
    {0}};

static const FLASH struct pane wide_hint[] = {
    {SLOT_SHORT_KEYS, .row = 0, .column = 14, .width = 6, .height = 2, .right = true},
    {SLOT_OUTLOOK, .row = 3, .column = 0, .width = 12, .height = 1},
    {SLOT_BACK, .row = 3, .column = 14, .width = 6, .height = 1},
    {SLOT_ROWS, .row = 0, .column = 0, .width = 13, .height = 2},
    {SLOT_MARKS, .row = 2, .column = 0, .width = 20, .height = 1},
    {0}};

static const FLASH struct pane four_rows[] = {
    {SLOT_RULE, .row = 0, .column = 9, .width = 11, .height = 1},
    {SLOT_NEWS, .row = 1, .column = 9, .width = 11, .height = 2},
        {.slot = SLOT_LIMIT}, {.slot = SLOT_BATTERY}, {.slot = SLOT_OFFER},
    {SLOT_PROMPT, .row = 3, .column = 5, .width = 15, .height = 1, .right = true},
    {SLOT_ROWS, .row = 0, .column = 0, .width = 8, .height = 4},
    {0}};

static const FLASH struct pane five_rows[] = {
    {SLOT_RULE, .row = 1, .column = 9, .width = 11, .height = 1},
    {SLOT_NEWS, .row = 2, .column = 9, .width = 11, .height = 1},
        {.slot = SLOT_LIMIT}, {.slot = SLOT_BATTERY}, {.slot = SLOT_OFFER},
    {SLOT_PROMPT, .row = 3, .column = 5, .width = 15, .height = 1, .right = true},
    {SLOT_ROWS, .row = 0, .column = 0, .width = 20, .height = 4},
    {0}};

/* Only the cells between the two sides are free. */
static const FLASH struct pane seven_rows[] = {
    {SLOT_PROMPT, .row = 3, .column = 8, .width = 12, .height = 1, .right = true},
    {SLOT_RULE, .row = 2, .column = 9, .width = 2, .height = 1},
    {SLOT_BATTERY, .row = 0, .column = 8, .width = 3, .height = 2, .right = true},
    {SLOT_ROWS, .row = 0, .column = 0, .width = 20, .height = 4},
    {0}};

static const FLASH struct pane groups[] = {
    {SLOT_RULE, .row = 0, .column = 11, .width = 9, .height = 1},
    {SLOT_NEWS, .row = 1, .column = 11, .width = 9, .height = 2},
        {.slot = SLOT_BATTERY},
    {SLOT_PROMPT, .row = 3, .column = 0, .width = 20, .height = 1},
    {SLOT_ROWS, .row = 0, .column = 0, .width = 10, .height = 3},
    {0}};

static const FLASH struct pane heap[] = {
    {SLOT_NEWS, .row = 1, .column = 9, .width = 11, .height = 1},
        {.slot = SLOT_BATTERY}, {.slot = SLOT_OFFER},
    {SLOT_RULE, .row = 2, .column = 0, .width = 10, .height = 1},
    {SLOT_LIMIT, .row = 2, .column = 12, .width = 8, .height = 1},
    {SLOT_PROMPT, .row = 3, .column = 0, .width = 20, .height = 1},
        {.slot = SLOT_WIDE_PROMPT},
    {SLOT_ROWS, .row = 0, .column = 0, .width = 20, .height = 2},
    {0}};

static const FLASH struct pane few_numbers[] = {
    {SLOT_RULE, .row = 0, .column = 8, .width = 12, .height = 1},
    {SLOT_NEWS, .row = 1, .column = 8, .width = 12, .height = 2},
        {.slot = SLOT_LIMIT}, {.slot = SLOT_BATTERY}, {.slot = SLOT_OFFER},
    {SLOT_PROMPT, .row = 3, .column = 0, .width = 20, .height = 1},
        {.slot = SLOT_WIDE_PROMPT},
    {SLOT_ROWS, .row = 0, .column = 0, .width = 6, .height = 3},
    {0}};

static const FLASH struct pane numbers[] = {
    {SLOT_RULE, .row = 1, .column = 15, .width = 5, .height = 2},
        {.slot = SLOT_LIMIT}, {.slot = SLOT_BATTERY},
    {SLOT_PROMPT, .row = 3, .column = 0, .width = 20, .height = 1},
        {.slot = SLOT_WIDE_PROMPT},
    {SLOT_ROWS, .row = 0, .column = 0, .width = 20, .height = 3},
    {0}};

static const FLASH struct pane typing[] = {
    {SLOT_RULE, .row = 1, .column = 18, .width = 2, .height = 1},
    {SLOT_ENTER, .row = 2, .column = 14, .width = 6, .height = 1},
    {SLOT_WIDE_PROMPT, .row = 3, .column = 0, .width = 20, .height = 1},
    {SLOT_ROWS, .row = 0, .column = 0, .width = 20, .height = 3},
    {0}};

static const FLASH struct pane title[] = {
    {SLOT_TITLE, .row = 2, .column = 0, .width = 20, .height = 1},
    {SLOT_DETAIL, .row = 3, .column = 0, .width = 20, .height = 1},
    {SLOT_BANNER, .row = 0, .column = 3, .width = 13, .height = 1},
    {SLOT_CREDIT, .row = 1, .column = 3, .width = 13, .height = 1},
    {0}};

/* The second question covers the first. */
static const FLASH struct pane name[] = {
    {SLOT_LETTERS_2, .row = 2, .column = 0, .width = 20, .height = 1},
    {SLOT_ENTRY, .row = 1, .column = 0, .width = 8, .height = 1},
    {SLOT_ACCEPT, .row = 0, .column = 16, .width = 4, .height = 1},
    {SLOT_LETTERS_1, .row = 1, .column = 11, .width = 9, .height = 1},
    {SLOT_LETTERS_3, .row = 3, .column = 0, .width = 10, .height = 1},
    {SLOT_TIP, .row = 3, .column = 12, .width = 8, .height = 1, .right = true},
    {SLOT_ASK_NAME_1, .row = 0, .column = 0, .width = 14, .height = 1},
    {SLOT_ASK_NAME_2, .row = 0, .column = 0, .width = 14, .height = 1},
    {0}};

static const FLASH struct pane ending[] = {
    {SLOT_SCORE_2, .row = 2, .column = 0, .width = 20, .height = 1},
        {.slot = SLOT_KEYS}, {.slot = SLOT_STATUS},
    {SLOT_ANSWER, .row = 3, .column = 8, .width = 12, .height = 1},
    {SLOT_SCORE_1, .row = 1, .column = 0, .width = 11, .height = 1},
    {SLOT_SIDE_KEYS, .row = 1, .column = 12, .width = 8, .height = 1},
    {SLOT_AGAIN, .row = 3, .column = 0, .width = 6, .height = 1},
    {SLOT_SWAP, .row = 0, .column = 14, .width = 6, .height = 1},
    {SLOT_LISTING_TURN, .row = 0, .column = 0, .width = 20, .height = 1},
    {0}};

/* The cheer stays, so the review joins the keys that take turns. */
static const FLASH struct pane win[] = {
    {SLOT_SCORE_2, .row = 2, .column = 0, .width = 20, .height = 1},
        {.slot = SLOT_KEYS}, {.slot = SLOT_SIDE_KEYS}, {.slot = SLOT_STATUS},
    {SLOT_ANSWER, .row = 3, .column = 8, .width = 12, .height = 1},
    {SLOT_SCORE_1, .row = 1, .column = 0, .width = 11, .height = 1},
    {SLOT_CHEER, .row = 1, .column = 11, .width = 9, .height = 1, .right = true},
    {SLOT_AGAIN, .row = 3, .column = 0, .width = 6, .height = 1},
    {SLOT_SWAP, .row = 0, .column = 14, .width = 6, .height = 1},
    {SLOT_LISTING_TURN, .row = 0, .column = 0, .width = 14, .height = 1},
    {0}};

static const FLASH struct pane fool[] = {
    {SLOT_AGAIN, .row = 3, .column = 0, .width = 20, .height = 1},
        {.slot = SLOT_ANSWER},
    {SLOT_SCORE_2, .row = 2, .column = 0, .width = 15, .height = 1},
        {.slot = SLOT_KEYS}, {.slot = SLOT_SIDE_KEYS},
    {SLOT_SCORE_1, .row = 1, .column = 0, .width = 11, .height = 1},
    {SLOT_FOOL, .row = 0, .column = 0, .width = 13, .height = 1},
    {0}};

static const FLASH struct pane starts[] = {
    {SLOT_ANSWER, .row = 3, .column = 0, .width = 12, .height = 1},
    {SLOT_QUESTION, .row = 0, .column = 0, .width = 20, .height = 1},
    {SLOT_SCORE_1, .row = 1, .column = 0, .width = 11, .height = 1},
    {SLOT_SCORE_2, .row = 2, .column = 0, .width = 11, .height = 1},
    {0}};

const FLASH struct layout lcd_layouts[LAYOUT_COUNT] = {
    [LAYOUT_PAGE] = {page, .turn_tenths = 25},
    [LAYOUT_LIST] = {list, .turn_tenths = 25},
    [LAYOUT_QUESTION] = {question, .turn_tenths = 25},
    [LAYOUT_TYPED] = {typed, .turn_tenths = 25},
    [LAYOUT_INSTRUCTION] = {instruction, .turn_tenths = 25},
    [LAYOUT_SCORES] = {scores, .turn_tenths = 25},
    [LAYOUT_FILLED] = {filled, .turn_tenths = 25},
    [LAYOUT_HINT] = {hint, .turn_tenths = 25},
    [LAYOUT_LONG_HINT] = {long_hint, .turn_tenths = 25},
    [LAYOUT_WIDE_HINT] = {wide_hint, .turn_tenths = 25},
    [LAYOUT_FOUR_ROWS] = {four_rows, .turn_tenths = 25},
    [LAYOUT_FIVE_ROWS] = {five_rows, .turn_tenths = 25},
    [LAYOUT_GROUPS] = {groups, .turn_tenths = 25},
    [LAYOUT_HEAP] = {heap, .turn_tenths = 25},
    [LAYOUT_FEW_NUMBERS] = {few_numbers, .turn_tenths = 25},
    [LAYOUT_NUMBERS] = {numbers, .turn_tenths = 25},
    [LAYOUT_TYPING] = {typing, .turn_tenths = 25},
    [LAYOUT_SEVEN_ROWS] = {seven_rows, .turn_tenths = 25},
    [LAYOUT_TITLE] = {title, .turn_tenths = 25},
    [LAYOUT_NAME] = {name, .turn_tenths = 25},
    [LAYOUT_ENDING] = {ending, .turn_tenths = 25},
    [LAYOUT_WIN] = {win, .turn_tenths = 25},
    [LAYOUT_FOOL] = {fool, .turn_tenths = 25},
    [LAYOUT_STARTS] = {starts, .turn_tenths = 25},
};
/* clang-format on */

/* Rows go down the glass, and then start again in a further column. */
static const FLASH struct grid {
    uint8_t rows_in_column;
    uint8_t pitch; /* 0 if there is room for only one column */
} grids[] = {
    [SHAPE_OBJECTS] = {4, 12}, [SHAPE_HEAP] = {2, 0}, [SHAPE_GROUPS] = {4, 0},
    [SHAPE_NUMBERS] = {3, 7},  [SHAPE_BITS] = {3, 6}, [SHAPE_LONG_BITS] = {3, 0},
};

uint8_t lcd_rows_at_once(enum shape shape, uint8_t height) {
    return grids[shape].pitch == 0 ? height : 7;
}

/* Closes up one of the listing's rows. If it would touch words, its count stands in for it: 4:7@.
 */
static void draw_objects(uint8_t *cells, struct span row, bool words_may_follow) {
    const uint8_t width = (uint8_t)(row.length + 1U) / 2U;
    const bool is_crowded = words_may_follow && (cells[width - 1] | cells[width]) != ZX_SPACE;
    uint8_t count = 0;
    cells[0] = row.codes[0];
    for (uint8_t i = 1; i < width; i++) {
        const uint8_t code = row.codes[(uint8_t)(2 * i + 1)];
        if (code == ZX_OBJECT) {
            count++;
        }
        if (!is_crowded) {
            cells[i] = code;
        }
    }
    if (is_crowded) {
        cells[1] = ZX_COLON;
        cells[2] = (uint8_t)(ZX_0 + count);
        cells[3] = ZX_OBJECT;
    }
}

uint8_t lcd_draw_rows(uint8_t *frame, const struct rows_shown *rows) {
    const FLASH struct grid *grid = &grids[rows->shape];
    uint8_t cursor = NO_CELL;
    uint8_t line = 0;
    uint8_t column = 0;
    for (uint8_t row = rows->first; row != (uint8_t)(rows->first + rows->count); row++) {
        const uint8_t cell = (uint8_t)(line * COLUMNS + column);
        const struct span text = place_read(place_of_row(row), COLUMNS);
        if (rows->shape == SHAPE_OBJECTS) {
            draw_objects(frame + cell, text, column == 0);
        } else {
            memcpy(frame + cell, text.codes, text.length);
        }
        if (row == rows->chosen) {
            cursor = cell;
        }
        if (++line == grid->rows_in_column) {
            line = 0;
            column = (uint8_t)(column + grid->pitch);
        }
    }
    return cursor;
}

/* The LCD's own block is missing from its European ROM. */
/* clang-format off */
const FLASH struct glyph lcd_glyphs[] = {
    {ZX_OBJECT, 0, {0, 14, 31, 31, 31, 14, 0, 0}},
    {ZX_RISING, 1, {7, 7, 7, 7, 28, 28, 28, 28}},
    {ZX_FALLING, 2, {28, 28, 28, 28, 7, 7, 7, 7}},
    {ZX_LEFT_HALF, 1, {28, 28, 28, 28, 28, 28, 28, 28}},
    {ZX_RIGHT_HALF, 2, {7, 7, 7, 7, 7, 7, 7, 7}},
    {ZX_TOP_HALF, 1, {31, 31, 31, 31, 0, 0, 0, 0}},
    {ZX_BLOCK, 2, {31, 31, 31, 31, 31, 31, 31, 31}},
    {ZX_INVERSE_OF('A'), 3, INVERSE_A},
    {ZX_INVERSE_OF('B'), 4, INVERSE_B},
    {ZX_INVERSE_OF('D'), 5, INVERSE_D},
    {ZX_INVERSE_0, 6, INVERSE_0},
    {ZX_INVERSE_0 + 1, 7, INVERSE_DOTS(2, 6, 2, 2, 7)},
    {ZX_INVERSE_0 + 2, 7, INVERSE_DOTS(7, 1, 7, 4, 7)},
    {ZX_INVERSE_0 + 3, 7, INVERSE_DOTS(7, 1, 3, 1, 7)},
    {ZX_INVERSE_0 + 4, 7, INVERSE_DOTS(5, 5, 7, 1, 1)},
    {ZX_INVERSE_0 + 5, 7, INVERSE_DOTS(7, 4, 7, 1, 7)},
    {ZX_INVERSE_0 + 6, 7, INVERSE_DOTS(7, 4, 7, 5, 7)},
    {ZX_INVERSE_0 + 7, 7, INVERSE_DOTS(7, 1, 2, 2, 2)},
    {0}};
/* clang-format on */
