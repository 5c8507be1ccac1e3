#include "front/script/failure.h"

#include <string.h>

#include "front/script/showing.h"

void failure_note(struct failure *failure, const struct unit *unit, const struct step *step,
                  const struct problem *what) {
    *failure = (struct failure){.what = *what};
    if (step != NULL) {
        failure->line = step->line;
        memcpy(failure->source, step->source, sizeof failure->source);
    }
    if (step != NULL || unit->lcd.display_on) { /* a program that never started shows nothing */
        glass_read(&unit->lcd, &failure->glass);
    }
}

void failure_print_heading(const struct failure *failure, const char *place, FILE *out) {
    if (failure->line != 0) {
        fprintf(out, "%s:%u: %s\n", place, failure->line, failure->what.text);
    } else {
        fprintf(out, "%s: %s\n", place, failure->what.text);
    }
}

void failure_print_lcd(const struct failure *failure, FILE *out) {
    const struct mark mark = failure->mark;
    if (failure->glass.rows != 0) {
        showing_print_glass(&failure->glass, out);
    }
    if (mark.row != 0) {
        fprintf(out, " %s\n%*s^ row %d first differs in column %d\n",
                failure->glass.text[mark.row - 1], mark.column, "", mark.row, mark.column);
    }
}

void failure_print(const struct failure *failure, const char *place, FILE *out) {
    failure_print_heading(failure, place, out);
    failure_print_lcd(failure, out);
}
