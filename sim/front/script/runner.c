#include "front/script/runner.h"

#include "assembly/handling.h"
#include "front/files/output.h"
#include "front/files/signals.h"
#include "front/script/parser.h"
#include "front/script/showing.h"

void runner_report(const struct unit *unit, const char *place, unsigned line,
                   const struct problem *what) {
    if (line != 0) {
        fprintf(stderr, "%s:%u: %s\n", place, line, what->text);
    } else {
        fprintf(stderr, "%s: %s\n", place, what->text);
    }
    if (line != 0 || unit->lcd.display_on) { /* a program that never started has nothing to show */
        showing_print_lcd(unit, stderr);
    }
}

static void warn(const struct step *step, const char *path, bool urgent) {
    if (step->doubt != NULL && parser_doubt_is_urgent(step) == urgent) {
        fprintf(stderr, "%s:%u: warning: %s\n", path, step->line, step->doubt);
    }
}

static bool signalled(void *context, bool held_by_gdb) {
    (void)context, (void)held_by_gdb;
    return signals_ask_to_end();
}

/* Returns the last step that was begun, or NULL. */
static const struct step *run_steps(struct run *run, const struct script *script) {
    const struct step *step = NULL;
    handle_await_first_screen(run->unit);
    for (size_t i = 0;
         i < script->step_count && !problem_found(&run->unit->problem) &&
         !problem_found(&run->unmet) && !problem_found(&run->error) && !signals_ask_to_end();
         i++) {
        step = &script->steps[i];
        step->command->perform(run, step);
        output_flush(stdout, "the output", &run->error);
    }
    return step;
}

bool runner_run(struct unit *unit, const struct script *script, const char *path,
                struct problem *problem) {
    for (size_t i = 0; i < script->step_count; i++) {
        warn(&script->steps[i], path, true);
    }
    struct run run = {.unit = unit};
    unit->chip.user = (struct user){NULL, signalled};
    const struct step *step = run_steps(&run, script);
    const unsigned line = step != NULL ? step->line : 0;
    if (signals_ask_to_end() || problem_found(&run.error)) {
        const char *why = signals_ask_to_end() ? "interrupted" : run.error.text;
        problem_note(problem, "%s:%u: %s", path, step != NULL ? line : script->steps[0].line, why);
    } else if (problem_found(&run.unmet) && !problem_found(&unit->problem)) {
        runner_report(unit, path, line, &run.unmet);
        warn(step, path, false);
        return false;
    } else {
        unit_run(unit, TIME_TO_SAVE); /* the end of a script is not a power cut */
    }
    if (problem_found(problem) || unit->chip.interrupted) {
        problem_note(problem, "%s: interrupted", path);
        chip_run_unattended(&unit->chip);
        unit_run(unit, TIME_TO_SAVE);
        return true;
    }
    if (problem_found(&unit->problem)) {
        runner_report(unit, path, line, &unit->problem);
    }
    return !problem_found(&unit->problem);
}
