/* The LCD of 16 columns and 2 rows. The question stays in view, and the rest takes turns. A row of
 * objects is one cell of dots. */
#include "view/lcd.h"
#include "zx81/charset.h"
#include "zx81/dfile.h"

enum { COLUMNS = 16, ROWS = 2 };

const FLASH uint8_t lcd_columns = COLUMNS, lcd_rows = ROWS;

/* clang-format off */
static const struct layout page = {{
    {{SLOT_ROWS, SLOT_TEXT, SLOT_TITLE, SLOT_DETAIL, SLOT_OUTLOOK, SLOT_ODD, SLOT_STATUS, SLOT_CHOICE,
#if BOARD_HAS_BUTTONS /* a held Select lists this too */
      SLOT_OFFER,
#endif
      SLOT_NEW_RULE, SLOT_KEYS, SLOT_SIDE_KEYS, SLOT_SHORT_KEYS, SLOT_BACK},
        .row = 0, .column = 0, .width = 16, .height = 2, ALWAYS_SIGNS},
}};

/* The heading stays on the top row, and all else takes turns under it. */
static const struct layout headed = {{
    {{SLOT_TITLE, SLOT_QUESTION, SLOT_INSTRUCTION}, .row = 0, .column = 0, .width = 16, .height = 1},
    {{SLOT_ROWS, SLOT_DETAIL, SLOT_STATUS, SLOT_TABLE, SLOT_ENTRY, SLOT_INTRO, SLOT_CHOICE,
      SLOT_ANSWER, SLOT_ACCEPT, SLOT_KEYS, SLOT_SHORT_KEYS, SLOT_BACK},
        .row = 1, .column = 0, .width = 16, .height = 1, ALWAYS_SIGNS},
    {{SLOT_FILL}, .row = 0, .column = 0, .width = 16, .height = 2, FLOWS}, /* instead of both */
}};

/* The rows stay in view together. */
static const struct layout hint = {{
    {{SLOT_ODD, SLOT_PAIRING, SLOT_NEW_RULE, SLOT_OUTLOOK, SLOT_SIDE_KEYS, SLOT_SHORT_KEYS,
      SLOT_BACK}, .row = 1, .column = 0, .width = 16, .height = 1, ALWAYS_SIGNS},
    {{SLOT_ROWS}, .row = 0, .column = 0, .width = 16, .height = 1, FLOWS},
}};

/* With five buttons these two take the prompt's place, while a move is being picked. */
#if BOARD_HAS_BUTTONS
#define PICKING_PANES \
    {{SLOT_TAKER}, .row = 1, .column = 0, .width = 8, .height = 1}, \
    {{SLOT_PICKED}, .row = 1, .column = 9, .width = 7, .height = 1},
#else
#define PICKING_PANES
#endif

/* Before the first move the rule takes a turn beside its face, in the place of the rows. */
static const struct layout board = {{
    {{SLOT_PROMPT, SLOT_WIDE_PROMPT, SLOT_ASIDE},
        .row = 1, .column = 0, .width = 16, .height = 1, FLOWS},
    {{SLOT_ROWS, SLOT_INTRO, SLOT_OFFER}, .row = 0, .column = 0, .width = 12, .height = 1, FLOWS},
    {{SLOT_FACE}, .row = 0, .column = 14, .width = 2, .height = 1},
    PICKING_PANES
}};

/* While a count is typed, its row and the key stay in view. */
static const struct layout numbers = {{
    {{SLOT_PROMPT, SLOT_WIDE_PROMPT}, .row = 1, .column = 0, .width = 16, .height = 1},
    {{SLOT_ROWS, SLOT_RULE, SLOT_LIMIT, SLOT_OFFER},
        .row = 0, .column = 0, .width = 16, .height = 1, ALWAYS_SIGNS},
    {{SLOT_ENTER}, .row = 0, .column = 10, .width = 6, .height = 1},
}};

static const struct layout title = {{
    {{SLOT_BANNER}, .row = 0, .column = 1, .width = 13, .height = 1},
    {{SLOT_BYLINE, SLOT_TITLE}, .row = 1, .column = 0, .width = 16, .height = 1, FLOWS},
}};

/* The second question covers the first. */
static const struct layout name = {{
    {{SLOT_ASK_NAME_1}, .row = 0, .column = 0, .width = 14, .height = 1},
    {{SLOT_ASK_NAME_2}, .row = 0, .column = 0, .width = 14, .height = 1},
    {{SLOT_ENTRY, SLOT_ACCEPT, SLOT_BACK, SLOT_TIP, SLOT_LETTERS_1, SLOT_LETTERS_2, SLOT_LETTERS_3},
        .row = 1, .column = 0, .width = 16, .height = 1, ALWAYS_SIGNS},
}};

