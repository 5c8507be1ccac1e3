/* The LCD of 20 columns and 4 rows. */
#include "view/lcd.h"
#include "zx81/charset.h"
#include "zx81/dfile.h"

enum { COLUMNS = 20, ROWS = 4 };

const FLASH uint8_t lcd_columns = COLUMNS, lcd_rows = ROWS;

/* clang-format off */
static const struct layout page = {{
    {{SLOT_TEXT, SLOT_DETAIL, SLOT_INSTRUCTION, SLOT_OUTLOOK, SLOT_CHOICE},
        .row = 0, .column = 0, .width = 20, .height = 3, MAY_SIGN},
    {{SLOT_KEYS, SLOT_SHORT_KEYS, SLOT_BACK, SLOT_ANSWER, SLOT_STATUS},
        .row = 3, .column = 0, .width = 20, .height = 1, MAY_SIGN},
}};

static const struct layout list = {{
    {{SLOT_CHOICE, SLOT_BACK}, .row = 1, .column = 0, .width = 20, .height = 3, ALWAYS_SIGNS},
    {{SLOT_TITLE}, .row = 0, .column = 0, .width = 20, .height = 1, FLOWS},
}};

/* A question that is answered by typing has one line of detail, and so leaves room for the entry. */
static const struct layout question = {{
    {{SLOT_QUESTION}, .row = 0, .column = 0, .width = 20, .height = 1},
    {{SLOT_DETAIL, SLOT_CHOICE}, .row = 1, .column = 0, .width = 20, .height = 2, MAY_SIGN},
    {{SLOT_ENTRY}, .row = 2, .column = 0, .width = 20, .height = 1},
    {{SLOT_ANSWER, SLOT_ACCEPT, SLOT_KEYS, SLOT_BACK, SLOT_STATUS},
        .row = 3, .column = 0, .width = 20, .height = 1, MAY_SIGN},
}};

static const struct layout full = {{
    {{SLOT_TITLE, SLOT_TABLE, SLOT_FILL, SLOT_MORE},
        .row = 0, .column = 0, .width = 20, .height = 4, FLOWS},
}};

static const struct layout groups_question = {{
    {{SLOT_QUESTION}, .row = 0, .column = 0, .width = 20, .height = 1},
    {{SLOT_NEWS}, .row = 1, .column = 11, .width = 9, .height = 1, .right = true},
    {{SLOT_ANSWER}, .row = 2, .column = 12, .width = 8, .height = 2, FLOWS, .right = true},
    {{SLOT_ROWS}, .row = 1, .column = 0, .width = 10, .height = 3},
}};

/* Few languages can say * BACK or AGAIN? in six columns. */
enum { BACK_WIDTH = 6 + TRANSLATED, AGAIN_WIDTH = 6 + 2 * TRANSLATED };

static const struct layout hint = {{
    {{SLOT_OUTLOOK, SLOT_PAIRING, SLOT_SIDE_KEYS, SLOT_SHORT_KEYS},
        .row = 0, .column = 12, .width = 8, .height = 3, FLOWS, .right = true},
    {{SLOT_ROWS}, .row = 0, .column = 0, .width = 20, .height = 4, FLOWS},
    {{SLOT_MARKS, SLOT_NEW_RULE}, .row = 3, .column = 0, .width = 19 - BACK_WIDTH, .height = 1},
    {{SLOT_BACK}, .row = 3, .column = 20 - BACK_WIDTH, .width = BACK_WIDTH, .height = 1},
}};

static const struct layout wide_hint = {{
    {{SLOT_SHORT_KEYS}, .row = 0, .column = 14, .width = 6, .height = 2, FLOWS, .right = true},
    {{SLOT_ROWS}, .row = 0, .column = 0, .width = 13, .height = 2},
    {{SLOT_MARKS, SLOT_NEW_RULE}, .row = 2, .column = 0, .width = 20, .height = 1},
    {{SLOT_OUTLOOK}, .row = 3, .column = 0, .width = 12, .height = 1},
    {{SLOT_BACK}, .row = 3, .column = 20 - BACK_WIDTH, .width = BACK_WIDTH, .height = 1},
}};

