/* nimsim: see docs/simulator.md, or --help. */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "front/files/eeprom_file.h"
#include "front/files/logs.h"
#include "front/files/output.h"
#include "front/files/signals.h"
#include "front/options.h"
#include "front/script/runner.h"
#include "front/terminal/terminal.h"
#include "inspect/profile.h"

enum status { ALL_HELD = 0, FAILED = 1, BAD_INPUT = 2 };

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
    if (path == NULL) {
        return true;
    }
    return output_allowed(path, problem) &&
           (options->script != NULL || !logs_would_replace_other_file(path) ||
            problem_note(problem,
                         "will not write over %s, which is not a trace or a list of tones. "
                         "Is a file's name missing?",
                         path));
}

/* Before any file is made or emptied. */
static bool check_logs(const struct options *options, struct problem *problem) {
    if (options->script != NULL) {
        output_protect(strcmp(options->script, "-") == 0 ? "/dev/stdin" : options->script,
                       "the script");
    }
    output_protect(options->image, "the image");
    return may_log_to(options->vcd, options, problem) &&
           may_log_to(options->tones, options, problem);
}

static bool prepare_for_play(struct options *options, struct problem *problem) {
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        return problem_note(problem, "playing needs a terminal; without one, give a script");
    }
    if (options->eeprom == NULL) {
        options->eeprom = eeprom_file_for_play(options->board_name, problem);
    }
    return options->eeprom != NULL;
}

static bool prepare(struct unit *unit, const struct options *options, struct eeprom_file *eeprom,
                    struct problem *problem) {
    if (options->eeprom != NULL) {
        if (!eeprom_file_open(eeprom, options->eeprom, unit, problem)) {
            return false;
        }
        output_protect(options->eeprom, "the EEPROM");
    }
    if ((options->vcd != NULL && !logs_trace_pins(unit, options->vcd, problem)) ||
        (options->tones != NULL && !logs_list_tones(unit, options->tones, problem))) {
        return false;
    }
    unit_power_on(unit);
    if (options->gdb_port != 0) {
        if (!chip_serve_gdb(&unit->chip, options->gdb_port)) {
            return problem_note(problem, "cannot listen for gdb on port %u: %s", options->gdb_port,
                                strerror(errno));
        }
        fprintf(stderr, "nimsim: listening on port %u of 127.0.0.1 for gdb\n", options->gdb_port);
    }
    return true;
}

static enum status simulate(struct unit *unit, const struct options *options,
                            const struct script *script, struct problem *problem) {
    struct eeprom_file eeprom;
    signals_catch();
    if (!prepare(unit, options, &eeprom, problem)) {
        return BAD_INPUT;
    }
    enum status status = ALL_HELD;
    if (options->script != NULL) {
        status = runner_run(unit, script, options->script, problem) ? ALL_HELD : FAILED;
    } else if (terminal_play(unit, &eeprom, problem) && problem_found(&unit->problem)) {
        runner_report(unit, "nimsim", 0, &unit->problem);
        status = FAILED;
    }
    if (options->eeprom != NULL) {
        eeprom_file_save(&eeprom, unit, problem);
    }
    if (options->profile) {
        profile_print(unit, stdout, SIZE_MAX);
    }
    logs_close(problem);
    return status;
}

int main(int argc, char **argv) {
    static struct image image;
    struct problem problem = {0};
    struct options options;
    struct script script = {0};
    enum status status = ALL_HELD;
    fill_standard_streams();
    if (options_parse(&options, argc, argv, &problem) && !options.done &&
        check_logs(&options, &problem) &&
        (options.script != NULL ? script_read(&script, options.script, options.kind, &problem)
                                : prepare_for_play(&options, &problem)) &&
        image_load(&image, options.image, &problem)) {
        struct unit *unit = unit_new(&image, options.kind);
        status = simulate(unit, &options, &script, &problem);
        unit_free(unit);
    }
    free(script.steps);
    output_flush(stdout, "the output", &problem);
    if (problem_found(&problem)) {
        fprintf(stderr, "nimsim: %s\n", problem.text);
        return BAD_INPUT;
    }
    return (int)status;
}
