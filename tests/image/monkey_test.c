/* Random keys, timings and power cuts on the real images. The simulator adds checks of its own. */
#include "image/expect.h"
#include "support/monkey.h"
#include "support/referee.h"

static struct dice dice;
static struct referee referee;

static bool in_self_test(const struct unit *unit) {
    return glass_shows(&unit->lcd, "█") || glass_shows(&unit->lcd, "LCD: ") ||
           glass_shows(&unit->lcd, "ANY KEY GOES ON");
}

/* The display file is whole whenever the CPU sleeps, and it never goes long without. */
static struct sight look(struct unit *unit) {
    for (unsigned tries = 0; unit->chip.state == CPU_AWAKE; tries++) {
        expect_healthy(unit);
        assert_true(tries < 10000);
        unit_run(unit, 17 * US);
    }
    expect_healthy(unit);
    size_t capacity = 0;
    const uint8_t *file = unit_display_file(unit, &capacity);
    struct zx_screen screen;
    assert_true(zx_screen_read(&screen, file, capacity));
    const struct saved state = rig_saved(unit);
    referee.told =
        (struct briefing){state.match.board.limit, state.match.board.avoid_last, state.help};
    return sight_of(&screen, 1);
}

static void hold(struct unit *unit, const char *keys, nanoseconds duration) {
    unit->keypad.bounce = dice_below(&dice, 20000) * US;
    handle_keys(unit, keys, true);
    unit_run(unit, duration + dice_below(&dice, 1000) * US);
    handle_keys(unit, keys, false);
}

/* Slowly enough that the key is sure to count, once. */
static void press(struct unit *unit, char key) {
    const bool wakes = !unit->lcd.display_on;
    hold(unit, (char[]){key, '\0'}, (25 + dice_below(&dice, 40)) * MS);
    unit_run(unit, (wakes ? 300 : 50) * MS);
    if (!wakes) {
        referee_key(&referee, key, look(unit));
    }
}

static void expect_d_to_reach_the_menu(struct unit *unit) {
    if (unit->lcd.display_on && !in_self_test(unit)) {
        press(unit, 'D');
        expect_within(unit, "1 NIM 2K", 50 * MS);
        press(unit, '#');
    }
}

static void fumble(struct unit *unit) {
    char keys[4] = "";
    for (unsigned count = dice_below(&dice, 2) == 0 ? 3 : 1; count-- > 0;) {
        keys[count] = monkey_key(&dice);
    }
    hold(unit, keys, dice_below(&dice, dice_below(&dice, 2) == 0 ? 3000 : 60) * MS);
    unit_run(unit, (20 + dice_below(&dice, 30)) * MS);
}

static void act(struct unit *unit) {
    const uint32_t luck = dice_below(&dice, 1000);
    if (luck < 10) {
        handle_power_cycle(unit);
        referee_power_cut(&referee, false);
    } else if (luck < 30) {
        expect_d_to_reach_the_menu(unit);
    } else if (luck < 50) {
        for (unsigned left = 1 + dice_below(&dice, 8); left != 0; left--) {
            fumble(unit);
        }
        unit_run(unit, 300 * MS);
        referee_lose_track(&referee);
    } else {
        press(unit, monkey_key(&dice));
        unit_run(unit, monkey_pause_ms(&dice) * MS);
    }
    const struct sight sight = look(unit);
    if (unit->lcd.display_on) {
        referee_look(&referee, sight);
    }
}

TEST_ON_EACH_RIG(survives_a_monkey) {
    const unsigned long events = (rig == RIG_HANDHELD ? 6000 : 3000) * testing_setting("SOAK", 1);
    dice.state = testing_setting("SEED", 1) + rig;
    struct unit *unit = rig_start(rig, (uint32_t)dice.state);
    referee = (struct referee){0};
    referee_look(&referee, look(unit));
    for (unsigned long event = 0; event < events; event++) {
        act(unit);
    }
    assert_true(referee.counts[JUDGED_MOVE] > events / 200);
    print_message("# stack: %u bytes used of %u proved\n", chip_stack_used(&unit->chip),
                  rig_budget(unit, "stack"));
    expect_clean_finish(unit);
}

int main(void) {
    const struct CMUnitTest tests[] = {ON_EACH_RIG(survives_a_monkey)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
