#include "front/script/runner.h"

#include "assembly/handling.h"
#include "front/files/output.h"
#include "front/files/signals.h"
#include "front/script/parser.h"

static void warn(const struct step *step, const char *path, bool urgent) {
    if (problem_found(&step->doubt) && parser_doubt_is_urgent(step) == urgent) {
        fprintf(stderr, "%s:%u: warning: %s\n", path, step->line, step->doubt.text);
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
                struct failure *failure, struct problem *problem) {
    for (size_t i = 0; i < script->step_count; i++) {
        warn(&script->steps[i], path, true);
    }
    struct run run = {.unit = unit};
    unit->chip.user = (struct user){NULL, signalled};
    const struct step *step = run_steps(&run, script);
    if (signals_ask_to_end() || problem_found(&run.error)) {
        const char *why = signals_ask_to_end() ? "interrupted" : run.error.text;
        problem_note(problem, "%s:%u: %s", path, (step != NULL ? step : script->steps)->line, why);
    } else if (problem_found(&run.unmet) && !problem_found(&unit->problem)) {
        failure_note(failure, unit, step, &run.unmet);
        failure->mark = run.mark;
        failure_print(failure, path, stderr);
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
        failure_note(failure, unit, step, &unit->problem);
        failure_print(failure, path, stderr);
    }
    return !problem_found(&unit->problem);
}
