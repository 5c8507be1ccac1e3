/* The screens' rules, on the fullest screens that there are. The monkey tries them on the rest. */
#include "screens/exercise.h"
#include "store/store.h"
#include "support/testing.h"
#include "unit/frames.h"
#include "unit/host.h"
#include "unit/screen_rules.h"
#include "widgets/table.h"

enum { WITH_4X3 = 1, LOW_CELLS = 2, LONG_CAREER = 4, NO_HELP = 8 };

static const unsigned kits[] = {0, WITH_4X3, LOW_CELLS | LONG_CAREER, NO_HELP | LOW_CELLS,
                                WITH_4X3 | LOW_CELLS | LONG_CAREER};
static unsigned kit;

static void start(unsigned new_kit) {
    kit = new_kit;
    fake_new();
    fake.shortest_sleep_ms = 4;
    fake.battery_mv = (kit & LOW_CELLS) != 0 ? 3550 : 0;
    host_power_on();
    if ((kit & WITH_4X3) != 0) {
        host_learn_4x3();
    }
    if ((kit & LONG_CAREER) != 0) {
        memcpy(saved.names, "ABIGAILMAXIMUS", sizeof saved.names);
        memset(saved.match.wins, MAX_SCORE, sizeof saved.match.wins);
        saved.best_streak = MAX_SCORE;
        saved.stages_passed = (1U << STAGE_COUNT) - 1;
    }
    saved.help = (kit & NO_HELP) == 0;
    host_wait(15000);
}

static void watch(uint32_t ms) {
    for (uint32_t gone = 0; gone < ms; gone += 130) {
        host_wait(130);
        screen_rules_check_if_new();
    }
}

/* A full stop is a wait for any moves to be shown. */
static void tour(const char *keys) {
    for (; *keys != '\0'; keys++) {
        if (*keys == '.') {
            watch(2200);
        } else if ((kit & WITH_4X3) != 0 && *keys >= 'A') {
            host_hold("#0?*"[*keys - 'A'], 1030);
        } else if (*keys != ' ') {
            host_hold(*keys, 30);
        }
        screen_rules_check_if_new();
    }
}

/* Ends a game by its hints, and looks at all that follows. */
static void finish(void) {
    saved.help = true;
    for (unsigned moves = 0; moves < 40 && screen_current() == SCREEN_PLAY; moves++) {
        tour("A##A#.");
    }
    saved.help = (kit & NO_HELP) == 0;
    if (screen_current() == SCREEN_ENDING) {
        tour("A666444444444444444444444444444444444* #.");
    }
}

static void try_a_game(const char *set_up) {
    static const char *const opponents[] = {"0##", "3#", "1*"};
    for (size_t i = 0; i < COUNT_OF(opponents); i++) {
        tour("D1### 11 D"); /* so that there is an old game to offer */
        tour(set_up);
        tour(opponents[i]);
        tour(". 9. 10* 19#.** 1199 9999#.** 71 99999** ****** A######0#0A*");
        tour("11#.** 19#.** 7* 12#.** B.BB.D");
        tour(set_up);
        tour(opponents[i]);
        tour(". B. D");
        tour(set_up);
        tour(opponents[i]);
        tour(".");
        finish();
    }
}

TEST(every_kind_of_board_with_its_hints_ending_and_review) {
    static const char *const set_ups[] = {
        "61",
        "63",
        "64",
        "3 2 5 7#7#7#7#7#",
        "3 1 3 2000#1999#255#",
        "3 1 4 127#100#99#98#",
        "3 2 6 2000#1#1#1#1#1#",
        "3 2 7 2000#2000#2000#2000#2000#2000#2000#",
        "66 3 2 4 7#7#7#7#",
        "66 2 1 7 7#7#7#7#7#7#7#",
        "66 9 2 1 2000#",
        "66 9 1 3 2000#19#8#",
        "66 9 2 7 2000#2000#2000#2000#2000#2000#2000#",
    };
    for (size_t k = 0; k < COUNT_OF(kits); k++) {
        start(kits[k]);
        for (size_t i = 0; i < COUNT_OF(set_ups); i++) {
            try_a_game(set_ups[i]);
        }
    }
}

