/* The LCD of 16 columns and 2 rows. The question stays in view, and the rest takes turns. A row of
 * objects is one cell of dots. */
#include "view/lcd.h"

#include <string.h>

#include "view/place.h"
#include "zx81/charset.h"

enum { COLUMNS = 16, ROWS = 2 };

const FLASH uint8_t lcd_columns = COLUMNS, lcd_rows = ROWS;

/* clang-format off */
static const FLASH struct pane page[] = {
    {SLOT_TEXT, .row = 0, .column = 0, .width = 16, .height = 2, .sign = true},
        {.slot = SLOT_TITLE}, {.slot = SLOT_DETAIL}, {.slot = SLOT_OUTLOOK}, {.slot = SLOT_STATUS},
        {.slot = SLOT_CHOICE}, {.slot = SLOT_KEYS}, {.slot = SLOT_SHORT_KEYS}, {.slot = SLOT_BACK},
    {0}};

/* The question stays on the top row, and all else takes turns under it. */
static const FLASH struct pane question[] = {
    {SLOT_QUESTION, .row = 0, .column = 0, .width = 16, .height = 1},
        {.slot = SLOT_INSTRUCTION},
    {SLOT_DETAIL, .row = 1, .column = 0, .width = 16, .height = 1, .sign = true},
        {.slot = SLOT_STATUS}, {.slot = SLOT_ENTRY}, {.slot = SLOT_TALLY}, {.slot = SLOT_CHOICE},
        {.slot = SLOT_ANSWER}, {.slot = SLOT_ACCEPT}, {.slot = SLOT_KEYS}, {.slot = SLOT_BACK},
    {0}};

static const FLASH struct pane scores[] = {
    {SLOT_TITLE, .row = 0, .column = 0, .width = 16, .height = 1},
    {SLOT_TABLE, .row = 1, .column = 0, .width = 16, .height = 1, .sign = true},
        {.slot = SLOT_SHORT_KEYS}, {.slot = SLOT_BACK},
    {0}};

static const FLASH struct pane filled[] = {
    {SLOT_FILL, .row = 0, .column = 0, .width = 16, .height = 2},
    {0}};

/* The rows stay in view together. */
static const FLASH struct pane hint[] = {
    {SLOT_ODD, .row = 1, .column = 0, .width = 16, .height = 1, .sign = true},
        {.slot = SLOT_OUTLOOK}, {.slot = SLOT_SIDE_KEYS}, {.slot = SLOT_SHORT_KEYS},
        {.slot = SLOT_BACK},
    {SLOT_ROWS, .row = 0, .column = 0, .width = 16, .height = 1},
    {0}};

static const FLASH struct pane long_hint[] = {
    {SLOT_ODD, .row = 0, .column = 0, .width = 16, .height = 2, .sign = true},
        {.slot = SLOT_ROWS}, {.slot = SLOT_OUTLOOK}, {.slot = SLOT_SIDE_KEYS},
        {.slot = SLOT_SHORT_KEYS}, {.slot = SLOT_BACK},
    {0}};

/* Before the first move the rule takes a turn beside its face, in the place of the rows. */
static const FLASH struct pane board[] = {
    {SLOT_PROMPT, .row = 1, .column = 0, .width = 16, .height = 1},
        {.slot = SLOT_WIDE_PROMPT},
    {SLOT_INTRO, .row = 0, .column = 0, .width = 12, .height = 1},
        {.slot = SLOT_ROWS}, {.slot = SLOT_OFFER},
    {SLOT_RULE, .row = 0, .column = 14, .width = 2, .height = 1},
    {0}};

static const FLASH struct pane numbers[] = {
    {SLOT_PROMPT, .row = 1, .column = 0, .width = 16, .height = 1},
        {.slot = SLOT_WIDE_PROMPT},
    {SLOT_RULE, .row = 0, .column = 0, .width = 16, .height = 1, .sign = true},
        {.slot = SLOT_ROWS}, {.slot = SLOT_LIMIT}, {.slot = SLOT_OFFER},
    {0}};

static const FLASH struct pane typing[] = {
    {SLOT_WIDE_PROMPT, .row = 1, .column = 0, .width = 16, .height = 1},
    {SLOT_ENTER, .row = 0, .column = 10, .width = 6, .height = 1},
    {SLOT_ROWS, .row = 0, .column = 0, .width = 8, .height = 1},
    {0}};

static const FLASH struct pane title[] = {
    {SLOT_BYLINE, .row = 1, .column = 0, .width = 16, .height = 1},
        {.slot = SLOT_TITLE},
    {SLOT_BANNER, .row = 0, .column = 1, .width = 13, .height = 1},
    {0}};