/* The words take whatever the rows leave: see the margins in lcd_layouts[]. */
static const struct layout board = {{
    {{SLOT_RULE}, .row = 0, .column = 0, .width = 20, .height = 1},
    {{SLOT_NEWS, SLOT_LIMIT, SLOT_BATTERY, SLOT_OFFER, SLOT_SIDE_KEYS},
        .row = 1, .column = 0, .width = 20, .height = 2, FLOWS},
    {{SLOT_PROMPT, SLOT_WIDE_PROMPT}, .row = 3, .column = 0, .width = 20, .height = 1},
    {{SLOT_ROWS}, .row = 0, .column = 0, .width = 20, .height = 4},
}};

/* While a count is typed, the face and the key take the place of the rule. */
static const struct layout numbers = {{
    {{SLOT_RULE, SLOT_LIMIT, SLOT_BATTERY}, .row = 1, .column = 15, .width = 5, .height = 2, FLOWS},
    {{SLOT_FACE}, .row = 1, .column = 18, .width = 2, .height = 1},
    {{SLOT_ENTER}, .row = 2, .column = 14, .width = 6, .height = 1},
    {{SLOT_PROMPT, SLOT_WIDE_PROMPT}, .row = 3, .column = 0, .width = 20, .height = 1},
    {{SLOT_ROWS}, .row = 0, .column = 0, .width = 20, .height = 3},
}};

static const struct layout heap = {{
    {{SLOT_NEWS, SLOT_BATTERY, SLOT_OFFER, SLOT_SIDE_KEYS},
        .row = 1, .column = 9, .width = 11, .height = 1, FLOWS},
    {{SLOT_RULE}, .row = 2, .column = 0, .width = 10, .height = 1},
    {{SLOT_LIMIT}, .row = 2, .column = 12, .width = 8, .height = 1},
    {{SLOT_PROMPT, SLOT_WIDE_PROMPT}, .row = 3, .column = 0, .width = 20, .height = 1},
    {{SLOT_ROWS}, .row = 0, .column = 0, .width = 20, .height = 2},
}};

/* Only the cells between the two sides are free. */
static const struct layout seven_rows = {{
    {{SLOT_PROMPT}, .row = 3, .column = 8, .width = 12, .height = 1, .right = true},
    {{SLOT_FACE}, .row = 2, .column = 9, .width = 2, .height = 1},
    {{SLOT_BATTERY, SLOT_LIMIT}, .row = 0, .column = 8, .width = 3, .height = 2, FLOWS, .right = true},
    {{SLOT_ROWS}, .row = 0, .column = 0, .width = 20, .height = 4},
}};

static const struct layout title = {{
    {{SLOT_BANNER}, .row = 0, .column = 3, .width = 13, .height = 1},
    {{SLOT_CREDIT}, .row = 1, .column = 3, .width = 13, .height = 1},
    {{SLOT_TITLE}, .row = 2, .column = 0, .width = 20, .height = 1},
    {{SLOT_DETAIL}, .row = 3, .column = 0, .width = 20, .height = 1},
}};

/* The second question covers the first. */
static const struct layout name = {{
    {{SLOT_ASK_NAME_1}, .row = 0, .column = 0, .width = 14, .height = 1},
    {{SLOT_ASK_NAME_2}, .row = 0, .column = 0, .width = 14, .height = 1},
    {{SLOT_LETTERS_2}, .row = 2, .column = 0, .width = 20, .height = 1},
    {{SLOT_ENTRY}, .row = 1, .column = 0, .width = 8, .height = 1},
    {{SLOT_ACCEPT}, .row = 0, .column = 16, .width = 4, .height = 1},
    {{SLOT_LETTERS_1}, .row = 1, .column = 11, .width = 9, .height = 1},
    {{SLOT_LETTERS_3}, .row = 3, .column = 0, .width = 10, .height = 1},
    {{SLOT_TIP, SLOT_BACK}, .row = 3, .column = 12, .width = 8, .height = 1, .right = true},
}};

