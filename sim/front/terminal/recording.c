#include "front/terminal/recording.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

#include "assembly/handling.h"
#include "front/files/output.h"
#include "front/script/script.h"
#include "front/script/text.h"
#include "inspect/game.h"

/* Play ends with this much room left, for the keys that are still waiting their turn. */
enum { SPARE_COMMANDS = 2000 };

bool recording_create(struct recording *recording, const char *path, const char *unit_command,
                      struct problem *problem) {
    *recording = (struct recording){.file = fopen(path, "wx"), .path = path};
    if (recording->file == NULL) {
        return errno == EEXIST
                   ? problem_note(problem, "will not write over %s: record to a new file", path)
                   : problem_note(problem, "cannot write %s: %s", path, strerror(errno));
    }
    output_protect(path, "the recording");
    fprintf(recording->file, "# Recorded on: %s\n", unit_command);
    return true;
}

bool recording_close(struct recording *recording, struct problem *problem) {
    if (problem_found(&recording->problem)) {
        problem_note(problem, "%s", recording->problem.text);
    }
    if (recording->commands == 0) {
        output_remove(recording->path);
    }
    return output_close(recording->file, recording->path, problem);
}

/* Each line goes out at once, so that a crash loses none. */
static void end_line(struct recording *recording) {
    fputc('\n', recording->file);
    output_flush(recording->file, recording->path, &recording->problem);
    if (++recording->commands == MOST_STEPS - SPARE_COMMANDS) {
        problem_note(&recording->problem, "%s is complete: a script has at most %d commands",
                     recording->path, MOST_STEPS);
    }
}

void recording_end_command(struct recording *recording, const struct unit *unit) {
    if (recording != NULL) {
        recording->written_to = unit_now(unit);
    }
}

void recording_begin(struct recording *recording, struct unit *unit) {
    if (recording != NULL) {
        handle_await_first_screen(unit);
        recording_end_command(recording, unit);
        recording_add(recording, unit, "pace %" PRIu64 " %" PRIu64, PRESS_DOWN_TIME / MS,
                      PRESS_UP_TIME / MS);
    }
}

void recording_catch_up(struct recording *recording, struct unit *unit) {
    if (recording != NULL && unit_now(unit) != recording->written_to) {
        const uint64_t ms = (unit_now(unit) - recording->written_to + MS - 1) / MS;
        unit_run(unit, recording->written_to + ms * MS - unit_now(unit));
        fprintf(recording->file, "wait %" PRIu64, ms);
        end_line(recording);
        recording_end_command(recording, unit);
    }
}

void recording_idle(struct recording *recording, struct unit *unit) {
    if (recording != NULL && unit_now(unit) - recording->written_to > LONGEST_WAIT_MS * MS / 2) {
        recording_catch_up(recording, unit);
    }
}

void recording_add(struct recording *recording, struct unit *unit, const char *format, ...) {
    if (recording != NULL) {
        recording_catch_up(recording, unit);
        va_list arguments;
        va_start(arguments, format);
        vfprintf(recording->file, format, arguments);
        va_end(arguments);
        end_line(recording);
    }
}

/* These commands let a screen be finished, so they are written only where that takes no time. */
static void note_game(struct recording *recording, struct unit *unit) {
    struct game_view view;
    if (handle_screen_is_whole(unit) && game_can_be_read(unit) && game_read(unit, &view) &&
        view.row_count != 0) {
        char board[GAME_BOARD_TEXT];
        game_board_text(&view, board);
        recording_add(recording, unit, "expect-board %s", board);
        if (view.turn != TURN_NOBODY) {
            recording_add(recording, unit, "expect-turn %s", game_turn_names[view.turn]);
        }
    }
}

void recording_note_screen(struct recording *recording, struct unit *unit) {
    if (recording == NULL) {
        return;
    }
    handle_await_whole_screen(unit);
    recording_catch_up(recording, unit);
    /* The game can be read only while the CPU sleeps, which it nearly always does. */
    for (unsigned tries = 0; tries < 10 && unit->chip.state == CPU_AWAKE; tries++) {
        unit_run(unit, MS);
        recording_catch_up(recording, unit);
    }
    note_game(recording, unit);
    struct glass glass;
    glass_read(&unit->lcd, &glass);
    for (unsigned row = 0; row < glass.rows; row++) {
        fprintf(recording->file, "expect-row %u ", row + 1);
        text_print_row(glass.text[row], recording->file);
        end_line(recording);
    }
    recording->notes++;
}
