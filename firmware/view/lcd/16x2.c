/* The LCD of 16 columns and 2 rows. The question being asked stays in view, and the rest takes
 * turns, with > in the corner to say that more is coming. A row of objects is one cell of dots. */
#include "view/lcd.h"

#include "view/cells.h"
#include "zx81/charset.h"

enum { COLUMNS = 16, CELLS = 2 * COLUMNS };

/* A cell of N dots is held as the inverse of the digit N. */
enum { MOST_DOTS = 7, NO_DOTS = ZX_INVERSE + ZX_0, BLOCK_SLOT = 7 };

const FLASH uint8_t lcd_columns = COLUMNS, lcd_cell_count = CELLS;
uint8_t lcd_cells[CELLS];

/* Panes that several layouts end with. */
enum { SIGN = LAYOUT_COUNT, SIGN_ALONE, NAME_AND_KEYS, FACE };

/* A picture is a field, and then what each cell takes from it: a number of columns, as dots, and
 * the gap after them; or one character. That is repeated on the next fields to fill the pane. */
enum { AS_IT_IS = 0 };

/* clang-format off */
#define BOTH_ROWS  PANE(0, 0, 15, 2)
#define TOP_ROW    PANE(0, 0, 16, 1)
#define BOTTOM_ROW PANE(1, 0, 15, 1)
#define EXTRAS     FIELD_EXTRA_1, FIELD_EXTRA_2, FIELD_EXTRA_3

static const FLASH uint8_t sign[] = {MORE_SIGN(1, 15), END};
static const FLASH uint8_t sign_alone[] = {MORE_SIGN(1, 15), PANE(0, 15, 1, 1), END};

static const FLASH uint8_t page[] = {
    BOTH_ROWS, BESIDE, FIELD_LINE_1, BELOW, FIELD_LINE_2, FIELD_LINE_3, BESIDE, FIELD_LINE_4, EXTRAS,
    THEN(SIGN_ALONE)};

static const FLASH uint8_t text[] = {
    BOTH_ROWS, RUN_ON, FIELD_LINE_1, FIELD_LINE_2, FIELD_LINE_3, BELOW, FIELD_LINE_4,
        FIELD_EXTRA_1, BESIDE, FIELD_EXTRA_2,
    THEN(SIGN_ALONE)};

static const FLASH uint8_t question[] = {
    TOP_ROW, FIELD_LINE_1,
    BOTTOM_ROW, BESIDE, FIELD_LINE_2, FIELD_LINE_3, FIELD_LINE_4,
    THEN(SIGN)};

static const FLASH uint8_t long_question[] = {
    TOP_ROW, RUN_ON, FIELD_LINE_1, FIELD_LINE_2,
    PANE(1, 0, 10, 1), FIELD_LINE_3,
    PANE(1, 10, 5, 1), FIELD_LINE_4,
    THEN(SIGN)};

static const FLASH uint8_t typed[] = {
    TOP_ROW, FIELD_LINE_1,
    PANE(1, 0, 6, 1), FIELD_LINE_3,
    PANE(1, 6, 9, 1), FIELD_LINE_2, FIELD_LINE_4,
    THEN(SIGN)};

static const FLASH uint8_t instruction[] = {
    TOP_ROW, FIELD_LINE_3, BOTTOM_ROW, FIELD_WAIT_TO_SKIP, FIELD_LCD_KIND, THEN(SIGN)};

/* Any field that is eight wide would do. */
static const FLASH uint8_t filled[] = {
    PANE(0, 0, 8, 2), FIELD_KEEP, FIELD_KEEP, PANE(0, 8, 8, 2), FIELD_KEEP, FIELD_KEEP, END};

/* The three panes of the lower row keep in step. */
static const FLASH uint8_t scores[] = {
    PANE(0, 0, 5, 1),
    PANE(0, 5, 11, 1), RUN_ON, FIELD_RIGHT_4,
    PANE(1, 0, 8, 1), FIELD_LEVEL_1, FIELD_LEVEL_2, FIELD_LEVEL_3, FIELD_LEVEL_KEYS,
    PANE(1, 8, 4, 1), FIELD_YOUR_WINS_1, FIELD_YOUR_WINS_2, FIELD_YOUR_WINS_3, PAUSE,
    PANE(1, 12, 3, 1), FIELD_ITS_WINS_1, FIELD_ITS_WINS_2, FIELD_ITS_WINS_3, PAUSE,
    THEN(SIGN)};

