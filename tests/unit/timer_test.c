/* No timer is slept through, though the clock may tick between any two looks at it. */
#include "drivers/timer.h"
#include "support/testing.h"
#include "unit/host.h"

/* Here the clock runs on while a step is being taken. */
enum { LATEST_MS = 12, REMINDER_MS = 1100 };

static struct dice dice;

static void tick_by_chance(void) {
    fake.ms += dice_below(&dice, 4) == 0;
}

/* Several timers at once, many of them ending together, over many wraps of the clock. */
TEST(each_timer_runs_out_once_and_on_time) {
    uint64_t due[TIMER_COUNT] = {0};
    unsigned long expiries = 0;
    dice.state = testing_setting("SEED", 1);
    fake_new();
    fake.ms = 1;
    fake.on_millis = tick_by_chance;
    for (unsigned step = 0; step < 300000; step++) {
        timers_poll();
        for (enum timer timer = 0; timer < TIMER_COUNT; timer++) {
            if (timer_expired(timer)) {
                assert_true(due[timer] != 0 && fake.ms >= due[timer]);
                due[timer] = 0;
                expiries++;
            }
            assert_int_equal(timer_running(timer), due[timer] != 0);
            assert_true(due[timer] == 0 || fake.ms <= due[timer] + LATEST_MS);
        }
        const enum timer chosen = (enum timer)dice_below(&dice, TIMER_COUNT);
        const uint32_t luck = dice_below(&dice, 20);
        if (luck == 0) {
            timer_stop(chosen);
            due[chosen] = 0;
        } else if (luck < 12) {
            const uint16_t ms = (uint16_t)dice_below(&dice, luck == 1 ? 32000 : 6);
            due[chosen] = fake.ms + ms;
            timer_start(chosen, ms);
        }
        const int safe = timers_poll();
        fake.ms += safe > 0 && luck % 4 == 0 ? (unsigned)safe : 0;
    }
    assert_true(expiries > 100000);
}

static unsigned looks_until_tick;

static unsigned tick_ms; /* a step that draws can take several */

static void tick_at_one_look(void) {
    fake.ms += looks_until_tick-- == 0 ? tick_ms : 0;
}

static bool reminder_is_up(void) {
    return host_shows("ROWS 1 TO");
}

TEST(a_timer_that_runs_out_between_the_poll_and_the_sleep_is_not_slept_through) {
    for (unsigned n = 0; n < 4 * 3 * 12; n++) {
        fake_new();
        host_power_on();
        host_press("1###");
        host_wait(2000);
        host_press("9");
        host_wait(REMINDER_MS - 60 - 1 - n % 4);
        assert_true(reminder_is_up());
        tick_ms = 1 + n / 4 % 3;
        looks_until_tick = n / (4 * 3);
        fake.on_millis = tick_at_one_look;
        host_wait(LATEST_MS);
        assert_false(reminder_is_up());
    }
}

/* Somewhere in these seconds the reminder ends in the same millisecond as each other timer. */
TEST(timers_that_run_out_together_are_all_served) {
    static struct host_moment at_the_board;
    fake_new();
    fake.battery_mv = 4500;
    host_power_on();
    host_press("1###");
    host_remember(&at_the_board);
    for (uint32_t delay = 0; delay < 8000; delay++) {
        host_go_back(&at_the_board);
        host_wait(delay);
        host_press("9");
        host_wait(REMINDER_MS - 60 + LATEST_MS);
        assert_false(reminder_is_up());
        assert_true(timer_running(TIMER_GAUGE) && timer_running(TIMER_IDLE));
        host_wait(100);
        assert_true(timer_running(TIMER_LCD_REPAIR));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_timer_runs_out_once_and_on_time),
        cmocka_unit_test(a_timer_that_runs_out_between_the_poll_and_the_sleep_is_not_slept_through),
        cmocka_unit_test(timers_that_run_out_together_are_all_served),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
