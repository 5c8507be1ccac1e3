/* nimsim: see docs/simulator.md, or --help. */
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "front/batch.h"
#include "front/files/eeprom_file.h"
#include "front/files/logs.h"
#include "front/files/output.h"

/* If a standard stream was closed, the first file to be opened would take its place, and be written
 * over. Opened for reading only, it still refuses output. */
static void fill_standard_streams(void) {
    int file = 0;
    do {
        file = open("/dev/null", O_RDONLY);
    } while (file >= 0 && file <= STDERR_FILENO);
    close(file);
}

/* With no script, the likeliest reason for a log that names some other file is that it is one. */
static bool may_log_to(const char *path, const struct options *options, struct problem *problem) {
    return path == NULL || (options->script_count != 0 ? output_allowed(path, problem)
                                                       : logs_may_replace(path, problem));
}

/* Before any file is made or emptied. A report's name is as easily forgotten as a log's. */
static bool check_outputs(const struct options *options, struct problem *problem) {
    static const char *const xml[] = {"<?xml", "<testsuite", NULL};
    static const char *const lcov[] = {"TN:", "SF:", NULL};
    for (size_t i = 0; i < options->script_count; i++) {
        const char *script = options->scripts[i];
        output_protect(strcmp(script, "-") == 0 ? "/dev/stdin" : script, "the script");
    }
    output_protect(options->image, "the image");
    if (options->pins != NULL) {
        output_protect(options->pins, "the pins");
    }
    return may_log_to(options->vcd, options, problem) &&
           may_log_to(options->tones, options, problem) &&
           (options->junit == NULL ||
            output_may_replace(options->junit, xml, "a JUnit report", problem)) &&
           (options->coverage == NULL ||
            output_may_replace(options->coverage, lcov, "an LCOV file", problem));
}

static bool prepare_for_play(struct options *options, struct problem *problem) {
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        return problem_note(problem, "playing needs a terminal; without one, give a script");
    }
    if (options->eeprom == NULL && options->record == NULL) {
        options->eeprom = eeprom_file_for_play(options->board_name, problem);
    }
    return !problem_found(problem);
}

/* NULL if no such report is wanted, or with a problem. */
static FILE *open_report(const char *path, const char *role, struct problem *problem) {
    FILE *file = path != NULL && !problem_found(problem) ? output_create(path, problem) : NULL;
    if (file != NULL) {
        output_protect(path, role);
    }
    return file;
}

static enum status simulate(const struct options *options, const struct image *image,
                            struct problem *problem) {
    static struct coverage coverage;
    struct session session = {options, image, NULL};
    if (options->coverage != NULL && source_lines_read(&coverage.lines, image, problem)) {
        session.coverage = &coverage;
    }
    FILE *junit = open_report(options->junit, "the JUnit report", problem);
    FILE *lcov = open_report(options->coverage, "the coverage", problem);
    enum status status = BAD_INPUT;
    if (!problem_found(problem)) {
        status = options->script_count != 0 ? batch_run(&session, junit)
                                            : session_play(&session, problem);
    }
    if (lcov != NULL) {
        coverage_print(&coverage, lcov);
    }
    output_close(junit, "the JUnit report", problem);
    output_close(lcov, "the coverage", problem);
    source_lines_free(&coverage.lines);
    return status;
}

int main(int argc, char **argv) {
    static struct image image;
    struct problem problem = {0};
    struct options options;
    enum status status = ALL_HELD;
    fill_standard_streams();
    if (options_parse(&options, argc, argv, &problem) && !options.done &&
        check_outputs(&options, &problem) &&
        (options.script_count != 0 || prepare_for_play(&options, &problem)) &&
        image_load(&image, options.image, &problem)) {
        status = simulate(&options, &image, &problem);
    }
    if (status != BAD_INPUT) { /* or lost output has been told of already */
        output_flush(stdout, "the output", &problem);
    }
    if (problem_found(&problem)) {
        fprintf(stderr, "nimsim: %s\n", problem.text);
        return BAD_INPUT;
    }
    return (int)status;
}
