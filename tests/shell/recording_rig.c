/* Usage: recording_rig IMAGE SEED SCRIPT TRACE
 * Records seeded play, with time cut up as unevenly as a terminal might, for record_test.sh. */
#include <stdlib.h>

#include "assembly/handling.h"
#include "front/files/logs.h"
#include "front/terminal/finger.h"

enum { TURNS = 300, LONG_IDLE_SECONDS = 4000 };

static void play(struct unit *unit, struct recording *recording, struct dice *dice) {
    static const char letters[] = "1112223334567890####**ABCDHHLNNNPT";
    struct finger finger = {.recording = recording, .next_move_at = START_UP_TIME};
    recording_begin(recording, unit);
    for (unsigned turn = 0; turn < TURNS; turn++) {
        if (dice_below(dice, 8) == 0) {
            finger_add(&finger, unit, letters[dice_below(dice, sizeof letters - 1)]);
        }
        finger_run(&finger, unit, 1 + dice_below(dice, 1U << (10 + dice_below(dice, 20))));
    }
    if (unit->kind.seed == 1) { /* longer than any one wait */
        for (unsigned second = 0; second < LONG_IDLE_SECONDS; second++) {
            finger_run(&finger, unit, 1000 * MS);
        }
        finger_add(&finger, unit, '1');
    }
    finger_finish(&finger, unit);
    unit_run(unit, TIME_TO_SAVE);
}

int main(int argc, char **argv) {
    static struct image image;
    struct problem problem = {0};
    struct recording recording;
    if (argc == 5 && image_load(&image, argv[1], &problem) &&
        recording_create(&recording, argv[3], "the rig", &problem)) {
        struct dice dice = {strtoul(argv[2], NULL, 10)};
        struct unit *unit = unit_new(&image, (struct unit_kind){.seed = (uint32_t)dice.state});
        logs_trace_pins(unit, argv[4], &problem);
        unit_power_on(unit);
        play(unit, &recording, &dice);
        recording_close(&recording, &problem);
        logs_close(&problem);
        unit_free(unit);
    }
    fputs(problem.text, stderr);
    return argc == 5 && !problem_found(&problem) ? EXIT_SUCCESS : EXIT_FAILURE;
}
