/* The LCD of 20 columns and 4 rows. */
#include "view/lcd.h"

#include <stddef.h>

#include "view/cells.h"
#include "zx81/charset.h"

enum { COLUMNS = 20, CELLS = 4 * COLUMNS };

const FLASH uint8_t lcd_columns = COLUMNS, lcd_cell_count = CELLS;
uint8_t lcd_cells[CELLS];

/* Panes that several layouts end with. */
enum { LEGEND = LAYOUT_COUNT, NAME_AND_KEYS, FOUR_ROWS, SIX_NUMBERS, BELOW_VERDICT };

/* clang-format off */
static const FLASH uint8_t legend[] = {
    PANE(3, 0, 20, 1), FIELD_LINE_4, FIELD_EXTRA_1, BESIDE, FIELD_EXTRA_2, FIELD_EXTRA_3,
    END};

static const FLASH uint8_t page[] = {
    PANE(0, 0, 20, 1), FIELD_LINE_1,
    PANE(1, 0, 20, 1), FIELD_LINE_2,
    PANE(2, 0, 20, 1), FIELD_LINE_3,
    THEN(LEGEND)};

static const FLASH uint8_t move_first[] = {
    PANE(0, 0, 20, 2), FIELD_LINE_1, FIELD_LINE_2,
    PANE(2, 0, 20, 1), FIELD_SIZES_1, BESIDE, FIELD_SIZES_2, FIELD_LIMIT,
    THEN(LEGEND)};

static const FLASH uint8_t review[] = {
    PANE(0, 0, 20, 1), FIELD_SIZES_1, BESIDE, FIELD_SIZES_2, FIELD_LINE_1,
    PANE(1, 0, 20, 1), FIELD_MOVE_MADE,
    PANE(2, 0, 20, 1), FIELD_MOVE_TO_WIN,
    THEN(LEGEND)};

static const FLASH uint8_t title[] = {
    PANE(0, 0, 3, 2),
    PANE(0, 3, 17, 2), FIELD_BANNER, FIELD_CREDIT,
    PANE(2, 0, 2, 1),
    PANE(2, 2, 18, 1), FIELD_TITLE_PLAYERS,
    PANE(3, 0, 1, 1),
    PANE(3, 1, 19, 1), FIELD_TITLE_RULE,
    END};

/* The letters stand as their keys do. */
static const FLASH uint8_t name_and_keys[] = {
    PANE(0, 16, 4, 1), FIELD_NAME_OK,
    PANE(1, 0, 11, 1), FIELD_NAME,
    PANE(1, 11, 9, 1), FIELD_LETTERS_1,
    PANE(2, 0, 6, 1), FIELD_NAME_DELETE,
    PANE(2, 6, 14, 1), FIELD_LETTERS_2,
    PANE(3, 0, 4, 1), FIELD_NAME_FULL,
    PANE(3, 4, 16, 1), FIELD_LETTERS_3,
    END};

static const FLASH uint8_t name_1[] = {PANE(0, 0, 16, 1), FIELD_ASK_NAME_1, THEN(NAME_AND_KEYS)};
static const FLASH uint8_t name_2[] = {PANE(0, 0, 16, 1), FIELD_ASK_NAME_2, THEN(NAME_AND_KEYS)};

#define PROMPT PANE(3, 8, 12, 1), FIELD_WHO, BESIDE, FIELD_PROMPT
#define ROW(number, row, column, width) PICTURE(row, column, width), FIELD_ROW_##number

static const FLASH uint8_t rows_1_to_4[] = {
    ROW(1, 0, 0, 9), ROW(2, 1, 0, 9), ROW(3, 2, 0, 9), ROW(4, 3, 0, 8), END};

/* Three lines beside a small board: the rule; the limit or the score; and the latest news. */
#define PANEL(column) \
    PANE(0, column, COLUMNS - (column), 1), FIELD_RULE, \
    PANE(1, column, COLUMNS - (column), 1), FIELD_LIMIT, OR_ELSE, FIELD_TALLY, \
    PANE(2, column, COLUMNS - (column), 1), \
        FIELD_BATTERY, FIELD_HELP_1, FIELD_HELP_2, FIELD_OFFER, FIELD_NOTE