TEST(nim_2k_from_title_to_each_verdict) {
    for (size_t k = 0; k < COUNT_OF(kits); k++) {
        start(kits[k]);
        tour("D1.## . 8. 18. * 17. 1. 21. 27. B. 27 37 47 57 67. 76. A* #");
        tour("* 17 27 37 47 57 67 77. A* #");
        tour("D1# 2345678 9 # *2. *# # 11.");
    }
}

TEST(the_menus_the_settings_and_each_refusal_of_an_answer) {
    for (size_t k = 0; k < COUNT_OF(kits); k++) {
        start(kits[k]);
        tour("D5 11 22 66 3## 5* * 6* 2 9 3# D5 3#*");
        tour("D66 1 9 9 2 9 7 99999# 0# 2000#2000#2000#2000#2000#2000#2000# 9 3 D");
    }
}

TEST(every_lesson_and_the_boards_between) {
    for (size_t k = 0; k < COUNT_OF(kits); k++) {
        for (char stage = '1'; stage <= '9'; stage++) {
            start(kits[k]);
            tour((char[]){'D', '4', stage, '\0'});
            for (unsigned i = 0; i < 4; i++) {
                tour("##.* 11. A#0A* 19. 21. # AA#.");
            }
        }
        tour("D40");
        for (unsigned i = 0; i < 20; i++) {
            tour(i % 4 == 0 ? "11. A*#" : "AA#.* D40");
        }
    }
}

static void answer_rightly(void) {
    const struct position *position = table_now()->picture.position;
    if (screen_current() != SCREEN_PRACTICE || exercise_now()->outcome != OUTCOME_NONE_YET) {
        tour("#.");
    } else if (exercise_now()->asking_who_is_first) {
        tour(strategy_can_win(position) ? "#." : "*.");
    } else {
        const struct move move = strategy_best_move(position);
        const char row = (char)(table_needs_no_row() ? ' ' : '1' + move.row);
        tour((char[]){row, (char)('0' + move.count), '.', '\0'});
    }
}

TEST(a_pupil_who_passes_every_stage) {
    start(0);
    tour("D4");
    for (unsigned step = 0; saved.stages_passed != (1U << STAGE_COUNT) - 1; step++) {
        assert_true(step < 400);
        answer_rightly();
    }
    tour("## D534 D40 11. A*# 11. A*#");
}

TEST(the_self_test_and_the_notices) {
    start(0);
    tour("D54");
    watch(40000); /* no keys */
    tour("D54#. 123A456B789C*0#D 1");
    tour("D54#. 213A456B789C*0#D 1");
    tour("D54#. 123A");
    watch(60000); /* dead rows */
    tour("D54#. 1..23A456B789C*0#D 1");
    tour("D54#. 123..456..789..*0#");
    watch(20000);
    fake.contacts = host_contact('5');
    host_power_on();
    watch(20000);

    start(LOW_CELLS);
    fake.battery_mv = 2500;
    watch(15000);

    start(0);
    memset(fake.stuck_at_0, 0xFF, sizeof fake.stuck_at_0);
    tour("D51");
    watch(20000);
}

TEST(those_kept_the_rules_and_met_every_layout_and_screen) {
    screen_rules_verdict();
    for (unsigned layout = 0; layout < LAYOUT_COUNT; layout++) {
        if (!screen_rules_tally.layouts[layout]) {
            fail_msg("layout %u was never seen", layout);
        }
    }
    for (unsigned screen = 0; screen < SCREEN_COUNT; screen++) {
        if (!screen_rules_tally.screens[screen]) {
            fail_msg("screen %u was never seen", screen);
        }
    }
    print_message("# %lu screens checked\n", screen_rules_tally.checks);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_board_with_its_hints_ending_and_review),
        cmocka_unit_test(nim_2k_from_title_to_each_verdict),
        cmocka_unit_test(the_menus_the_settings_and_each_refusal_of_an_answer),
        cmocka_unit_test(every_lesson_and_the_boards_between),
        cmocka_unit_test(a_pupil_who_passes_every_stage),
        cmocka_unit_test(the_self_test_and_the_notices),
        cmocka_unit_test(those_kept_the_rules_and_met_every_layout_and_screen),
    };
    frames_begin();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
