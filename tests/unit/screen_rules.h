/* Judges every turn of the screen on show, from the glass and the catalogue:
 *
 * 1. All that is not a picture is a whole message, and the display file refused nothing.
 * 2. Messages touch neither each other, nor a picture, nor the sign for more.
 * 3. The question, and an ending's verdict, is on every turn.
 * 4. A, B, D and 0 are inverse in legends. Shapes are read by their dots, so a glyph that two of
 *    them need at once spoils a message or a picture.
 * 5. Titles come before keys, and choices in the order of their digits. */
#pragma once

#include "screens/screen.h"
#include "view/layout.h"

struct screen_rules_tally {
    unsigned long checks;
    bool layouts[LAYOUT_COUNT];
    bool screens[SCREEN_COUNT];
};

extern struct screen_rules_tally screen_rules_tally;

/* Leaves no trace in the firmware. Faults are printed as they are found. */
void screen_rules_check_if_new(void);

/* Fails the test if any fault has been found since the last call. */
void screen_rules_verdict(void);
