/* How the pictures in the display file should look on this LCD, in host_lcd()'s characters. */
#pragma once

#include "view/layout.h"

enum { PICTURES_MOST = 9, PICTURE_TEXT = 36 };

/* A row, the marks under the rows, or the banner. */
struct look {
    char text[PICTURE_TEXT];
    char crowded[PICTURE_TEXT]; /* what may stand in for it beside words, or nothing */
};

struct pictures {
    struct look looks[PICTURES_MOST];
    unsigned count;
};

/* In the layout in use, or NULL if it has none. */
const struct pane *pictures_pane_for(enum slot slot);

/* Those that the layout in use has a pane for. */
void pictures_expect(struct pictures *pictures);
