#include "front/terminal/terminal.h"

#include <ctype.h>
#include <curses.h>
#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "assembly/handling.h"
#include "front/files/signals.h"
#include "front/terminal/finger.h"
#include "front/terminal/panel.h"
#include "front/terminal/typing.h"

#define LONGEST_CATCH_UP (1000 * MS) /* after the host has been suspended, say */
#define LONGEST_DEAFNESS (250 * MS)
#define LIVELY_TIME      (4000 * MS)
enum { LIVELY_POLL_MS = 15, QUIET_POLL_MS = 250, DELETE = 0x7F };

struct play {
    struct unit *unit;
    struct finger finger;
    struct typing typing;
    nanoseconds listened_at;
    bool over;
};

static void on_fatal_signal(int number) {
    endwin(); /* not safe in a handler, but the process is lost already */
    raise(number);
}

static void catch_fatal_signals(void) {
    static const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
    for (size_t i = 0; i < COUNT_OF(fatal); i++) {
        sigaction(fatal[i],
                  &(struct sigaction){.sa_handler = on_fatal_signal, .sa_flags = (int)SA_RESETHAND},
                  NULL);
    }
}

static void await_typing(struct play *play, int most_ms) {
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    poll(&input, 1, most_ms);
    play->listened_at = wall_clock();
    play->over |= (input.revents & (POLLHUP | POLLERR | POLLNVAL)) != 0 || signals_ask_to_end();
}

static void take_for_buttons(struct play *play, int typed) {
    if (typed == ' ') {
        finger_add(&play->finger, play->unit, 'H');
    }
    if (typed >= TYPED_UP) {
        finger_add(&play->finger, play->unit, "udrl"[typed - TYPED_UP]);
    } else if (typed == '\n' || typed == '\r' || typed == ' ') {
        finger_add(&play->finger, play->unit, 's');
    } else if (strchr("HLPTN", toupper(typed)) != NULL) {
        finger_add(&play->finger, play->unit, (char)toupper(typed));
    }
}

static void take_for_keypad(struct play *play, int typed) {
    if (typed == '\n' || typed == '\r') {
        finger_add(&play->finger, play->unit, '#');
    } else if (typed == '\b' || typed == DELETE) {
        finger_add(&play->finger, play->unit, '*');
    } else if (typed < TYPED_UP) {
        finger_add(&play->finger, play->unit, (char)toupper(typed));
    }
}

static void take_typing(struct play *play) {
    for (int byte; !play->over && (byte = getch()) != ERR;) {
        const int typed =
            byte <= UINT8_MAX ? typing_take(&play->typing, (uint8_t)byte, wall_clock()) : 0;
        if (toupper(typed) == 'Q') {
            play->over = true;
        } else if (typed != 0) {
            (play->unit->kind.board == BOARD_SHIELD ? take_for_buttons : take_for_keypad)(play,
                                                                                          typed);
        }
    }
}

/* Under gdb the loop of play may not come round: the chip is held, or runs far slower than life. */
static bool attend_meanwhile(void *context, bool held_by_gdb) {
    struct play *play = context;
    if (held_by_gdb || wall_clock() - play->listened_at > LONGEST_DEAFNESS) {
        panel_draw(play->unit, NULL, held_by_gdb ? "Waiting for gdb." : "");
        await_typing(play, 0);
        take_typing(play);
    }
    return play->over;
}

static const char *news(const struct unit *unit, const struct finger *finger) {
    if (finger->next_hold != 0) {
        return "The next key will be held down.";
    }
    return unit->lcd.display_on || unit_now(unit) - finger->last_moved_at < START_UP_TIME
               ? ""
               : "Switched off. Any key wakes it.";
}

static void play_on(struct unit *unit, struct eeprom_file *eeprom, struct recording *recording,
                    struct problem *problem) {
    struct play play = {.unit = unit,
                        .finger = {.recording = recording, .next_move_at = START_UP_TIME}};
    uint64_t writes_kept = 0;
    recording_begin(recording, unit);
    if (recording == NULL) { /* a command that was cut short would not replay */
        unit->chip.user = (struct user){&play, attend_meanwhile};
    }
    nanoseconds then = wall_clock();
    while (!play.over && !problem_found(&unit->problem) && !problem_found(problem)) {
        panel_draw(unit, recording, news(unit, &play.finger));
        const bool lively = unit_now(unit) - play.finger.last_moved_at < LIVELY_TIME;
        await_typing(&play, lively ? LIVELY_POLL_MS : QUIET_POLL_MS);

        const nanoseconds now = wall_clock();
        finger_run(&play.finger, unit,
                   now - then < LONGEST_CATCH_UP ? now - then : LONGEST_CATCH_UP);
        then = now;
        take_typing(&play);
        finger_run(&play.finger, unit, US); /* so that a new key goes down now */
        play.over |= recording != NULL && problem_found(&recording->problem);
        if (eeprom != NULL && unit->chip.eeprom.writes != writes_kept &&
            !chip_eeprom_busy(&unit->chip)) {
            writes_kept = unit->chip.eeprom.writes;
            eeprom_file_save(eeprom, unit, problem);
        }
    }
    /* Keys typed just before the end still count, and their save is finished. */
    chip_run_unattended(&unit->chip);
    finger_finish(&play.finger, unit);
    unit_run(unit, TIME_TO_SAVE);
}

bool terminal_play(struct unit *unit, struct eeprom_file *eeprom, struct recording *recording,
                   struct problem *problem) {
    setlocale(LC_CTYPE, "");
    catch_fatal_signals();
    SCREEN *screen = newterm(NULL, stdout, stdin);
    if (screen == NULL) {
        return problem_note(problem, "cannot use this terminal: check TERM");
    }
    cbreak();
    noecho();
    nodelay(stdscr, TRUE);
    panel_start();
    play_on(unit, eeprom, recording, problem);
    endwin();
    delscreen(screen);
    return !problem_found(problem);
}