/* A cheer takes the review's place, and a translated verdict may need the swap's. Those keys then
 * take turns with the others. */
static const struct layout ending = {{
    {{SLOT_LISTING_TURN}, .row = 0, .column = 0, .width = 20, .height = 1},
    {{SLOT_SCORE_1}, .row = 1, .column = 0, .width = 11, .height = 1},
    {{SLOT_CHEER}, .row = 1, .column = 11, .width = 9, .height = 1, .right = true},
    {{SLOT_SIDE_KEYS}, .row = 1, .column = 12, .width = 8, .height = 1},
    {{SLOT_ANSWER}, .row = 3, .column = 8 + TRANSLATED, .width = 12 - TRANSLATED, .height = 1, FLOWS},
    {{SLOT_SCORE_2, SLOT_KEYS, SLOT_SIDE_KEYS, SLOT_STATUS, TRANSLATED ? SLOT_SWAP : SLOT_NONE},
        .row = 2, .column = 0, .width = 20, .height = 1, FLOWS},
    {{SLOT_AGAIN}, .row = 3, .column = 0, .width = AGAIN_WIDTH, .height = 1},
#if !TRANSLATED
    {{SLOT_SWAP}, .row = 0, .column = 14, .width = 6, .height = 1},
#endif
}};

static const struct layout headline = {{
    {{SLOT_SCORE_1}, .row = 1, .column = 0, .width = 11, .height = 1},
    {{SLOT_ANSWER}, .row = 3, .column = 8 + TRANSLATED, .width = 12 - TRANSLATED, .height = 1, FLOWS},
    {{SLOT_AGAIN}, .row = 3, .column = 0, .width = AGAIN_WIDTH, .height = 1},
    {{SLOT_SCORE_2, SLOT_KEYS, SLOT_SIDE_KEYS},
        .row = 2, .column = 0, .width = 14, .height = 1, FLOWS},
    {{SLOT_HEADLINE}, .row = 0, .column = 0, .width = 16, .height = 1},
}};

const struct layout_use lcd_layouts[LAYOUT_COUNT] = {
    [LAYOUT_PAGE] = {.layout = &page},
    [LAYOUT_LIST] = {.layout = &list},
    [LAYOUT_QUESTION] = {.layout = &question},
    [LAYOUT_INSTRUCTION] = {.layout = &page},
    [LAYOUT_FULL] = {.layout = &full},
    [LAYOUT_GROUPS_QUESTION] = {.layout = &groups_question},
    [LAYOUT_HINT] = {.layout = &hint},
    [LAYOUT_LONG_HINT] = {&hint, .margins = {20, 13, 13}, .without = {SLOT_PAIRING, SLOT_SIDE_KEYS}},
    [LAYOUT_WIDE_HINT] = {.layout = &wide_hint},
    [LAYOUT_FEW_NUMBERS] = {&board, .margins = {8, 8, 8, 0}},
    [LAYOUT_NUMBERS] = {&numbers, .without = {SLOT_FACE, SLOT_ENTER}},
    [LAYOUT_TYPING] = {&numbers, .without = {SLOT_RULE, SLOT_LIMIT, SLOT_BATTERY}},
    [LAYOUT_HEAP] = {.layout = &heap},
    [LAYOUT_GROUPS] = {&board, .margins = {11, 11, 11, 0}, .without = {SLOT_OFFER}},
    [LAYOUT_THREE_ROWS] = {&board, .margins = {9, 9, 9, 5}, .without = {SLOT_WIDE_PROMPT}},
    [LAYOUT_FOUR_ROWS] = {&board, .margins = {9, 9, 9, 8}, .without = {SLOT_WIDE_PROMPT}},
    [LAYOUT_FIVE_ROWS] = {&board, .margins = {20, 9, 9, 8}, .without = {SLOT_WIDE_PROMPT}},
    [LAYOUT_SEVEN_ROWS] = {.layout = &seven_rows},
    [LAYOUT_TITLE] = {.layout = &title},
    [LAYOUT_NAME] = {.layout = &name},
    [LAYOUT_ENDING] = {&ending, .without = {SLOT_CHEER}},
    [LAYOUT_WIN] = {&ending, .without = {SLOT_SIDE_KEYS}},
    [LAYOUT_HEADLINE] = {.layout = &headline},
};
/* clang-format on */

