/* The kinds of screen, and what a layout is. A screen names its kind, and each LCD's file in lcd/
 * says which of its few layouts that kind uses. Only the packer reads those: it checks them, and
 * writes them into the image as place.h describes. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "view/slot.h"

enum layout_kind {
    /* Pages. */
    LAYOUT_PAGE,        /* text, or a menu, over a legend */
    LAYOUT_LIST,        /* a title over choices */
    LAYOUT_QUESTION,    /* a question of one line, which stays in view */
    LAYOUT_INSTRUCTION, /* the same, for a longer question */
    LAYOUT_FULL,        /* every line is taken, by a table or by one message */

    LAYOUT_GROUPS_QUESTION, /* a question about rows of groups */

    /* Hints, by how much of the glass their rows may take. */
    LAYOUT_HINT,
    LAYOUT_LONG_HINT,
    LAYOUT_WIDE_HINT,

    /* Boards. */
    LAYOUT_FEW_NUMBERS,
    LAYOUT_NUMBERS,
    LAYOUT_TYPING,
    LAYOUT_HEAP,
    LAYOUT_GROUPS,
    LAYOUT_THREE_ROWS, /* there may be a fourth, of one or two objects */
    LAYOUT_FOUR_ROWS,
    LAYOUT_FIVE_ROWS,

    /* NIM 2K uses these, so they leave lines 0 to 21 of the display file to its listing. */
    LAYOUT_SEVEN_ROWS,
    LAYOUT_TITLE,
    LAYOUT_NAME,
    LAYOUT_ENDING,   /* under the listing's own verdict */
    LAYOUT_WIN,      /* the same, with a cheer */
    LAYOUT_HEADLINE, /* an ending under other words */
    LAYOUT_COUNT
};

#define LAYOUT_IS_PAGE(kind)    ((kind) <= LAYOUT_FULL)
#define LAYOUT_IS_LISTING(kind) ((kind) >= LAYOUT_SEVEN_ROWS)

/* What a pane does with its messages. */
enum filling {
    HOLDS_ONE,
    FLOWS,        /* they fill it in the order in which they are said, and then take turns */
    MAY_SIGN,     /* the same, and a > says that there are more turns, where there is room */
    ALWAYS_SIGNS, /* the same, and its last two cells are kept for that sign */
};

/* A flowing pane needs RAM, so a layout may have only two. */
enum { FLOWING_PANES = 2, SIGN_WIDTH = 2, MOST_SLOTS_IN_PANE = 16, MOST_PANES = 8 };

/* A rectangle of the glass. */
struct pane {
    enum slot slots[MOST_SLOTS_IN_PANE];
    uint8_t row, column, width, height;
    enum filling filling;
    bool right; /* its lines end at its right-hand edge */
};

struct layout {
    struct pane panes[MOST_PANES];
};

enum { MOST_LCD_ROWS = 4, MOST_LEFT_OUT = 3 };

/* A layout, as one kind of screen uses it. */
struct layout_use {
    const struct layout *layout;

    /* For each row of the glass, the first column that the picture leaves to words. Panes of words
     * are narrowed to keep clear of it. A picture may take the whole top row, as five rows do. The
     * panes above the last row then move down by one, and lose any line that would reach it. */
    uint8_t margins[MOST_LCD_ROWS];

    /* Each of these is taken out of the first pane that lists it. A later pane may still show it.
     */
    enum slot without[MOST_LEFT_OUT];
};
