#include "front/script/script.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/lines.h"
#include "front/script/parser.h"

static bool add_step(struct script *script, const struct step *step, struct problem *problem) {
    if (script->step_count == MOST_STEPS) {
        return problem_note(problem, "a script has at most %d commands", MOST_STEPS);
    }
    struct step *steps = realloc(script->steps, (script->step_count + 1) * sizeof *step);
    if (steps == NULL) {
        return problem_note(problem, "out of memory");
    }
    script->steps = steps;
    script->steps[script->step_count++] = *step;
    return true;
}

bool script_read(struct script *script, const char *path, struct unit_kind kind,
                 struct problem *problem) {
    *script = (struct script){0};
    FILE *file = fopen(strcmp(path, "-") == 0 ? "/dev/stdin" : path, "rb");
    if (file == NULL) {
        return problem_note(problem, "cannot read the script %s: %s", path, strerror(errno));
    }
    struct problem in_line = {0};
    char line[LONGEST_LINE + 1];
    unsigned number = 1;
    for (char *text; (text = lines_read(file, line, sizeof line, &in_line)) != NULL; number++) {
        struct step step = {.line = number};
        if (*text != '\0' && *text != '#' &&
            !(parser_read_step(text, &kind, &step, &in_line) &&
              add_step(script, &step, &in_line))) {
            break;
        }
    }
    fclose(file);
    if (problem_found(&in_line)) {
        return problem_note(problem, "%s:%u: %s", path, number, in_line.text);
    }
    return script->step_count > 0 || problem_note(problem, "%s has no commands", path);
}