static const struct layout ending = {{
    {{SLOT_AGAIN, SLOT_ANSWER, SLOT_CHEER, SLOT_STATUS, SLOT_TALLY, SLOT_KEYS, SLOT_SIDE_KEYS,
      SLOT_SWAP}, .row = 1, .column = 0, .width = 16, .height = 1, ALWAYS_SIGNS},
    {{SLOT_VERDICT, SLOT_HEADLINE, SLOT_RECAP}, .row = 0, .column = 0, .width = 16, .height = 1},
}};

const struct layout_use lcd_layouts[LAYOUT_COUNT] = {
    [LAYOUT_PAGE] = {.layout = &page},
    [LAYOUT_LIST] = {.layout = &page},
    [LAYOUT_QUESTION] = {.layout = &headed},
    [LAYOUT_INSTRUCTION] = {.layout = &headed},
    [LAYOUT_FULL] = {.layout = &headed},
    [LAYOUT_GROUPS_QUESTION] = {.layout = &headed},
    [LAYOUT_HINT] = {.layout = &hint},
    [LAYOUT_LONG_HINT] = {.layout = &page},
    [LAYOUT_WIDE_HINT] = {.layout = &page},
    [LAYOUT_FEW_NUMBERS] = {&numbers, .without = {SLOT_ENTER}},
    [LAYOUT_NUMBERS] = {&numbers, .without = {SLOT_ENTER}},
    [LAYOUT_TYPING] = {&numbers, .without = {SLOT_RULE, SLOT_LIMIT, SLOT_OFFER}},
    [LAYOUT_HEAP] = {.layout = &board},
    [LAYOUT_GROUPS] = {&board, .without = {SLOT_FACE}}, /* which would crowd the third row */
    [LAYOUT_THREE_ROWS] = {.layout = &board},
    [LAYOUT_FOUR_ROWS] = {.layout = &board},
    [LAYOUT_FIVE_ROWS] = {.layout = &board},
    [LAYOUT_SEVEN_ROWS] = {.layout = &board},
    [LAYOUT_TITLE] = {.layout = &title},
    [LAYOUT_NAME] = {.layout = &name},
    [LAYOUT_ENDING] = {.layout = &ending},
    [LAYOUT_WIN] = {.layout = &ending},
    [LAYOUT_HEADLINE] = {.layout = &ending},
};
/* clang-format on */

/* Pages have the most to read. Words hide a board's objects, so they come round only twice. */
uint16_t lcd_turn_ms(enum layout_kind kind, uint8_t turn, uint8_t turn_count) {
    if (kind <= LAYOUT_LIST) {
        return 2500;
    }
    if (kind == LAYOUT_GROUPS_QUESTION || (kind >= LAYOUT_HEAP && kind <= LAYOUT_SEVEN_ROWS)) {
        return turn >= (uint8_t)(2U * turn_count) && turn % turn_count == 0 ? 0 : 1800;
    }
    if (kind <= LAYOUT_WIDE_HINT) {
        return kind >= LAYOUT_LONG_HINT ? 2200 : 1800;
    }
    return kind == LAYOUT_TITLE ? 1000 : 1500;
}

/* A cell of one to seven dots is held as a code that no screen uses: DOTS plus their number. */
enum { DOTS = ZX_INVERSE + 0x0A };

/* Rows go across the glass, this many cells apart. */
static const FLASH struct grid {
    uint8_t at_once;
    uint8_t pitch;
} grids[] = {
    [SHAPE_OBJECTS] = {7, 2}, [SHAPE_HEAP] = {3, 3}, [SHAPE_GROUPS] = {3, 5},
    [SHAPE_NUMBERS] = {2, 7}, [SHAPE_BITS] = {7, 4}, [SHAPE_LONG_BITS] = {2, COLUMNS},
};

/* A number that has been chosen stays in view by itself. */
static bool shows_only_chosen(const struct rows_shown *rows) {
    return !BOARD_HAS_BUTTONS && rows->shape == SHAPE_NUMBERS && rows->chosen != NO_ROW;
}

uint8_t lcd_rows_at_once(const struct rows_shown *rows) {
    return shows_only_chosen(rows) ? 7 : grids[rows->shape].at_once;
}

/* One cell for some columns of a row. An object that is leaving flickers as it goes. */
static uint8_t dots_for(const uint8_t *codes, uint8_t columns) {
    uint8_t dots = 0;
    for (; columns != 0; columns--) {
        const uint8_t code = *codes++;
        if (code == ZX_OBJECT || code == ZX_FALLING || code == ZX_STAR) {
            dots++;
        }
    }
    return dots == 0 ? ZX_SPACE : (uint8_t)(DOTS + dots);
}

static void draw_fives(uint8_t *cells, const uint8_t *row) {
    enum { FIVE_AND_A_GAP = 6 };
    for (uint8_t left = 3; left != 0; left--, row += FIVE_AND_A_GAP) {
        *cells++ = dots_for(row, 5);
    }
}

static void draw_groups(uint8_t *cells, const uint8_t *row) {
    _Static_assert(ZX_GROUP_OF_4 == 4 && ZX_GROUP_OF_2 == 2, "a group's code is its size");
    *cells++ = *row++;
    for (uint8_t size = 4; size != 0; row += size + 1, size /= 2) {
        *cells++ = dots_for(row, size) != ZX_SPACE ? size : ZX_SPACE;
    }
}

