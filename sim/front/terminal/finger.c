#include "front/terminal/finger.h"

#include <string.h>

#include "assembly/handling.h"

/* The firmware's holds are of 1 s and up to 3 s, by a watchdog that may be slow. */
#define HOLD_TIME      (1400 * MS)
#define LONG_HOLD_TIME (3800 * MS)

void finger_add(struct finger *finger, const struct unit *unit, char letter) {
    const size_t waiting = strlen(finger->queue);
    if ((keypad_has(unit->keypad.kind, letter) || strchr("HLPT", letter) != NULL) &&
        waiting + 1 < sizeof finger->queue) {
        finger->queue[waiting] = letter;
        finger->queue[waiting + 1] = '\0';
    }
}

static void move_finger(struct finger *finger, struct unit *unit) {
    nanoseconds pause = PRESS_UP_TIME;
    const char letter = finger->queue[0];
    if (finger->held[0] != '\0') {
        handle_keys(unit, finger->held, false);
        finger->held[0] = '\0';
    } else {
        memmove(finger->queue, finger->queue + 1, strlen(finger->queue));
        if (letter != 'H' && letter != 'L' && letter != 'P') {
            finger->held[0] = (char)(letter == 'T' ? '1' : letter);
            handle_keys(unit, finger->held, true);
            pause = finger->next_hold != 0 ? finger->next_hold : PRESS_DOWN_TIME;
        }
        if (letter == 'P' || letter == 'T') {
            unit_power_on(unit);
            pause = START_UP_TIME;
        }
        const nanoseconds hold = letter == 'H' ? HOLD_TIME : LONG_HOLD_TIME;
        const bool asks_to_hold = letter == 'H' || letter == 'L'; /* a second time takes it back */
        finger->next_hold = asks_to_hold && finger->next_hold != hold ? hold : 0;
    }
    finger->last_moved_at = unit_now(unit);
    finger->next_move_at = unit_now(unit) + pause;
}

bool finger_has_work(const struct finger *finger) {
    return finger->held[0] != '\0' || finger->queue[0] != '\0';
}

void finger_run(struct finger *finger, struct unit *unit, nanoseconds duration) {
    const nanoseconds until = unit_now(unit) + duration;
    while (unit_now(unit) < until && !problem_found(&unit->problem)) {
        if (finger_has_work(finger) && unit_now(unit) >= finger->next_move_at) {
            move_finger(finger, unit);
        } else {
            const bool sooner = finger_has_work(finger) && finger->next_move_at < until;
            unit_run(unit, (sooner ? finger->next_move_at : until) - unit_now(unit));
        }
    }
}
