/* The kinds of screen, and what a layout is. A screen names its kind, and each LCD's file in lcd/
 * has the layout for it. */
#pragma once

#include <stdbool.h>

#include "board.h"
#include "view/slot.h"

enum layout_kind {
    /* Pages. */
    LAYOUT_PAGE,        /* text, or a menu, over a legend */
    LAYOUT_LIST,        /* a title over choices */
    LAYOUT_QUESTION,    /* a question that stays in view */
    LAYOUT_TYPED,       /* the same, with its answer so far */
    LAYOUT_INSTRUCTION, /* the same, for a longer question */
    LAYOUT_SCORES,
    LAYOUT_FILLED,

    /* Hints, by how much of the glass their rows may take. */
    LAYOUT_HINT,
    LAYOUT_LONG_HINT,
    LAYOUT_WIDE_HINT,

    /* Boards. */
    LAYOUT_FOUR_ROWS,
    LAYOUT_FIVE_ROWS,
    LAYOUT_GROUPS,
    LAYOUT_HEAP,
    LAYOUT_FEW_NUMBERS,
    LAYOUT_NUMBERS,
    LAYOUT_TYPING,

    /* NIM 2K uses these, so they leave lines 0 to 21 of the display file to its listing. */
    LAYOUT_SEVEN_ROWS,
    LAYOUT_TITLE,
    LAYOUT_NAME,
    LAYOUT_ENDING,
    LAYOUT_WIN,
    LAYOUT_FOOL, /* for the one verdict of the listing's that is 21 characters long */
    LAYOUT_STARTS,
    LAYOUT_COUNT
};

#define LAYOUT_IS_PAGE(kind)    ((kind) < LAYOUT_HINT)
#define LAYOUT_IS_LISTING(kind) ((kind) >= LAYOUT_SEVEN_ROWS)

/* A part of the glass. Its slot's messages fill it in the order in which they are said, and those
 * that find it full take turns. An entry with only a slot shares the pane before it. */
struct pane {
    enum slot slot;
    uint8_t column;
    uint8_t width;
    uint8_t row : 2;
    uint8_t height : 3;
    bool right : 1; /* its lines end at its right-hand edge */
    bool sign : 1;  /* it keeps its last two cells for the > that says that there are more turns */
};

/* Only a layout's first two panes can take turns. Any others hold one message each. */
enum { FLOWING_PANES = 2, SIGN_WIDTH = 2 };

struct layout {
    const FLASH struct pane *panes; /* up to one with SLOT_NONE */
    uint8_t turn_tenths : 7;        /* how long each turn lasts, in tenths of a second */
    bool rests : 1;                 /* the turns come round twice, and then stay on the first */
};
