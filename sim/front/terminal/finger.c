#include "front/terminal/finger.h"

#include <inttypes.h>
#include <string.h>

#include "assembly/handling.h"

/* The firmware's holds are of 1 s and up to 3 s, by a watchdog that may be slow. */
#define HOLD_TIME      (1400 * MS)
#define LONG_HOLD_TIME (3800 * MS)

static const char *self_test_key(const struct unit *unit) {
    return unit->keypad.kind == KEYPAD_BUTTONS ? "s" : "1";
}

void finger_add(struct finger *finger, const struct unit *unit, char letter) {
    const size_t waiting = strlen(finger->queue);
    const char *others = finger->recording != NULL ? "HLPTN" : "HLPT";
    if ((keypad_has(unit->keypad.kind, letter) || strchr(others, letter) != NULL) &&
        waiting + 1 < sizeof finger->queue) {
        finger->queue[waiting] = letter;
        finger->queue[waiting + 1] = '\0';
    }
}

/* Each of these makes a move, and returns the pause before the next. */

static nanoseconds press(struct finger *finger, struct unit *unit, char key, nanoseconds hold) {
    if (hold != 0) {
        recording_add(finger->recording, unit, "hold %c %" PRIu64, key, hold / MS);
    } else {
        recording_add(finger->recording, unit, "press %c", key);
    }
    finger->held[0] = key;
    handle_keys(unit, finger->held, true);
    finger->doing = FINGER_PRESSING;
    return hold != 0 ? hold : PRESS_DOWN_TIME;
}

static nanoseconds cut_power(struct finger *finger, struct unit *unit, bool for_self_test) {
    if (for_self_test) {
        recording_add(finger->recording, unit, "down %s", self_test_key(unit));
        handle_keys(unit, self_test_key(unit), true);
        finger->doing = FINGER_STARTING_SELF_TEST;
    }
    recording_add(finger->recording, unit, "power-cycle");
    unit_power_on(unit);
    if (finger->recording != NULL) { /* in mere play an image need not have a first screen */
        handle_await_first_screen(unit);
    }
    recording_end_command(finger->recording, unit);
    return START_UP_TIME;
}

static nanoseconds take_letter(struct finger *finger, struct unit *unit) {
    const char letter = finger->queue[0];
    const nanoseconds hold = finger->next_hold;
    memmove(finger->queue, finger->queue + 1, strlen(finger->queue));
    if (letter == 'N') {
        recording_note_screen(finger->recording, unit);
        return 0;
    }
    finger->next_hold = 0;
    if (letter == 'H' || letter == 'L') {
        const nanoseconds asked = letter == 'H' ? HOLD_TIME : LONG_HOLD_TIME;
        finger->next_hold = asked != hold ? asked : 0; /* a second time takes it back */
        return PRESS_UP_TIME;
    }
    return letter == 'P' || letter == 'T' ? cut_power(finger, unit, letter == 'T')
                                          : press(finger, unit, letter, hold);
}

static nanoseconds move_finger(struct finger *finger, struct unit *unit) {
    switch (finger->doing) {
    case FINGER_PRESSING:
        handle_keys(unit, finger->held, false);
        finger->doing = FINGER_LIFTING;
        return PRESS_UP_TIME;
    case FINGER_LIFTING:
        recording_end_command(finger->recording, unit);
        finger->doing = FINGER_FREE;
        return 0;
    case FINGER_STARTING_SELF_TEST:
        recording_add(finger->recording, unit, "up %s", self_test_key(unit));
        handle_keys(unit, self_test_key(unit), false);
        finger->doing = FINGER_FREE;
        return PRESS_UP_TIME;
    default:
        return take_letter(finger, unit);
    }
}

bool finger_has_work(const struct finger *finger) {
    return finger->doing != FINGER_FREE || finger->queue[0] != '\0';
}

void finger_run(struct finger *finger, struct unit *unit, nanoseconds duration) {
    const nanoseconds until = unit_now(unit) + duration;
    while (unit_now(unit) < until && !problem_found(&unit->problem)) {
        if (finger_has_work(finger) && unit_now(unit) >= finger->next_move_at) {
            const nanoseconds pause = move_finger(finger, unit);
            finger->last_moved_at = unit_now(unit);
            finger->next_move_at = unit_now(unit) + pause;
        } else {
            const bool sooner = finger_has_work(finger) && finger->next_move_at < until;
            unit_run(unit, (sooner ? finger->next_move_at : until) - unit_now(unit));
        }
    }
    if (finger->doing == FINGER_FREE) {
        recording_idle(finger->recording, unit);
    }
}

void finger_finish(struct finger *finger, struct unit *unit) {
    while (finger_has_work(finger) && !problem_found(&unit->problem)) {
        finger_run(finger, unit, MS);
    }
    recording_catch_up(finger->recording, unit);
}