/* The second question covers the first. */
static const FLASH struct pane name[] = {
    {SLOT_ENTRY, .row = 1, .column = 0, .width = 16, .height = 1, .sign = true},
        {.slot = SLOT_ACCEPT}, {.slot = SLOT_TIP}, {.slot = SLOT_LETTERS_1},
        {.slot = SLOT_LETTERS_2}, {.slot = SLOT_LETTERS_3},
    {SLOT_ASK_NAME_1, .row = 0, .column = 0, .width = 14, .height = 1},
    {SLOT_ASK_NAME_2, .row = 0, .column = 0, .width = 14, .height = 1},
    {0}};

static const FLASH struct pane ending[] = {
    {SLOT_AGAIN, .row = 1, .column = 0, .width = 16, .height = 1, .sign = true},
        {.slot = SLOT_ANSWER}, {.slot = SLOT_CHEER}, {.slot = SLOT_STATUS}, {.slot = SLOT_TALLY},
        {.slot = SLOT_KEYS}, {.slot = SLOT_SIDE_KEYS}, {.slot = SLOT_SWAP},
    {SLOT_VERDICT, .row = 0, .column = 0, .width = 16, .height = 1},
        {.slot = SLOT_FOOL},
    {0}};

const FLASH struct layout lcd_layouts[LAYOUT_COUNT] = {
    [LAYOUT_PAGE] = {page, .turn_tenths = 25},
    [LAYOUT_LIST] = {page, .turn_tenths = 25},
    [LAYOUT_QUESTION] = {question, .turn_tenths = 18},
    [LAYOUT_TYPED] = {question, .turn_tenths = 18},
    [LAYOUT_INSTRUCTION] = {question, .turn_tenths = 18},
    [LAYOUT_SCORES] = {scores, .turn_tenths = 18},
    [LAYOUT_FILLED] = {filled, .turn_tenths = 18},
    [LAYOUT_HINT] = {hint, .turn_tenths = 18},
    [LAYOUT_LONG_HINT] = {long_hint, .turn_tenths = 22},
    [LAYOUT_WIDE_HINT] = {long_hint, .turn_tenths = 22},
    [LAYOUT_FOUR_ROWS] = {board, .turn_tenths = 18, .rests = true},
    [LAYOUT_FIVE_ROWS] = {board, .turn_tenths = 18, .rests = true},
    [LAYOUT_GROUPS] = {board, .turn_tenths = 18, .rests = true},
    [LAYOUT_HEAP] = {board, .turn_tenths = 18, .rests = true},
    [LAYOUT_FEW_NUMBERS] = {numbers, .turn_tenths = 15},
    [LAYOUT_NUMBERS] = {numbers, .turn_tenths = 15},
    [LAYOUT_TYPING] = {typing, .turn_tenths = 15},
    [LAYOUT_SEVEN_ROWS] = {board, .turn_tenths = 18, .rests = true},
    [LAYOUT_TITLE] = {title, .turn_tenths = 10},
    [LAYOUT_NAME] = {name, .turn_tenths = 15},
    [LAYOUT_ENDING] = {ending, .turn_tenths = 15},
    [LAYOUT_WIN] = {ending, .turn_tenths = 15},
    [LAYOUT_FOOL] = {ending, .turn_tenths = 15},
    [LAYOUT_STARTS] = {question, .turn_tenths = 18},
};
/* clang-format on */

/* A cell of one to seven dots is held as a code that no screen uses: DOTS plus their number. */
enum { DOTS = ZX_INVERSE + 0x0A };

/* Rows go across the glass, this many cells apart. */
static const FLASH struct grid {
    uint8_t rows_in_line;
    uint8_t pitch;
} grids[] = {
    [SHAPE_OBJECTS] = {7, 2}, [SHAPE_HEAP] = {2, 3}, [SHAPE_GROUPS] = {3, 5},
    [SHAPE_NUMBERS] = {2, 7}, [SHAPE_BITS] = {4, 4}, [SHAPE_LONG_BITS] = {1, 0},
};

uint8_t lcd_rows_at_once(enum shape shape, uint8_t height) {
    return (uint8_t)(grids[shape].rows_in_line * height);
}

/* One cell for some columns of a row. An object that is leaving flickers as it goes. */
static uint8_t dots_for(struct span row, uint8_t from, uint8_t columns) {
    uint8_t dots = 0;
    for (; columns != 0 && from < row.length; columns--, from++) {
        const uint8_t code = row.codes[from];
        if (code == ZX_OBJECT || code == ZX_FALLING || code == ZX_STAR) {
            dots++;
        }
    }
    return dots == 0 ? ZX_SPACE : (uint8_t)(DOTS + dots);
}