/* The rows keep their columns, so that the marks stand under the right bits. */
static const FLASH uint8_t binary[] = {
    BOTH_ROWS, RUN_ON, FIELD_ASIDE_2, BESIDE, FIELD_ASIDE_4, PAUSE,
        FIELD_THIRD_BLOCK, BESIDE, FIELD_ASIDE_3, PAUSE,
        FIELD_TWO_BLOCKS, FIELD_BINARY_2, FIELD_BINARY_3, FIELD_BINARY_4, BESIDE, EXTRAS,
    THEN(SIGN_ALONE)};

static const FLASH uint8_t wide_binary[] = {
    BOTH_ROWS, FIELD_BINARY_1, FIELD_BINARY_2, FIELD_LINE_3, BESIDE, FIELD_BINARY_4,
        FIELD_ASIDE_1, FIELD_ASIDE_2, FIELD_ASIDE_4, EXTRAS,
    THEN(SIGN_ALONE)};

static const FLASH uint8_t grouped[] = {
    BOTH_ROWS, FIELD_FRONT_1, FIELD_FRONT_2, FIELD_FRONT_3, FIELD_FRONT_4,
        FIELD_REAR_1, FIELD_REAR_2, FIELD_REAR_3, FIELD_REAR_4, BESIDE, EXTRAS,
    THEN(SIGN_ALONE)};

static const FLASH uint8_t move_first[] = {
    TOP_ROW, FIELD_YOU_MOVE_FIRST,
    BOTTOM_ROW, FIELD_SIZES_1, BESIDE, FIELD_SIZES_2, FIELD_LIMIT, FIELD_LINE_4, BELOW, FIELD_RULE,
    THEN(SIGN)};

static const FLASH uint8_t review[] = {
    BOTH_ROWS, FIELD_SIZES_1, BESIDE, FIELD_SIZES_2, BELOW, FIELD_LINE_1, FIELD_MOVE_MADE,
        FIELD_MOVE_TO_WIN, FIELD_LINE_4,
    THEN(SIGN_ALONE)};

/* The board will give the rule, for which two seconds leave no time. */
static const FLASH uint8_t title[] = {
    PANE(0, 0, 1, 2), PANE(0, 1, 15, 1), FIELD_BANNER,
    PANE(1, 1, 15, 1), FIELD_CREDIT, FIELD_TITLE_PLAYERS,
    END};

static const FLASH uint8_t name_and_keys[] = {
    PANE(1, 0, 9, 1), FIELD_NAME,
    PANE(1, 9, 6, 1), FIELD_NAME_FULL, FIELD_NAME_OK, FIELD_NAME_DELETE,
        FIELD_LETTERS_1, FIELD_LETTERS_2, FIELD_LETTERS_3,
    THEN(SIGN)};

static const FLASH uint8_t name_1[] = {TOP_ROW, FIELD_ASK_NAME_1, THEN(NAME_AND_KEYS)};
static const FLASH uint8_t name_2[] = {TOP_ROW, FIELD_ASK_NAME_2, THEN(NAME_AND_KEYS)};

/* The prompt never moves. What it leaves of its row spells out the help, twice over. */
#define PROMPT PANE(1, 0, 16, 1), FIELD_BY, RUN_ON, FIELD_PROMPT, REST_OF_LINE(4), FIELD_MOST
#define LONG_PROMPT PANE(1, 0, 16, 1), RUN_ON, FIELD_LONG_PROMPT
#define TICKER REST_OF_LINE(6), BRIEFLY, FIELD_WHO_INITIALS, PAUSE, FIELD_HELP_2, FIELD_OFFER
#define ROWS(width) PICTURE(0, 0, width), FIELD_ROW_1, AS_IT_IS, 15

static const FLASH uint8_t face[] = {PANE(0, 14, 2, 1), FIELD_RULE_FACE, END};

static const FLASH uint8_t four_rows[] = {
    PROMPT, TICKER,
    ROWS(9),
    PANE(0, 9, 5, 1), FIELD_RULE, FIELD_MOST,
    THEN(FACE)};

/* Two cells are left for the rule, so the help says what the face is about. */
#define SEVEN_ROWS FIELD_RULE_LAST, BESIDE, FIELD_RULE_FACE, ROWS(14), THEN(FACE)

