#include "front/script/expecting.h"

#include <string.h>

#include "assembly/handling.h"

static bool shows(const struct run *run, const struct step *step) {
    struct glass glass;
    glass_read(&run->unit->lcd, &glass);
    for (unsigned row = 0; row < glass.rows; row++) {
        if (text_is_within(step->text, step->quoted, glass.text[row])) {
            return true;
        }
    }
    return false;
}

static void expect(struct run *run, const struct step *step) {
    if (!shows(run, step)) {
        problem_note(&run->unmet, "expected \"%s\"", step->text);
    }
}

static void expect_not(struct run *run, const struct step *step) {
    if (shows(run, step)) {
        problem_note(&run->unmet, "did not expect \"%s\"", step->text);
    }
}

static void expect_row(struct run *run, const struct step *step) {
    const int row = step->numbers[0];
    struct glass glass;
    glass_read(&run->unit->lcd, &glass);
    const int cell = text_first_difference(step->text, step->quoted, glass.text[row - 1]);
    if (cell != TEXT_MATCHES) {
        problem_note(&run->unmet, "expected row %d to be \"%s\"", row, step->text);
        run->mark = (struct mark){row, cell + 1};
    }
}

static void await(struct run *run, const struct step *step) {
    for (int ms = 0;
         ms < step->numbers[0] && !problem_found(&run->unit->problem) && !shows(run, step); ms++) {
        unit_run(run->unit, MS);
    }
    expect(run, step);
    handle_await_whole_screen(run->unit);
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
