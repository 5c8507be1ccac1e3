#include "front/script/showing.h"

#include "front/files/screenshot.h"

enum { FRAME_MS = 60 };

void showing_print_glass(const struct glass *glass, FILE *out) {
    static const char edge[] = "--------------------";
    fprintf(out, "+%.*s+\n", (int)glass->columns, edge);
    for (unsigned row = 0; row < glass->rows; row++) {
        fprintf(out, "|%s|\n", glass->text[row]);
    }
    fprintf(out, "+%.*s+\n", (int)glass->columns, edge);
}

static void show(struct run *run, const struct step *step) {
    (void)step;
    struct glass glass;
    glass_read(&run->unit->lcd, &glass);
    showing_print_glass(&glass, stdout);
}

static void show_dfile(struct run *run, const struct step *step) {
    (void)step;
    dfile_view_print(&run->dfile, run->unit, stdout, &run->error);
}

static void screenshot(struct run *run, const struct step *step) {
    screenshot_save(run->unit, step->text, &run->error);
}

static void film(struct run *run, const struct step *step) {
    for (int ms = 0; ms < step->numbers[0] && !problem_found(&run->error) &&
                     !problem_found(&run->unit->problem);
         ms += FRAME_MS) {
        char path[LONGEST_LINE + 16];
        snprintf(path, sizeof path, "%s%04u.png", step->text, run->frames++);
        screenshot_save(run->unit, path, &run->error);
        unit_run(run->unit, FRAME_MS * MS);
    }
}

/* clang-format off */
const struct command showing_commands[] = {
    {"show", NOTHING, FOR_ANY, show, "", "print the LCD"},
    {"show-dfile", NOTHING, FOR_ANY, show_dfile, "", "print the ZX81's screen beside the display file"},
    {"screenshot", {JUST(A_FILE)}, FOR_ANY, screenshot, "FILE.png", "save the LCD, dot for dot"},
    {"film", {NUMBER(1, 60000), JUST(A_FILE)}, FOR_ANY, film, "MS PREFIX", "wait, saving PREFIX0000.png on, every 60 ms"},
    {0},
};
/* clang-format on */