static const FLASH uint8_t seven_rows[] = {PROMPT, TICKER, SEVEN_ROWS};

static const FLASH uint8_t nim_2k[] = {
    PANE(1, 0, 16, 1), RUN_ON, FIELD_PROMPT,
    REST_OF_LINE(6), BRIEFLY, FIELD_WHO_INITIALS, PAUSE, FIELD_HELP_2, SEVEN_ROWS};

static const FLASH uint8_t groups[] = {
    PANE(1, 0, 16, 1), FIELD_BY, RUN_ON, FIELD_LONG_PROMPT,
    PICTURE(0, 0, 14), FIELD_FRONT_1, AS_IT_IS, 4, 2, 1, AS_IT_IS, THEN(FACE)};

static const FLASH uint8_t heap[] = {
    PANE(1, 0, 14, 1), RUN_ON, FIELD_LONG_PROMPT,
    PANE(1, 14, 2, 1), FIELD_RULE_FACE,
    PICTURE(0, 0, 5), FIELD_LINE_1, 5, 5, 5,
    PANE(0, 5, 3, 1), FIELD_HEAP_SIZE,
    PANE(0, 8, 8, 1), FIELD_TURN, FIELD_LIMIT, FIELD_RULE, FIELD_NOTE, FIELD_OFFER,
    END};

#define NUMBERS_2_TO_7 \
    FIELD_NUMBER_2, FIELD_NUMBER_3, FIELD_NUMBER_4, FIELD_NUMBER_5, FIELD_NUMBER_6, FIELD_NUMBER_7

static const FLASH uint8_t numbers[] = {
    LONG_PROMPT, REST_OF_LINE(6), BRIEFLY, PAUSE, FIELD_HELP_2, FIELD_OFFER,
    PANE(0, 0, 13, 1), FIELD_BY, FIELD_TURN, BESIDE, FIELD_NUMBER_1, NUMBERS_2_TO_7, FIELD_MOST,
    MORE_SIGN(0, 13), THEN(FACE)};

/* It starts at the row that has been chosen. */
static const FLASH uint8_t typing[] = {
    PANE(1, 0, 16, 1), FIELD_COUNT_PROMPT,
    PANE(0, 0, 7, 1), FIELD_NUMBER_1, BESIDE, NUMBERS_2_TO_7,
    PANE(0, 7, 7, 1), FIELD_TAKE,
    THEN(FACE)};

static const FLASH uint8_t ending[] = {
    TOP_ROW, FIELD_VERDICT, FIELD_YOU_WIN, FIELD_SCORE_1, FIELD_SCORE_2,
        FIELD_NO, BESIDE, FIELD_REVIEW, FIELD_UNDO, FIELD_SWAP,
    MORE_SIGN(1, 15), BOTTOM_ROW, FIELD_AGAIN, BESIDE, FIELD_YES,
    END};

static const FLASH uint8_t starts[] = {
    TOP_ROW, FIELD_QUESTION,
    BOTTOM_ROW, FIELD_YES, BESIDE, FIELD_NO, BELOW, FIELD_SCORE_1, FIELD_SCORE_2,
    THEN(SIGN)};

const FLASH uint8_t *const FLASH lcd_layouts[] = {
    [LAYOUT_PAGE] = page,
    [LAYOUT_TEXT] = text,
    [LAYOUT_QUESTION] = question,
    [LAYOUT_LONG_QUESTION] = long_question,
    [LAYOUT_TYPED] = typed,
    [LAYOUT_INSTRUCTION] = instruction,
    [LAYOUT_FILLED] = filled,
    [LAYOUT_SCORES] = scores,
    [LAYOUT_BINARY] = binary,
    [LAYOUT_WIDE_BINARY] = wide_binary,
    [LAYOUT_GROUPED] = grouped,
    [LAYOUT_MOVE_FIRST] = move_first,
    [LAYOUT_REVIEW] = review,
    [LAYOUT_TITLE] = title,
    [LAYOUT_NAME_1] = name_1,
    [LAYOUT_NAME_2] = name_2,
    [LAYOUT_FOUR_ROWS ... LAYOUT_FOUR_ROWS_LIMITED] = four_rows,
    [LAYOUT_FIVE_ROWS ... LAYOUT_SEVEN_ROWS] = seven_rows,
    [LAYOUT_NIM_2K] = nim_2k,
    [LAYOUT_GROUPS] = groups,
    [LAYOUT_HEAP] = heap,
    [LAYOUT_THREE_NUMBERS ... LAYOUT_SEVEN_NUMBERS] = numbers,
    [LAYOUT_SIX_TYPING ... LAYOUT_SEVEN_TYPING] = typing,
    [LAYOUT_ENDING ... LAYOUT_LONG_ENDING] = ending,
    [LAYOUT_STARTS] = starts,

    [SIGN] = sign,
    [SIGN_ALONE] = sign_alone,
    [NAME_AND_KEYS] = name_and_keys,
    [FACE] = face,
};
/* clang-format on */
_Static_assert(sizeof lcd_layouts / sizeof *lcd_layouts <= LCD_MOST_LAYOUTS, "too many for THEN()");

