#include "front/session.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "front/files/eeprom_file.h"
#include "front/files/logs.h"
#include "front/files/output.h"
#include "front/files/signals.h"
#include "front/script/runner.h"
#include "front/terminal/terminal.h"
#include "inspect/profile.h"

static bool prepare(struct unit *unit, const struct options *options, struct eeprom_file *eeprom,
                    struct problem *problem) {
    signals_catch();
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

static void finish(const struct session *session, const struct unit *unit,
                   struct eeprom_file *eeprom, struct problem *problem) {
    if (session->options->eeprom != NULL) {
        eeprom_file_save(eeprom, unit, problem);
    }
    if (session->options->profile) {
        profile_print(unit, stdout, SIZE_MAX);
    }
    if (session->coverage != NULL) {
        coverage_add(session->coverage, unit);
    }
    logs_close(problem);
}

static enum status status_of(bool held, const struct problem *problem) {
    if (problem_found(problem)) {
        return BAD_INPUT;
    }
    return held ? ALL_HELD : FAILED;
}

enum status session_run_script(const struct session *session, const char *path,
                               struct failure *failure, struct problem *problem) {
    struct unit *unit = unit_new(session->image, session->options->kind);
    struct script script;
    struct eeprom_file eeprom;
    bool held = true;
    if (script_read(&script, path, session->options->kind, problem) &&
        prepare(unit, session->options, &eeprom, problem)) {
        held = runner_run(unit, &script, path, failure, problem);
        finish(session, unit, &eeprom, problem);
    }
    free(script.steps);
    unit_free(unit);
    return status_of(held, problem);
}

/* False if the firmware broke a rule. */
static bool play(const struct session *session, struct recording *recording,
                 struct problem *problem) {
    struct unit *unit = unit_new(session->image, session->options->kind);
    struct eeprom_file eeprom;
    bool held = true;
    if (prepare(unit, session->options, &eeprom, problem)) {
        held = !terminal_play(unit, session->options->eeprom != NULL ? &eeprom : NULL, recording,
                              problem) ||
               !problem_found(&unit->problem);
        if (!held) {
            struct failure failure;
            failure_note(&failure, unit, NULL, &unit->problem);
            failure_print(&failure, "nimsim", stderr);
        }
        finish(session, unit, &eeprom, problem);
    }
    unit_free(unit);
    return held;
}

enum status session_play(const struct session *session, struct problem *problem) {
    const struct options *options = session->options;
    if (options->record == NULL) {
        return status_of(play(session, NULL, problem), problem);
    }
    struct recording recording;
    if (!recording_create(&recording, options->record, options->unit_command, problem)) {
        return BAD_INPUT;
    }
    const bool held = play(session, &recording, problem);
    if (recording_close(&recording, problem) && !problem_found(problem)) {
        fprintf(stderr, "Recorded. To replay it: %s %s\n", options->unit_command, options->record);
    }
    return status_of(held, problem);
}
