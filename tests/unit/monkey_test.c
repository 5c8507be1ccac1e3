/* Random keys, holds, waits and power cuts on the host, with a referee looking on. */
#include "screens/screen.h"
#include "store/store.h"
#include "support/monkey.h"
#include "support/referee.h"
#include "support/testing.h"
#include "unit/drawing.h"
#include "unit/host.h"
#include "unit/screen_rules.h"
#include "view/flow.h"

enum kit { ON_USB, ON_CELLS, WITH_4X3 };

/* Long enough for any move and the machine's reply to be shown, and saved. */
enum { QUIET_MS = 2600, HOLD_MS = 1050 };

static struct dice dice;
static struct referee referee;
static enum kit kit;
static unsigned long visits[SCREEN_COUNT];

static bool one_in(uint32_t count) {
    return dice_below(&dice, count) == 0;
}

/* Only those pages that the referee follows are worth reading to their end. */
static struct sight read_screen(void) {
    static struct zx_screen turns[SIGHT_MOST_TURNS];
    static struct host_moment start;
    const enum screen screen = screen_current();
    const uint8_t count = flow_turn_count();
    const bool is_followed = screen == SCREEN_MENU || screen == SCREEN_REVIEW ||
                             (screen == SCREEN_HINT && flow_layout() == LAYOUT_PAGE);
    if (count == 1 || !is_followed) {
        host_read_display_file(turns);
        return sight_of(turns, 1);
    }
    assert_true(count <= SIGHT_MOST_TURNS);
    host_remember(&start);
    for (uint8_t turn = 0; turn < count; turn++) {
        drawing_draw(turn);
        host_read_display_file(&turns[turn]);
    }
    host_go_back(&start);
    return sight_of(turns, count);
}

static struct sight look(void) {
    host_expect_nothing_lost();
    screen_rules_check_if_new();
    visits[screen_current()]++;
    referee.told =
        (struct briefing){saved.match.board.limit, saved.match.board.avoid_last, saved.help};
    return read_screen();
}

static void pass(uint32_t ms) {
    host_wait(ms);
    const struct sight sight = look();
    if (fake.lcd_on) {
        referee_look(&referee, sight);
    }
}

static bool takes_keys(void) {
    return fake.lcd_on && screen_current() != SCREEN_FLAT;
}

/* Tells the referee of a key, unless the unit was in no state to take it. */
static void report(char key, bool taken, void (*tell)(struct referee *, char, struct sight)) {
    if (taken && takes_keys()) {
        tell(&referee, key, look());
    } else if (taken) {
        referee_lose_track(&referee);
    }
}

static char letter_for(char key) {
    static const char pairs[] = "#A0B*D";
    return (char)(strchr("#0*", key) != NULL ? strchr(pairs, key)[1] : '\0');
}

static void press(char key) {
    static const char held_for[] = "#0?*";
    const bool taken = takes_keys();
    if (kit == WITH_4X3 && key == 'C') {
        return;
    }
    if (kit == WITH_4X3 && key >= 'A') {
        fake.contacts = host_contact(held_for[key - 'A']);
        pass(990);
        host_hold(held_for[key - 'A'], 15);
        report(key, taken, referee_key);
    } else if (kit != WITH_4X3 && letter_for(key) != '\0' && one_in(12)) {
        fake.contacts = host_contact(key);
        host_wait(30);
        report(key, taken, referee_key);
        host_hold(key, HOLD_MS);
        report(letter_for(key), taken, referee_held);
    } else {
        host_hold(key, 20 + dice_below(&dice, 40));
        host_wait(15);
        report(key, taken, referee_key);
    }
    pass(taken ? 1 : 100);
}

static void expect_d_to_reach_the_menu(void) {
    if (takes_keys() && screen_current() != SCREEN_SELF_TEST) {
        press('D');
        if (kit == WITH_4X3 && screen_current() == SCREEN_NAMES) { /* that cleared the name */
            press('D');
        }
        assert_true(!takes_keys() || host_shows("1 NIM 2K"));
        press('#');
    }
}