/* Time for a child to read two short lines, or a word or two. */
uint16_t lcd_turn_ms(enum layout layout) {
    if (layout == LAYOUT_TITLE) {
        return 1000;
    }
    return layout > LAYOUT_TITLE ? 1500 : 2500;
}

/* One cell of a picture. An object that is leaving flickers as it goes. */
static uint8_t part_of(struct span row, uint8_t from, uint8_t columns) {
    uint8_t dots = 0;
    for (const uint8_t *code = row.codes + from; from < row.length; from++, code++) {
        if (columns == AS_IT_IS) {
            return *code;
        }
        if (*code == ZX_OBJECT || *code == ZX_FALLING || *code == ZX_STAR) {
            dots++;
        }
        if (--columns == 0) {
            break;
        }
    }
    return dots == 0 ? ZX_SPACE : (uint8_t)(NO_DOTS + dots);
}

void lcd_draw_picture(const FLASH uint8_t *picture, uint8_t cell, uint8_t width, enum field focus) {
    if (focus >= FIELD_NUMBER_1) { /* a row in groups has the focus of one that is a number */
        focus = (enum field)(focus - FIELD_NUMBER_1 + FIELD_FRONT_1);
    }
    enum field field = (enum field)(*picture++);
    const FLASH uint8_t *part = picture;
    uint8_t column = 0;
    for (const uint8_t end = (uint8_t)(cell + width); cell != end; cell++) {
        if (field == focus && column == 0) {
            cells_set_cursor(cell);
        }
        const uint8_t columns = *part++;
        const uint8_t code = part_of(field_read(field), column, columns);
        cells_copy(cell, &code, 1, 0);
        column = (uint8_t)(column + columns + 1);
        if (*part >= PANE_START) {
            part = picture;
            column = 0;
            field++;
        }
    }
}

const FLASH uint8_t lcd_glyph_bytes = (MOST_DOTS + 1) * 8;

/* Slot N - 1 has N dots, two to each second row of the cell. The last slot is a block. */
uint8_t lcd_glyph_byte(uint8_t offset) {
    const uint8_t slot = offset / 8U;
    const uint8_t y = offset % 8U;
    if (slot == BLOCK_SLOT) {
        return 0x1F;
    }
    if (y % 2U != 0 || y > slot) {
        return 0;
    }
    return y == slot ? 0x18 : 0x1B;
}

/* With the slots all taken, the other shapes are the nearest in the LCD's ROM. */
static const FLASH struct stand_in {
    uint8_t zx_code, lcd_code;
} stand_ins[] = {
    {ZX_BLOCK, BLOCK_SLOT}, {ZX_OBJECT, 'o'},     {ZX_RISING, '/'},   {ZX_FALLING, '-'},
    {ZX_LEFT_HALF, '['},    {ZX_RIGHT_HALF, ']'}, {ZX_TOP_HALF, '^'}, {ZX_CURSOR, ' '},
};

uint8_t lcd_code(uint8_t zx_code) {
    if (zx_code > NO_DOTS && zx_code <= NO_DOTS + MOST_DOTS) {
        return (uint8_t)(zx_code - NO_DOTS - 1);
    }
    const FLASH struct stand_in *end = stand_ins + sizeof stand_ins / sizeof *stand_ins;
    for (const FLASH struct stand_in *stand_in = stand_ins; stand_in != end; stand_in++) {
        if (stand_in->zx_code == zx_code) {
            return stand_in->lcd_code;
        }
    }
    return (uint8_t)charset_to_ascii(zx_code);
}