static const FLASH uint8_t four_rows[] = {
    PROMPT,
    PANE(0, 9, 11, 1), FIELD_RULE,
    PANE(1, 9, 11, 2), FIELD_HELP_1, FIELD_HELP_2,
        FIELD_BATTERY, OR_ELSE, FIELD_OFFER, FIELD_TALLY, BELOW, FIELD_NOTE,
    THEN(FOUR_ROWS)};

static const FLASH uint8_t four_rows_limited[] = {PROMPT, PANEL(9), THEN(FOUR_ROWS)};

static const FLASH uint8_t five_rows[] = {
    PROMPT,
    PANE(1, 9, 11, 1), FIELD_RULE,
    PANE(2, 9, 11, 1), FIELD_HELP_1, FIELD_HELP_2, FIELD_OFFER, FIELD_NOTE, OR_ELSE, FIELD_TALLY,
        BELOW, FIELD_BATTERY,
    PANE(0, 9, 3, 1), ROW(5, 0, 12, 8), THEN(FOUR_ROWS)};

/* Four cells are left between the two sides, and help has to take turns with the prompt. */
#define HELPED_PROMPT \
    PANE(3, 8, 12, 1), BRIEFLY, FIELD_WHO, BESIDE, FIELD_PROMPT, BELOW, FIELD_HELP_1, FIELD_HELP_2
#define SEVEN_ROWS \
    ROW(1, 0, 0, 8), ROW(2, 1, 0, 8), ROW(3, 2, 0, 8), ROW(4, 3, 0, 8), \
    ROW(5, 0, 12, 8), ROW(6, 1, 12, 8), ROW(7, 2, 12, 8)

static const FLASH uint8_t seven_rows[] = {
    HELPED_PROMPT, FIELD_NOTE, SEVEN_ROWS,
    PANE(0, 8, 4, 2), FIELD_RULE_LAST, FIELD_RULE_STEM,
    PANE(2, 8, 4, 1), FIELD_MOST, OR_ELSE, FIELD_BY_ME, BELOW, FIELD_BATTERY,
    END};

/* Scripts rely on row 2 having nothing between its sides. */
static const FLASH uint8_t nim_2k[] = {
    HELPED_PROMPT, SEVEN_ROWS,
    PANE(0, 8, 4, 1), FIELD_BATTERY_LO, OR_ELSE, FIELD_RULE_LAST,
    PANE(1, 8, 4, 1), FIELD_BATTERY_BAT,
    PANE(2, 8, 4, 1), FIELD_RULE_STEM,
    END};

static const FLASH uint8_t groups[] = {
    PANE(3, 0, 20, 1), BRIEFLY, FIELD_LONG_PROMPT, FIELD_HELP_1, FIELD_HELP_2,
    PANE(0, 0, 11, 3), FIELD_LINE_1, FIELD_LINE_2, FIELD_LINE_3,
    PANE(0, 11, 9, 3), FIELD_RULE, FIELD_BATTERY, OR_ELSE, FIELD_TALLY, BELOW, FIELD_NOTE,
    END};

#define LONG_PROMPT PANE(3, 0, 20, 1), FIELD_TURN, BESIDE, FIELD_LONG_PROMPT

static const FLASH uint8_t heap[] = {
    LONG_PROMPT,
    PANE(0, 0, 20, 1), FIELD_LINE_1,
    PANE(1, 0, 9, 1), FIELD_LINE_2,
    PANE(1, 9, 11, 1), FIELD_HELP_1, OR_ELSE, FIELD_NOTE, FIELD_TALLY,
        BELOW, FIELD_OFFER, FIELD_BATTERY,
    PANE(2, 0, 12, 1), FIELD_RULE,
    PANE(2, 12, 8, 1), FIELD_LIMIT,
    END};

#define NUMBERS_1_TO_3 PANE(0, 0, 7, 3), FIELD_NUMBER_1, FIELD_NUMBER_2, FIELD_NUMBER_3
#define NUMBER_7       PANE(0, 14, 6, 1), FIELD_NUMBER_7