static void cut_power(void) {
    const bool gently = !one_in(3);
    if (gently) {
        pass(QUIET_MS);
    }
    if (!board_eeprom_ready()) {
        dice_fill(&dice, &fake.eeprom[fake.last_written], 1);
    }
    fake.contacts = one_in(20) ? host_contact('1') : 0;
    host_power_on();
    fake.contacts = 0;
    referee_power_cut(&referee, gently);
    pass(50);
}

static void fumble(void) {
    for (unsigned left = 1 + dice_below(&dice, 8); left != 0; left--) {
        const uint16_t wired = kit == WITH_4X3 ? 0x0FFF : 0xFFFF;
        const uint16_t fistful = (uint16_t)dice_below(&dice, 65536);
        fake.contacts = wired & (one_in(3) ? fistful : host_contact(monkey_key(&dice)));
        host_wait(1 + dice_below(&dice, one_in(4) ? 4000 : 60));
        fake.contacts = 0;
        host_wait(1 + dice_below(&dice, 40));
        look();
    }
    referee_lose_track(&referee);
    pass(200);
}

/* Left to itself the monkey would seldom get so far, or stay for long. */
static void take_a_short_cut(void) {
    static const char *const routes[] = {
        "D61", "D62",   "D63", "D64", "D65",       "D66",  "D66321", "D3#1",  "D3129#",
        "D2",  "D1###", "AA#", "AA#", "AA#AA#AA#", "A44#", "BB",     "D56D#", "D3113#1#13A#"};
    for (const char *key = routes[dice_below(&dice, COUNT_OF(routes))]; *key != '\0'; key++) {
        press(*key);
        pass(referee.seen.moving ? QUIET_MS : 1);
    }
}

static void act(void) {
    const uint32_t luck = dice_below(&dice, 1000);
    if (luck < 6) {
        cut_power();
    } else if (luck < 12) {
        expect_d_to_reach_the_menu();
    } else if (luck < 16) {
        fumble();
    } else if (luck < 18 && kit == ON_CELLS) {
        fake.battery_mv = (uint16_t)(3400 + dice_below(&dice, 1400));
    } else if (luck < 60) {
        take_a_short_cut();
    } else {
        press(monkey_key(&dice));
        pass(referee.seen.moving && !one_in(5) ? QUIET_MS : monkey_pause_ms(&dice));
    }
}

static void let_monkey_play(enum kit its_kit) {
    kit = its_kit;
    dice.state = testing_setting("SEED", 1) + kit + (HOST_IS_16X2 ? 100 : 0);
    referee = (struct referee){0};
    memset(visits, 0, sizeof visits);
    fake_new();
    fake.battery_mv = kit == ON_CELLS ? 4500 : 0;
    host_power_on();
    if (kit == WITH_4X3) {
        host_learn_4x3();
    }
    fake.shortest_sleep_ms = 4;
    pass(1);
    for (unsigned long left = 40000 * testing_setting("SOAK", 1); left > 0; left--) {
        act();
    }
    screen_rules_verdict();
    for (unsigned kind = 0; kind < JUDGED_COUNT; kind++) {
        if (referee.counts[kind] < 3 && !(kind == JUDGED_IDLE_HOLD && kit == WITH_4X3)) {
            fail_msg("the referee judged only %lu of kind %u", referee.counts[kind], kind);
        }
    }
    for (unsigned screen = 0; screen < SCREEN_COUNT; screen++) {
        if (visits[screen] == 0 && screen != SCREEN_NOTICE && screen != SCREEN_FLAT) {
            fail_msg("screen %u was never seen", screen);
        }
    }
    print_message("# judged: %lu moves, %lu replies, %lu endings\n", referee.counts[JUDGED_MOVE],
                  referee.counts[JUDGED_MACHINE_MOVE], referee.counts[JUDGED_ENDING]);
}

TEST(keeps_the_rules_on_usb_power) {
    let_monkey_play(ON_USB);
}

TEST(keeps_the_rules_on_cells) {
    let_monkey_play(ON_CELLS);
}

TEST(keeps_the_rules_with_a_4x3_keypad) {
    let_monkey_play(WITH_4X3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keeps_the_rules_on_usb_power),
        cmocka_unit_test(keeps_the_rules_on_cells),
        cmocka_unit_test(keeps_the_rules_with_a_4x3_keypad),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
