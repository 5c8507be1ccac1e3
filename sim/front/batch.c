#include "front/batch.h"

#include <stdlib.h>

#include "front/files/junit.h"
#include "front/files/signals.h"

/* For the caller to free. */
static char *detail_of(const struct failure *failure, const char *path) {
    char *detail = NULL;
    size_t size = 0;
    FILE *out = must_have(open_memstream(&detail, &size));
    failure_print_heading(failure, path, out);
    if (failure->line != 0) {
        fprintf(out, "> %s\n", failure->source);
    }
    failure_print_lcd(failure, out);
    fclose(out);
    return detail;
}

static enum status run_case(const struct session *session, struct junit_case *test) {
    if (signals_ask_to_end()) {
        test->verdict = JUNIT_SKIPPED;
        problem_note(&test->message, "interrupted before it began");
        return BAD_INPUT;
    }
    struct failure failure = {0};
    const nanoseconds start = wall_clock();
    const enum status status = session_run_script(session, test->file, &failure, &test->message);
    test->seconds = (double)(wall_clock() - start) / (1000 * MS);
    if (status == BAD_INPUT) {
        test->verdict = JUNIT_ERROR;
        fprintf(stderr, "nimsim: %s\n", test->message.text);
    } else if (status == FAILED) {
        test->verdict = JUNIT_FAILURE;
        test->line = failure.line;
        test->message = failure.what;
        test->detail = detail_of(&failure, test->file);
    }
    return status;
}

static void print_summary(const struct junit_case *cases, size_t count) {
    static const char *const verdicts[JUNIT_VERDICTS] = {"passed", "failed", "could not be run",
                                                         "skipped"};
    putchar('\n');
    for (const struct junit_case *test = cases; test != cases + count; test++) {
        if (test->verdict == JUNIT_FAILURE && test->line != 0) {
            printf("failed: %s:%u\n", test->file, test->line);
        } else if (test->verdict == JUNIT_FAILURE || test->verdict == JUNIT_ERROR) {
            printf("%s: %s\n", verdicts[test->verdict], test->file);
        }
    }
    printf("%zu scripts:", count);
    for (enum junit_verdict verdict = JUNIT_PASSED; verdict < JUNIT_VERDICTS; verdict++) {
        const size_t found = junit_count(cases, count, verdict);
        if (found != 0 || verdict <= JUNIT_FAILURE) {
            printf("%s %zu %s", verdict == JUNIT_PASSED ? "" : ",", found, verdicts[verdict]);
        }
    }
    putchar('\n');
}

enum status batch_run(const struct session *session, FILE *junit) {
    const size_t count = session->options->script_count;
    struct junit_case *cases = must_have(calloc(count, sizeof *cases));
    enum status worst = ALL_HELD;
    for (size_t i = 0; i < count; i++) {
        cases[i].file = session->options->scripts[i];
        const enum status status = run_case(session, &cases[i]);
        worst = status > worst ? status : worst;
        if (count > 1 && cases[i].verdict != JUNIT_SKIPPED) {
            printf("%s - %s\n", status == ALL_HELD ? "ok" : "not ok", cases[i].file);
            fflush(stdout); /* to keep its place among the failures */
        }
    }
    if (count > 1) {
        print_summary(cases, count);
    }
    if (junit != NULL) {
        junit_print(session->options->unit_command, cases, count, junit);
    }
    for (size_t i = 0; i < count; i++) {
        free(cases[i].detail);
    }
    free(cases);
    return worst;
}
