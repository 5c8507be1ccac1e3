#include "front/script/expecting.h"

#include <ctype.h>
#include <string.h>

#define DRAWING_GAP (10 * MS)

/* Upper case, @ as the disc, {1} to {7} as the cells of dots and, unless it is `exact`, single
 * spaces with none at the ends. */
static void normalise(const char *text, bool exact, char *out) {
    const char *start = out;
    for (; *text != '\0'; text++) {
        if (*text == '@') {
            out = stpcpy(out, "●");
        } else if (text[0] == '{' && text[1] >= '1' && text[1] <= '7' && text[2] == '}') {
            static const char *const dotted[] = {"①", "②", "③", "④", "⑤", "⑥", "⑦"};
            out = stpcpy(out, dotted[text[1] - '1']);
            text += 2;
        } else if (exact || *text != ' ' || (out != start && text[1] != ' ' && text[1] != '\0')) {
            *out++ = (char)toupper((unsigned char)*text);
        }
    }
    *out = '\0';
}

/* Row 0 stands for any part of any row. Otherwise the whole row must match. */
static bool shows(const struct run *run, const struct step *step, int only_row) {
    char wanted[3 * LONGEST_LINE + 1];
    struct glass glass;
    normalise(step->text, step->quoted, wanted);
    glass_read(&run->unit->lcd, &glass);
    for (int row = 1; row <= (int)glass.rows; row++) {
        char seen[3 * sizeof glass.text[0]];
        normalise(glass.text[row - 1], step->quoted, seen);
        if (only_row == 0 ? strstr(seen, wanted) != NULL
                          : row == only_row && strcmp(seen, wanted) == 0) {
            return true;
        }
    }
    return false;
}

static void expect(struct run *run, const struct step *step) {
    if (!shows(run, step, 0)) {
        problem_note(&run->unmet, "expected \"%s\"", step->text);
    }
}

static void expect_not(struct run *run, const struct step *step) {
    if (shows(run, step, 0)) {
        problem_note(&run->unmet, "did not expect \"%s\"", step->text);
    }
}

static void expect_row(struct run *run, const struct step *step) {
    if (!shows(run, step, step->numbers[0])) {
        problem_note(&run->unmet, "expected row %d to be \"%s\"", step->numbers[0], step->text);
    }
}

static void await(struct run *run, const struct step *step) {
    for (int ms = 0;
         ms < step->numbers[0] && !problem_found(&run->unit->problem) && !shows(run, step, 0);
         ms++) {
        unit_run(run->unit, MS);
    }
    expect(run, step);
    /* The rest of that screen may still be on its way. */
    while (unit_now(run->unit) - run->unit->lcd.last_cell_change < DRAWING_GAP &&
           !problem_found(&run->unit->problem)) {
        unit_run(run->unit, MS);
    }
}

static void expect_still(struct run *run, const struct step *step) {
    const uint64_t changes = run->unit->lcd.visible_changes;
    unit_run(run->unit, step_time(step, 0));
    if (run->unit->lcd.visible_changes != changes) {
        problem_note(&run->unmet, "expected the LCD to stand still");
    }
}

static void remember(struct run *run, const struct step *step) {
    (void)step;
    glass_read(&run->unit->lcd, &run->remembered);
}

static void expect_same(struct run *run, const struct step *step) {
    (void)step;
    struct glass glass;
    glass_read(&run->unit->lcd, &glass);
    if (memcmp(glass.dots, run->remembered.dots, sizeof glass.dots) != 0) {
        problem_note(&run->unmet, "expected the screen that was remembered");
    }
}

static void expect_backlight(struct run *run, const struct step *step) {
    if (run->unit->lit != (step->numbers[0] != 0)) {
        problem_note(&run->unmet, "expected the backlight to be %s", run->unit->lit ? "off" : "on");
    }
}

static void expect_off(struct run *run, const struct step *step) {
    (void)step;
    const char *reason = unit_why_not_off(run->unit);
    if (reason != NULL) {
        problem_note(&run->unmet, "expected the unit to be off, but %s", reason);
    }
}

static void expect_tone(struct run *run, const struct step *step) {
    if (!piezo_heard(&run->unit->piezo, run->tones_before, (unsigned)step->numbers[0])) {
        problem_note(&run->unmet, "expected a tone of %d Hz", step->numbers[0]);
    }
}

static void expect_silence(struct run *run, const struct step *step) {
    (void)step;
    if (run->unit->piezo.tone_count != run->tones_before || run->unit->piezo.periods != 0) {
        problem_note(&run->unmet, "expected silence");
    }
}

static const char *const off_on[] = {"off", "on", NULL};

/* clang-format off */
const struct command expecting_commands[] = {
    {"expect", {JUST(SOME_TEXT)}, FOR_ANY, expect, "TEXT", "the text is on a row of the LCD"},
    {"expect-not", {JUST(ABSENT_TEXT)}, FOR_ANY, expect_not, "TEXT", "it is on none"},
    {"expect-row", {JUST(A_ROW), JUST(SOME_TEXT)}, FOR_ANY, expect_row, "ROW TEXT", "it is the whole of that row"},
    {"await", {DURATION(0), JUST(SOME_TEXT)}, FOR_ANY, await, "MS TEXT", "wait for the text, MS at most"},
    {"expect-still", {DURATION(0)}, FOR_ANY, expect_still, "MS", "wait, and see no change or flicker"},
    {"remember", NOTHING, FOR_ANY, remember, "", "note the screen, dot for dot"},
    {"expect-same", NOTHING, FOR_ANY, expect_same, "", "the screen is as noted"},
    {"expect-backlight", {CHOICE(off_on)}, FOR_ANY, expect_backlight, "on|off", "the backlight is so"},
    {"expect-off", NOTHING, FOR_ANY, expect_off, "", "the unit is off, and wastes no current"},
    {"expect-tone", {NUMBER(100, 20000)}, FOR_ANY, expect_tone, "HZ", "heard since the last press or power-cycle"},
    {"expect-silence", NOTHING, FOR_ANY, expect_silence, "", "nothing heard since then"},
    {0},
};
/* clang-format on */
