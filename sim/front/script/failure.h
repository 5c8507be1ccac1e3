/* What did not hold, and what the LCD showed then. It outlasts the unit. */
#pragma once

#include <stdio.h>

#include "front/script/step.h"

/* Start it zeroed. */
struct failure {
    struct problem what;
    unsigned line;                 /* 0 if no step had begun */
    char source[LONGEST_LINE + 1]; /* that line of the script */
    struct glass glass;            /* with no rows if there is nothing to show */
    struct mark mark;
};

/* The step may be NULL. */
void failure_note(struct failure *failure, const struct unit *unit, const struct step *step,
                  const struct problem *what);

/* The place and line with what went wrong, and then the LCD. The others print one part each. */
void failure_print(const struct failure *failure, const char *place, FILE *out);
void failure_print_heading(const struct failure *failure, const char *place, FILE *out);
void failure_print_lcd(const struct failure *failure, FILE *out);