static const FLASH uint8_t numbers_1_to_6[] = {
    NUMBERS_1_TO_3, PANE(0, 7, 7, 3), FIELD_NUMBER_4, FIELD_NUMBER_5, FIELD_NUMBER_6, END};

static const FLASH uint8_t three_numbers[] = {LONG_PROMPT, NUMBERS_1_TO_3, PANEL(7), END};

static const FLASH uint8_t seven_numbers[] = {
    PANE(3, 0, 20, 1), BRIEFLY, FIELD_BY, BESIDE, FIELD_LONG_PROMPT, FIELD_MOST,
        BELOW, FIELD_HELP_1, FIELD_HELP_2, FIELD_OFFER, FIELD_NOTE,
    PANE(1, 14, 6, 2), FIELD_BATTERY, OR_ELSE, FIELD_RULE_LAST, BELOW, FIELD_RULE_OUTCOME,
    NUMBER_7, THEN(SIX_NUMBERS)};

#define TYPING LONG_PROMPT, PANE(2, 14, 6, 1), FIELD_TAKE, FIELD_BATTERY

static const FLASH uint8_t six_typing[] = {
    TYPING, PANE(0, 14, 6, 2), FIELD_RULE_LAST, FIELD_RULE_OUTCOME, THEN(SIX_NUMBERS)};

static const FLASH uint8_t seven_typing[] = {
    TYPING, PANE(1, 14, 4, 1), FIELD_RULE_LAST, PANE(1, 18, 2, 1), FIELD_RULE_FACE,
    NUMBER_7, THEN(SIX_NUMBERS)};

static const FLASH uint8_t below_verdict[] = {
    PANE(1, 0, 12, 1), FIELD_SCORE_1,
    PANE(1, 12, 8, 1), FIELD_YOU_WIN, FIELD_REVIEW,
    PANE(2, 0, 14, 1), FIELD_SCORE_2,
    PANE(2, 14, 6, 1), FIELD_UNDO,
    PANE(3, 0, 14, 1), FIELD_AGAIN, BESIDE, FIELD_YES,
    PANE(3, 14, 6, 1), FIELD_NO,
    END};

static const FLASH uint8_t ending[] = {PANE(0, 0, 20, 1), FIELD_VERDICT, THEN(BELOW_VERDICT)};
static const FLASH uint8_t long_ending[] = {PANE(0, 0, 20, 1), FIELD_VERDICT_TAIL, THEN(BELOW_VERDICT)};
static const FLASH uint8_t machine_ending[] = {
    PANE(0, 0, 14, 1), FIELD_VERDICT, PANE(0, 14, 6, 1), FIELD_SWAP, THEN(BELOW_VERDICT)};

static const FLASH uint8_t starts[] = {
    PANE(0, 0, 20, 3), FIELD_SCORE_1, FIELD_SCORE_2, FIELD_QUESTION,
    PANE(3, 0, 7, 1), FIELD_YES,
    PANE(3, 7, 13, 1), FIELD_NO,
    END};

const FLASH uint8_t *const FLASH lcd_layouts[] = {
    [LAYOUT_PAGE ... LAYOUT_GROUPED] = page,
    [LAYOUT_MOVE_FIRST] = move_first,
    [LAYOUT_REVIEW] = review,
    [LAYOUT_TITLE] = title,
    [LAYOUT_NAME_1] = name_1,
    [LAYOUT_NAME_2] = name_2,
    [LAYOUT_FOUR_ROWS] = four_rows,
    [LAYOUT_FOUR_ROWS_LIMITED] = four_rows_limited,
    [LAYOUT_FIVE_ROWS] = five_rows,
    [LAYOUT_SEVEN_ROWS] = seven_rows,
    [LAYOUT_NIM_2K] = nim_2k,
    [LAYOUT_GROUPS] = groups,
    [LAYOUT_HEAP] = heap,
    [LAYOUT_THREE_NUMBERS] = three_numbers,
    [LAYOUT_SEVEN_NUMBERS] = seven_numbers,
    [LAYOUT_SIX_TYPING] = six_typing,
    [LAYOUT_SEVEN_TYPING] = seven_typing,
    [LAYOUT_ENDING] = ending,
    [LAYOUT_MACHINE_ENDING] = machine_ending,
    [LAYOUT_LONG_ENDING] = long_ending,
    [LAYOUT_STARTS] = starts,

    [LEGEND] = legend,
    [NAME_AND_KEYS] = name_and_keys,
    [FOUR_ROWS] = rows_1_to_4,
    [SIX_NUMBERS] = numbers_1_to_6,
    [BELOW_VERDICT] = below_verdict,
};
/* clang-format on */
_Static_assert(sizeof lcd_layouts / sizeof *lcd_layouts <= LCD_MOST_LAYOUTS, "too many for THEN()");

