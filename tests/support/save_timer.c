#include "support/save_timer.h"

#include <string.h>

#include "board.h"

#define SLICE        (500 * US)
#define KEY_TAKES    (20 * MS) /* a change this soon after a key is that key's */
#define GIVE_UP_TIME (2000 * MS)

enum { MOST_UNSAVED = 256 };

/* The states that the unit has had and that are not yet safe, oldest first. */
static struct {
    struct saved latest;
    struct saved states[MOST_UNSAVED];
    nanoseconds made_at[MOST_UNSAVED];
    unsigned count;
} queue;

static struct unit *timed;
static nanoseconds key_at;
static nanoseconds worst;
static uint64_t writes_seen;

/* ---- As much of a board as the loader needs ---- */

bool board_eeprom_ready(void) {
    return true;
}

uint8_t board_eeprom_read(uint16_t address) {
    return timed->chip.eeprom.bytes[address];
}

void board_eeprom_write(uint16_t address, uint8_t byte) {
    problem_note(&timed->problem, "loading wrote %u at %u", byte, address);
}

bool board_backlight_is_costly(void) {
    return timed->kind.board == BOARD_HANDHELD;
}

/* ---- Timing ---- */

static bool same(const struct saved *a, const struct saved *b) {
    return memcmp(a, b, sizeof *a) == 0;
}

static void note_change(const struct saved *state, nanoseconds made_at) {
    if (queue.count == MOST_UNSAVED) {
        problem_note(&timed->problem, "%u changes are unsaved", queue.count);
        return;
    }
    queue.latest = queue.states[queue.count] = *state;
    queue.made_at[queue.count++] = made_at;
}

static void note_what_is_saved(void) {
    unsigned done = queue.count;
    while (done != 0 && !same(&queue.states[done - 1], &saved)) {
        done--;
    }
    if (queue.count != 0 && unit_now(timed) - queue.made_at[0] > worst) {
        worst = unit_now(timed) - queue.made_at[0];
    }
    queue.count -= done;
    memmove(queue.states, queue.states + done, queue.count * sizeof queue.states[0]);
    memmove(queue.made_at, queue.made_at + done, queue.count * sizeof queue.made_at[0]);
}

static void run_slice(nanoseconds duration) {
    const nanoseconds start = unit_now(timed);
    unit_run(timed, duration);
    const uint64_t writes = timed->chip.eeprom.writes - chip_eeprom_busy(&timed->chip);
    if (writes != writes_seen) {
        writes_seen = writes;
        store_load();
    }
    const struct saved state = rig_saved(timed);
    if (!same(&state, &queue.latest)) {
        note_change(&state, start - key_at < KEY_TAKES ? key_at : start);
    }
    note_what_is_saved();
}

void save_timer_start(struct unit *unit) {
    timed = unit;
    key_at = worst = 0;
    writes_seen = UINT64_MAX;
    queue.latest = rig_saved(unit);
    queue.count = 0;
}

void save_timer_run(nanoseconds duration) {
    while (duration != 0) {
        const nanoseconds slice = duration < SLICE ? duration : SLICE;
        run_slice(slice);
        duration -= slice;
    }
}

void save_timer_press(const char *keys, nanoseconds down, nanoseconds up) {
    for (; *keys != '\0'; keys++) {
        const char key[] = {*keys, '\0'};
        key_at = unit_now(timed);
        handle_keys(timed, key, true);
        save_timer_run(down);
        handle_keys(timed, key, false);
        save_timer_run(up);
    }
}

nanoseconds save_timer_worst(void) {
    for (nanoseconds left = GIVE_UP_TIME; left != 0 && queue.count != 0; left -= SLICE) {
        run_slice(SLICE);
    }
    const nanoseconds result = worst;
    worst = 0;
    return result;
}