uint16_t lcd_turn_ms(enum layout_kind kind, uint8_t turn, uint8_t turn_count) {
    (void)kind, (void)turn, (void)turn_count;
    return 2500;
}

/* Rows go down the glass, and then start again in a further column. */
static const FLASH struct grid {
    uint8_t rows_in_column;
    uint8_t pitch;
} grids[] = {
    [SHAPE_OBJECTS] = {4, 12}, [SHAPE_HEAP] = {2, 18}, [SHAPE_GROUPS] = {4, 0},
    [SHAPE_NUMBERS] = {3, 7},  [SHAPE_BITS] = {3, 6},  [SHAPE_LONG_BITS] = {3, 0},
};

uint8_t lcd_rows_at_once(const struct rows_shown *rows) {
    return rows->shape == SHAPE_GROUPS ? ROWS : 7;
}

/* A cell with two objects in it is held as a code that no screen uses. */
enum { TWO_OBJECTS = ZX_INVERSE | ZX_COLON };

/* Closes up one of the listing's rows. If a seventh object would touch words, it joins the sixth.
 */
static void draw_objects(uint8_t *cells, const uint8_t *row, bool words_may_follow) {
    *cells = *row++;
    for (uint8_t left = 7; left != 0; left--) {
        row += 2;
        cells++;
        if (*row == ZX_SPACE) {
            continue;
        }
        if (left != 1 || !words_may_follow || cells[1] == ZX_SPACE) {
            *cells = *row;
        } else if (*row == ZX_OBJECT) {
            cells[-1] = TWO_OBJECTS;
        }
    }
}

static void draw_as_written(uint8_t *cells, const uint8_t *row) {
    for (uint8_t left = DFILE_ROW_WIDTH; left != 0; left--, cells++) {
        const uint8_t code = *row++;
        if (code != ZX_SPACE) {
            *cells = code;
        }
    }
}

uint8_t lcd_draw_rows(uint8_t *frame, const struct rows_shown *rows) {
    const FLASH struct grid *grid = &grids[rows->shape];
    uint8_t cursor = NO_CELL;
    uint8_t top = rows->cell;
    uint8_t line = 0;
    for (uint8_t row = rows->first; row < rows->end; row++) {
        const uint8_t cell = (uint8_t)(top + line * COLUMNS);
        const uint8_t *codes = dfile_row(row);
        if (rows->shape == SHAPE_OBJECTS) {
            draw_objects(frame + cell, codes, top == 0);
        } else {
            draw_as_written(frame + cell, codes);
        }
        if (row == rows->chosen) {
            cursor = cell;
        }
        if (++line == grid->rows_in_column) {
            line = 0;
            top = (uint8_t)(top + grid->pitch);
        }
    }
    return cursor;
}

/* The LCD's own block is missing from its European ROM. */
/* clang-format off */
const FLASH struct glyph lcd_glyphs[] = {
    {ZX_OBJECT, 0, {0, 14, 31, 31, 31, 14, 0, 0}},
    {TWO_OBJECTS, 3, {14, 31, 14, 0, 14, 31, 14, 0}},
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
    {ZX_INVERSE_0 + 1, 7, INVERSE_1},
    {ZX_INVERSE_0 + 2, 7, INVERSE_2},
    {ZX_INVERSE_0 + 3, 7, INVERSE_3},
    {ZX_INVERSE_0 + 4, 7, INVERSE_4},
    {ZX_INVERSE_0 + 5, 7, INVERSE_5},
    {ZX_INVERSE_0 + 6, 7, INVERSE_6},
    {ZX_INVERSE_0 + 7, 7, INVERSE_7},
    {0}};
/* clang-format on */
