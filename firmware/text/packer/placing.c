#include "text/packer/placing.h"

#include <stdio.h>
#include <string.h>

#include "text/packer/cutting.h"
#include "view/lcd.h"
#include "view/place.h"
#include "zx81/dfile.h"

enum { UNDER_PICTURE = 18, INPUT_AREA = 22 };

static const struct place {
    uint8_t line, column;
} fixed_places[SLOT_COUNT] = {
    [SLOT_BANNER] = {BANNER_LINE, BANNER_COLUMN},     [SLOT_MARKS] = {MARKS_LINE, MARKS_COLUMN},
    [SLOT_CREDIT] = {CREDIT_LINE, CREDIT_COLUMN},     [SLOT_ASK_NAME_1] = {ASK_NAME_LINE, 0},
    [SLOT_ASK_NAME_2] = {ASK_NAME_LINE + 1, 0},       [SLOT_LISTING_TURN] = {LISTING_TURN_LINE, 0},
    [SLOT_LISTING_PROMPT] = {LISTING_PROMPT_LINE, 0},
};

static struct placed_pane panes[SLOT_COUNT + LAYOUT_COUNT * MOST_PANES];
static size_t pane_count;
static uint8_t lists[LAYOUT_COUNT][MOST_PANES * (1 + MOST_SLOTS_IN_PANE) + 1];

/* Layouts that have the same pane share it. */
static uint8_t index_of(struct placed_pane pane) {
    size_t index = 0;
    panes[pane_count] = pane;
    while (memcmp(&panes[index], &pane, sizeof pane) != 0) {
        index++;
    }
    pane_count += index == pane_count;
    return (uint8_t)index;
}

/* NIM 2K's screens have only the input area to spare, so there the panes lie end to end. `used` is
 * how much of each of its two lines is taken. */
static struct place place_in_input_area(const struct pane *pane, unsigned used[2]) {
    const unsigned line = pane->height == 1 && used[0] + pane->width > DFILE_COLUMNS ? 1 : 0;
    const unsigned column = pane->height > 1 && used[1] > used[0] ? used[1] : used[line];
    used[line] = used[pane->height > 1 ? 1 : line] = column + pane->width;
    return (struct place){(uint8_t)(INPUT_AREA + line), (uint8_t)column};
}

static bool shows_only_rows(const struct pane *pane) {
    return pane->slots[0] == SLOT_ROWS && pane->slots[1] == SLOT_NONE;
}

/* Other words lie as they will on the glass: a page's at the top, and a board's under it. */
static struct place find_place(enum layout_kind kind, const struct pane *pane, unsigned used[2]) {
    if (SLOT_IS_FIXED(pane->slots[0]) && pane->slots[0] != SLOT_ROWS) {
        return fixed_places[pane->slots[0]];
    }
    if (LAYOUT_IS_LISTING(kind) && !shows_only_rows(pane)) {
        return place_in_input_area(pane, used);
    }
    const unsigned top = LAYOUT_IS_PAGE(kind) ? 0 : UNDER_PICTURE;
    return (struct place){(uint8_t)(top + pane->row), pane->column};
}

/* Rows have their own places, so a pane that shows nothing else needs none. */
static struct placed_pane placed(const struct pane *pane, struct place place, unsigned flow) {
    struct placed_pane result = {.cell = (uint8_t)(pane->row * lcd_columns + pane->column),
                                 .flow = (pane->filling == HOLDS_ONE ? FLOWING_PANES : flow) & 7};
    if (!shows_only_rows(pane)) {
        result.width = pane->width & 31U;
        result.height = pane->height & 7U;
        result.line = place.line & 31U;
        result.column = place.column & 31U;
        result.right = pane->right;
        result.shows_sign = pane->filling >= MAY_SIGN;
        result.keeps_sign = pane->filling == ALWAYS_SIGNS;
    }
    return result;
}

/* Returns why the layout cannot work, or NULL. */
static const char *place_layout(enum layout_kind kind) {
    unsigned used[2] = {0, 0};
    unsigned flows = 0;
    uint8_t *list = lists[kind];
    const struct layout *layout = cut_layout(kind);
    for (size_t i = 0; i < MOST_PANES && layout->panes[i].slots[0] != SLOT_NONE; i++) {
        const struct pane *pane = &layout->panes[i];
        const struct place place = find_place(kind, pane, used);
        *list++ = (uint8_t)(FIRST_PANE + index_of(placed(pane, place, flows)));
        for (size_t n = 0; n < MOST_SLOTS_IN_PANE && pane->slots[n] != SLOT_NONE; n++) {
            *list++ = pane->slots[n];
        }
        flows += pane->filling != HOLDS_ONE;
        if (pane->column + pane->width > lcd_columns || pane->row + pane->height > lcd_rows) {
            return "a pane is off the glass";
        }
        if (place.column + pane->width > DFILE_COLUMNS || place.line + pane->height > DFILE_LINES) {
            return "its panes outgrow the input area";
        }
    }
    if (FIRST_PANE + pane_count > UINT8_MAX) {
        return "the layouts have too many panes between them";
    }
    return flows > FLOWING_PANES ? "more than two of its panes flow" : NULL;
}

void place_layouts(struct catalogue *catalogue) {
    for (enum slot slot = FIRST_FIXED_WORDS; slot <= LAST_MESSAGE_SLOT; slot++) {
        const struct pane off_the_glass = {
            {slot}, lcd_rows, .width = TEXT_LONGEST_LINE, .height = 1};
        (void)index_of(placed(&off_the_glass, fixed_places[slot], 0));
    }
    for (enum layout_kind kind = LAYOUT_PAGE; kind < LAYOUT_COUNT; kind++) {
        const char *fault = place_layout(kind);
        if (fault != NULL) {
            char name[40];
            snprintf(name, sizeof name, "layout %u of the %ux%u", (unsigned)kind, lcd_columns,
                     lcd_rows);
            catalogue_fault(catalogue, name, "%s", fault);
        }
    }
}

/* Kinds of screen whose lists come out alike share the first one's. */
static size_t first_like(size_t kind) {
    size_t first = 0;
    while (memcmp(lists[first], lists[kind], sizeof lists[0]) != 0) {
        first++;
    }
    return first;
}

static void print_list(size_t kind) {
    printf("static const FLASH uint8_t layout_%zu[] = {\n", kind);
    for (const uint8_t *entry = lists[kind]; *entry != SLOT_NONE; entry++) {
        printf("%u,\n", *entry);
    }
    puts("SLOT_NONE};");
}

void print_places(void) {
    puts("#include \"view/place.h\"\nconst FLASH struct placed_pane placed_panes[] = {");
    for (const struct placed_pane *pane = panes; pane != panes + pane_count; pane++) {
        printf("{%u, %u, %u, %u, %u, %u, %u, %u, %u},\n", pane->cell, pane->width, pane->right,
               pane->shows_sign, pane->keeps_sign, pane->line, pane->height, pane->column,
               pane->flow);
    }
    puts("};");
    for (size_t kind = 0; kind < LAYOUT_COUNT; kind++) {
        if (first_like(kind) == kind) {
            print_list(kind);
        }
    }
    puts("const FLASH uint8_t *const FLASH placed_layouts[LAYOUT_COUNT] = {");
    for (size_t kind = 0; kind < LAYOUT_COUNT; kind++) {
        printf("layout_%zu,\n", first_like(kind));
    }
    puts("};");
}
