/* The shield's image: how soon a press shows, and a monkey on its buttons, with the referee. */
#include "image/button_sight.h"
#include "image/expect.h"
#include "support/referee.h"
#include "support/shield_rig.h"

#define LATENCY_LIMIT (40 * MS)

static struct dice dice;
static struct referee referee;

static struct unit *start(enum ladder_make make) {
    dice.state = testing_setting("SEED", 1) + make;
    return shield_rig_start(make, (uint32_t)dice.state);
}

static void time_a_tour(nanoseconds bounce) {
    struct unit *unit = start(LADDER_DFROBOT);
    struct shield_latencies latencies = {0};
    unit->keypad.bounce = bounce;
    shield_rig_time_tour(unit, &latencies);
    assert_in_range(latencies.worst, 1, LATENCY_LIMIT);
    expect_clean_finish(unit);
}

TEST(a_press_shows_within_40_ms) {
    time_a_tour(5 * MS);
    time_a_tour(15 * MS);
}

/* ---- The monkey ---- */

static bool shows(const struct button_sight *seen, const char *text) {
    return strstr(seen->glass.text[0], text) != NULL || strstr(seen->glass.text[1], text) != NULL;
}

/* No key of a keypad is named, and every shape has its glyph. */
static void expect_made_for_buttons(const struct button_sight *seen) {
    static const char *const banned[] = {"#", "KEY", "* BACK", "ROW?", "JUMP", "░", "_", ">"};
    for (size_t i = 0; i < COUNT_OF(banned); i++) {
        if (shows(seen, banned[i])) {
            fail_msg("the glass shows %s:\n%s\n%s", banned[i], seen->glass.text[0],
                     seen->glass.text[1]);
        }
    }
}

static struct button_sight look(struct unit *unit) {
    while (unit->chip.state == CPU_AWAKE || unit_now(unit) - unit->lcd.last_pulse < 2 * MS) {
        expect_healthy(unit);
        unit_run(unit, 330 * US);
    }
    const struct saved state = rig_saved(unit);
    const struct position *board = &state.match.board;
    referee.told = (struct briefing){board->limit, board->avoid_last, state.help};
    const struct button_sight seen =
        button_sight_of(unit, board->limit != 0 && board->row_count == 1);
    expect_made_for_buttons(&seen);
    return seen;
}

/* What a held Select brings up covers the board, and is not a screen of its own. */
static bool in_extras;

static void watch(struct unit *unit) {
    const struct button_sight seen = look(unit);
    if (unit->lcd.display_on && !in_extras) {
        referee_look(&referee, seen.sight);
    }
}

static void move_button(struct unit *unit, char button, bool down) {
    unit->keypad.bounce = dice_below(&dice, 15000) * US;
    handle_keys(unit, (char[]){button, '\0'}, down);
    unit_run(unit, LATENCY_LIMIT + dice_below(&dice, 10000) * US);
}

/* The referee knows a choice by its key on a keypad. */
static void tell_choice(const char *choice, struct sight sight) {
    static const struct {
        const char *words;
        char key;
    } keys[] = {{"HINT", 'A'}, {"UNDO", 'B'}, {"MENU", 'D'}, {"LEARN", '4'}};
    char key = '*';
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        key = (char)(strcmp(choice, keys[i].words) == 0 ? keys[i].key : key);
    }
    /* A page is seen only a turn at a time, which is too little to follow these. */
    if (strcmp(choice, "PLAY") == 0 || strcmp(choice, "PLAY ON") == 0 ||
        strcmp(choice, "OLD GAME") == 0) {
        referee.game.known = false;
    }
    if (key == '4') {
        referee.seen.kind = SIGHT_MENU;
    }
    if (strcmp(choice, "RESUME") == 0 || strcmp(choice, "SWITCH OFF") == 0 ||
        (in_extras && key == '*')) {
        referee_look(&referee, sight);
    } else {
        referee_key(&referee, key, sight);
    }
}

