/* The warning of low cells takes turns with a board's news. */
#include "support/testing.h"
#include "unit/host.h"

TEST(cells_that_recover_leave_no_turn_blank) {
    for (unsigned low_for_ms = 0; low_for_ms < 15000; low_for_ms += 1000) {
        fake_new();
        fake.battery_mv = 3550;
        host_power_on();
        host_wait(10000);
        host_press("613#1");
        host_wait(3000 + low_for_ms);
        fake.battery_mv = 4500;
        for (unsigned ms = 0; ms < 5000; ms += 100) {
            host_wait(100);
            if (!host_shows("LO BAT") && !host_shows("I TOOK 3") && !host_shows("YOU 0 ME 0")) {
                fail_msg("the news is blank:\n%s", host_lcd());
            }
        }
        assert_false(host_shows("LO BAT"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cells_that_recover_leave_no_turn_blank),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