/* The first line of a heap ends with its total, which here follows the dots of both lines. */
static void draw_heap(uint8_t *cells, struct span row) {
    enum { FIVE_AND_A_GAP = 6, TOTAL = 3 * FIVE_AND_A_GAP, TOTAL_CELL = 6 };
    for (uint8_t five = 0; five < 3 && five * FIVE_AND_A_GAP < row.length; five++) {
        cells[five] = dots_for(row, (uint8_t)(five * FIVE_AND_A_GAP), 5);
    }
    if (row.length > TOTAL) {
        memcpy(cells + TOTAL_CELL, row.codes + TOTAL, (uint8_t)(row.length - TOTAL));
    }
}

static void draw_groups(uint8_t *cells, struct span row) {
    *cells++ = row.codes[0];
    for (uint8_t size = 4, from = 1; size != 0; from = (uint8_t)(from + size + 1), size /= 2) {
        _Static_assert(ZX_GROUP_OF_4 == 4 && ZX_GROUP_OF_2 == 2, "a group's code is its size");
        if (dots_for(row, from, size) != ZX_SPACE) {
            *cells = size;
        }
        cells++;
    }
}

static void draw_row(uint8_t *cells, struct span row, enum shape shape) {
    enum { LABEL = 2 };
    if (shape == SHAPE_OBJECTS) {
        cells[0] = row.codes[0];
        cells[1] = dots_for(row, 1, COLUMNS);
    } else if (shape == SHAPE_HEAP) {
        draw_heap(cells, row);
    } else if (shape == SHAPE_GROUPS) {
        draw_groups(cells, row);
    } else if (shape == SHAPE_BITS) { /* without their labels, the rows all fit in one view */
        memcpy(cells, row.codes + LABEL, (uint8_t)(row.length - LABEL));
    } else {
        memcpy(cells, row.codes, row.length);
    }
}

uint8_t lcd_draw_rows(uint8_t *frame, const struct rows_shown *rows) {
    const FLASH struct grid *grid = &grids[rows->shape];
    uint8_t cursor = NO_CELL;
    uint8_t cell = 0;
    for (uint8_t i = 0; i < rows->count; i++, cell = (uint8_t)(cell + grid->pitch)) {
        const uint8_t row = (uint8_t)(rows->first + i);
        if (i == grid->rows_in_line) {
            cell = COLUMNS;
        }
        draw_row(frame + cell, place_read(place_of_row(row), 20), rows->shape);
        if (row == rows->chosen) {
            cursor = cell;
        }
    }
    return cursor;
}

/* The dots need seven of the glyphs, so the other pictures make do with the nearest in the ROM. A
 * group's dots stand in a narrow pile, so that the groups of a row do not run together. */
/* clang-format off */
const FLASH struct glyph lcd_glyphs[] = {
    {DOTS + 1, 0, {24, 0, 0, 0, 0, 0, 0, 0}},
    {DOTS + 2, 1, {27, 0, 0, 0, 0, 0, 0, 0}},
    {DOTS + 3, 2, {27, 0, 24, 0, 0, 0, 0, 0}},
    {DOTS + 4, 3, {27, 0, 27, 0, 0, 0, 0, 0}},
    {DOTS + 5, 4, {27, 0, 27, 0, 24, 0, 0, 0}},
    {DOTS + 6, 5, {27, 0, 27, 0, 27, 0, 0, 0}},
    {DOTS + 7, 6, {27, 0, 27, 0, 27, 0, 24, 0}},
    {ZX_GROUP_OF_1, 0, {0, 0, 0, 0, 0, 0, 14, 0}},
    {ZX_GROUP_OF_2, 1, {0, 0, 0, 0, 14, 0, 14, 0}},
    {ZX_GROUP_OF_4, 3, {14, 0, 14, 0, 14, 0, 14, 0}},
    {ZX_INVERSE_OF('A'), 2, INVERSE_A},
    {ZX_INVERSE_OF('B'), 7, INVERSE_B},
    {ZX_INVERSE_OF('D'), 4, INVERSE_D},
    {ZX_INVERSE_0, 5, INVERSE_0},
    {ZX_BLOCK, 7, {31, 31, 31, 31, 31, 31, 31, 31}},
    {ZX_OBJECT, .lcd_code = 'o'},
    {ZX_RISING, .lcd_code = '/'},
    {ZX_FALLING, .lcd_code = '-'},
    {ZX_LEFT_HALF, .lcd_code = '['},
    {ZX_RIGHT_HALF, .lcd_code = ']'},
    {0}};
/* clang-format on */