/* A number, or a row of bits, ends at its first space. */
static void draw_as_written(uint8_t *cells, const uint8_t *row) {
    while (*row != ZX_SPACE) {
        *cells++ = *row++;
    }
}

static void draw_row(uint8_t *cells, uint8_t row, enum shape shape) {
    enum { LABEL = 2, HEAP_TOTAL = 2 };
    const uint8_t *codes = dfile_row(row);
    if (shape == SHAPE_OBJECTS) {
        cells[0] = codes[0];
        cells[1] = dots_for(codes, DFILE_ROW_WIDTH);
    } else if (shape == SHAPE_HEAP && row != HEAP_TOTAL) {
        draw_fives(cells, codes);
    } else if (shape == SHAPE_GROUPS) {
        draw_groups(cells, codes);
    } else { /* without their labels, rows of three bits all fit in one view */
        draw_as_written(cells, shape == SHAPE_BITS ? codes + LABEL : codes);
    }
}

uint8_t lcd_draw_rows(uint8_t *frame, const struct rows_shown *rows) {
    uint8_t cursor = NO_CELL;
    uint8_t cell = rows->cell;
    for (uint8_t row = rows->first; row < rows->end; row++) {
        if (row == rows->chosen) {
            cursor = cell;
        } else if (shows_only_chosen(rows)) {
            continue;
        }
        draw_row(frame + cell, row, rows->shape);
        cell = (uint8_t)(cell + grids[rows->shape].pitch);
    }
    if (BOARD_HAS_BUTTONS && cursor != NO_CELL) { /* a blink is too slow to follow as it moves */
        frame[cursor] |= ZX_INVERSE;
        return NO_CELL;
    }
    return cursor;
}

/* The dots need seven of the glyphs, so the other pictures make do with the nearest in the ROM. A
 * group has larger dots, and a margin that keeps it apart from the next. */
/* clang-format off */
const FLASH struct glyph lcd_glyphs[] = {
    {DOTS + 1, 0, {24, 0, 0, 0, 0, 0, 0, 0}},
    {DOTS + 2, 1, {27, 0, 0, 0, 0, 0, 0, 0}},
    {DOTS + 3, 2, {27, 0, 24, 0, 0, 0, 0, 0}},
    {DOTS + 4, 3, {27, 0, 27, 0, 0, 0, 0, 0}},
    {DOTS + 5, 4, {27, 0, 27, 0, 24, 0, 0, 0}},
    {DOTS + 6, 5, {27, 0, 27, 0, 27, 0, 0, 0}},
    {DOTS + 7, 6, {27, 0, 27, 0, 27, 0, 24, 0}},
    {ZX_GROUP_OF_1, 0, {0, 0, 0, 0, 6, 6, 6, 0}},
    {ZX_GROUP_OF_2, 1, {6, 6, 6, 0, 6, 6, 6, 0}},
    {ZX_GROUP_OF_4, 3, {27, 27, 27, 0, 27, 27, 27, 0}},
#if BOARD_HAS_BUTTONS
    {ZX_POINTER, 2, {8, 12, 14, 15, 14, 12, 8, 0}},
    {ZX_MORE_ABOVE, 4, {0, 0, 4, 14, 31, 0, 0, 0}},
    {ZX_MORE_BELOW, 4, {0, 0, 0, 31, 14, 4, 0, 0}},
    {ZX_ROLLS, 4, {4, 14, 31, 0, 31, 14, 4, 0}},
    {ZX_BLOCK, 6, {31, 31, 31, 31, 31, 31, 31, 31}},
    {ZX_INVERSE_0 + 1, 7, INVERSE_1},
    {ZX_INVERSE_0 + 2, 7, INVERSE_2},
    {ZX_INVERSE_0 + 3, 7, INVERSE_3},
    {ZX_INVERSE_0 + 4, 7, INVERSE_4},
    {ZX_INVERSE_0 + 5, 7, INVERSE_5},
    {ZX_INVERSE_0 + 6, 7, INVERSE_6},
    {ZX_INVERSE_0 + 7, 7, INVERSE_7},
    {ZX_MARKED, .lcd_code = 'x'},
#else
    {ZX_INVERSE_OF('A'), 2, INVERSE_A},
    {ZX_INVERSE_OF('B'), 7, INVERSE_B},
    {ZX_INVERSE_OF('D'), 4, INVERSE_D},
    {ZX_INVERSE_0, 5, INVERSE_0},
    {ZX_BLOCK, 7, {31, 31, 31, 31, 31, 31, 31, 31}},
#endif
    {ZX_OBJECT, .lcd_code = 'o'},
    {ZX_RISING, .lcd_code = '/'},
    {ZX_FALLING, .lcd_code = '-'},
    {ZX_LEFT_HALF, .lcd_code = '['},
    {ZX_RIGHT_HALF, .lcd_code = ']'},
    {0}};
/* clang-format on */