static void press_select(struct unit *unit) {
    move_button(unit, 's', true);
    const struct button_sight before = look(unit);
    const bool is_taking = before.is_picking && (shows(&before, ".") || shows(&before, "█"));
    if (!in_extras) {
        referee_look(&referee, before.sight);
    }
    move_button(unit, 's', false);
    const struct sight after = look(unit).sight;
    const unsigned row = before.row == 0 && referee.game.needs_no_row ? 1 : before.row;
    if (is_taking) {
        referee.game.known &= before.count != 0;
        referee_pick(&referee, row, before.count, after);
    } else if (shows(&before, "█") && (before.pointed[0] != '\0' || shows(&before, "↕"))) {
        tell_choice(before.pointed, after);
        in_extras = false;
    }
}

static void hold_select(struct unit *unit) {
    handle_keys(unit, "s", true);
    unit_run(unit, SHIELD_SELECT_HOLD);
    move_button(unit, 's', false);
    const struct button_sight seen = look(unit);
    in_extras = seen.pointed[0] != '\0';
}

static void fumble(struct unit *unit) {
    for (unsigned left = 1 + dice_below(&dice, 8); left != 0; left--) {
        const char buttons[] = {BUTTON_LABELS[dice_below(&dice, 5)],
                                BUTTON_LABELS[dice_below(&dice, 5)], '\0'};
        handle_keys(unit, buttons, true);
        unit_run(unit, dice_below(&dice, dice_below(&dice, 3) == 0 ? 2000 : 40) * MS);
        handle_keys(unit, buttons, false);
        unit_run(unit, dice_below(&dice, 40) * MS);
    }
}

/* Wherever it is, a held Select leads to the menu. */
static void expect_way_to_menu(struct unit *unit) {
    for (unsigned tries = 0; strcmp(look(unit).pointed, "MENU") != 0; tries++) {
        assert_true(tries < 8);
        if (tries < 2) { /* a title may have taken the first */
            hold_select(unit);
        } else {
            handle_press(unit, "d");
        }
    }
    handle_press(unit, "s");
    expect_within(unit, " NIM 2K", 0);
    in_extras = false;
}

static void act(struct unit *unit) {
    const uint32_t luck = dice_below(&dice, 1000);
    const struct button_sight seen = look(unit);
    if (!unit->lcd.display_on) {
        handle_press_paced(unit, "l", 100 * MS, 200 * MS);
        assert_true(unit->lcd.display_on);
    } else if (shows(&seen, "PRESS UP")) {
        shield_rig_teach(unit);
    } else if (luck < 5) {
        handle_power_cycle(unit);
        referee_power_cut(&referee, false);
        in_extras = false;
    } else if (luck < 8) {
        fumble(unit);
        unit_run(unit, 300 * MS);
        handle_power_cycle(unit);
        referee_power_cut(&referee, false);
        in_extras = false;
    } else if (luck < 16) {
        referee_lose_track(&referee);
        expect_way_to_menu(unit);
    } else if (luck < 50 && seen.is_picking) {
        hold_select(unit);
    } else if (luck < 480) {
        press_select(unit);
    } else {
        const char button = "uuudddddrrrl"[dice_below(&dice, 12)];
        move_button(unit, button, true);
        move_button(unit, button, false);
        in_extras &= button != 'l';
        if (button == 'r' && shows(&seen, "↕") && !seen.is_picking) {
            referee.game.known = false;
        }
    }
    unit_run(unit, dice_below(&dice, dice_below(&dice, 20) == 0 ? 2000 : 30) * MS);
    watch(unit);
}

TEST(the_shield_survives_a_monkey) {
    const unsigned long events = 800 * testing_setting("SOAK", 1);
    for (enum ladder_make make = LADDER_DFROBOT; make <= LADDER_CYTRON; make++) {
        struct unit *unit = start(make);
        referee = (struct referee){0};
        in_extras = false;
        watch(unit);
        for (unsigned long event = 0; event < events; event++) {
            act(unit);
        }
        print_message("# judged %lu moves, %lu of the machine's, %lu undos and %lu endings\n",
                      referee.counts[JUDGED_MOVE], referee.counts[JUDGED_MACHINE_MOVE],
                      referee.counts[JUDGED_UNDO], referee.counts[JUDGED_ENDING]);
        assert_true(referee.counts[JUDGED_MOVE] > events / 100);
        expect_clean_finish(unit);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_press_shows_within_40_ms),
                                       cmocka_unit_test(the_shield_survives_a_monkey)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
