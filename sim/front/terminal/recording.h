/* Writes play down as a script that replays it to the nanosecond.
 *
 * That holds because the unit does just what the script's commands would have it do, and because
 * each command begins a whole number of milliseconds after the one before it ended. */
#pragma once

#include <stdio.h>

#include "assembly/unit.h"

struct recording {
    FILE *file;
    const char *path;
    nanoseconds written_to; /* the unit's time at the end of the script so far */
    unsigned commands, notes;
    struct problem problem;
};

/* Refuses a path at which there is anything. `unit_command` is nimsim with the unit's options. */
bool recording_create(struct recording *recording, const char *path, const char *unit_command,
                      struct problem *problem);

/* A recording that never began is removed. */
bool recording_close(struct recording *recording, struct problem *problem);

/* For the rest the recording may be NULL, and then they do nothing. Each may run the unit on. */

/* Call once the unit has power. Waits for the first screen, as a script does. */
void recording_begin(struct recording *recording, struct unit *unit);

/* Call just before doing what this command does. */
void recording_add(struct recording *recording, struct unit *unit, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Call the moment that a command which takes time would end. */
void recording_end_command(struct recording *recording, const struct unit *unit);

/* Call between commands: often, so that no wait grows too long for a script; and at the end. */
void recording_idle(struct recording *recording, struct unit *unit);
void recording_catch_up(struct recording *recording, struct unit *unit);

/* Writes expectations of what is shown. */
void recording_note_screen(struct recording *recording, struct unit *unit);