uint16_t lcd_turn_ms(enum layout layout) {
    (void)layout;
    return 2500; /* time for a child to read a line and look at the board */
}

/* One of the listing's rows, closed up: its digit, then its objects side by side. */
void lcd_draw_picture(const FLASH uint8_t *picture, uint8_t cell, uint8_t width, enum field focus) {
    const enum field field = (enum field)picture[0];
    if (field == focus) {
        cells_set_cursor(cell);
    }
    const struct span row = field_read(field);
    /* The digit, then the last of each pair. */
    const uint8_t used = (uint8_t)(row.length + 1U) / 2U;
    if (used != 0) {
        cells_copy(cell, row.codes, 1, 0);
        cells_copy((uint8_t)(cell + 1U), row.codes + 3, (uint8_t)(used - 1U), 2);
    }
    cells_copy((uint8_t)(cell + used), NULL, (uint8_t)(width - used), 0);
}

/* Seven shapes that the LCD's ROM lacks. Its own block is missing from the European set. */
static const FLASH uint8_t glyph_codes[] = {ZX_OBJECT,     ZX_RISING,   ZX_FALLING, ZX_LEFT_HALF,
                                            ZX_RIGHT_HALF, ZX_TOP_HALF, ZX_BLOCK};

/* Eight rows of five dots each. */
static const FLASH uint8_t shapes[8 * sizeof glyph_codes] = {
    0x00, 0x0E, 0x1F, 0x1F, 0x1F, 0x0E, 0x00, 0x00, /* ZX_OBJECT, as a disc */
    0x07, 0x07, 0x07, 0x07, 0x1C, 0x1C, 0x1C, 0x1C, /* ZX_RISING */
    0x1C, 0x1C, 0x1C, 0x1C, 0x07, 0x07, 0x07, 0x07, /* ZX_FALLING */
    0x1C, 0x1C, 0x1C, 0x1C, 0x1C, 0x1C, 0x1C, 0x1C, /* ZX_LEFT_HALF */
    0x07, 0x07, 0x07, 0x07, 0x07, 0x07, 0x07, 0x07, /* ZX_RIGHT_HALF */
    0x1F, 0x1F, 0x1F, 0x1F, 0x00, 0x00, 0x00, 0x00, /* ZX_TOP_HALF */
    0x1F, 0x1F, 0x1F, 0x1F, 0x1F, 0x1F, 0x1F, 0x1F, /* ZX_BLOCK */
};

const FLASH uint8_t lcd_glyph_bytes = sizeof shapes;

uint8_t lcd_glyph_byte(uint8_t offset) {
    return shapes[offset];
}

uint8_t lcd_code(uint8_t zx_code) {
    if (zx_code == ZX_CURSOR) {
        return ' '; /* the LCD's own cursor blinks over it */
    }
    if (zx_code >= ZX_INVERSE || (zx_code != ZX_SPACE && zx_code < ZX_GREY)) {
        for (uint8_t slot = 0; slot < (uint8_t)sizeof glyph_codes; slot++) {
            if (glyph_codes[slot] == zx_code) {
                return slot;
            }
        }
    }
    return (uint8_t)charset_to_ascii(zx_code);
}
