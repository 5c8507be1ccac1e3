/* Unit tests that fail on purpose, so that working_test.sh can read what is printed. */
#include "support/testing.h"
#include "unit/host.h"

static void play_a_little(void) {
    fake_new();
    host_power_on();
    host_press("1###23");
    host_wait(2000);
}

TEST(passes) {
    play_a_little();
}

TEST(fails_with_no_screen) {
    fail();
}

TEST(fails_on_a_screen) {
    static struct host_moment moment;
    play_a_little();
    host_remember(&moment);
    host_press("99");
    host_go_back(&moment);
    host_power_on();
    host_hold('4', 400);
    fake.contacts = host_contact('7') | host_contact('8');
    host_wait(5);
    assert_non_null(strstr(host_lcd(), "ZEBRA"));
}

TEST(overflows) {
    play_a_little();
    char *volatile bytes = malloc(1);
    memcpy(bytes, host_lcd(), host_cells());
    puts(bytes);
    free(bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(passes),
        cmocka_unit_test(fails_with_no_screen),
        cmocka_unit_test(fails_on_a_screen),
        cmocka_unit_test(overflows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
