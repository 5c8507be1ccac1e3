/* Debouncing and holds, by tables of time and contacts; and learning the ribbon's order. */
#include "drivers/timer.h"
#include "drivers/wiring.h"
#include "keys.h"
#include "store/store.h"
#include "support/testing.h"
#include "unit/host.h"

struct moment {
    unsigned ms;
    const char *closed; /* from then on; NULL ends a table */
};

static void close_only(const char *keys) {
    fake.contacts = 0;
    for (; *keys != '\0'; keys++) {
        fake.contacts |= host_contact(*keys);
    }
}

static void expect_presses(const struct moment *moments, const char *expected) {
    char presses[16] = "";
    size_t count = 0;
    fake_new();
    debounce_start();
    for (; fake.ms < 1000; fake.ms++) {
        if (moments->closed != NULL && moments->ms == fake.ms) {
            close_only(moments++->closed);
        }
        if (debounce_poll() && count < sizeof presses - 1) {
            presses[count++] = "147*2580369#ABCD"[debounce_latest()];
        }
    }
    assert_string_equal(presses, expected);
}

#define EXPECT(expected, ...) expect_presses((struct moment[]){__VA_ARGS__, {0, NULL}}, expected)

TEST(bounce_on_both_edges_is_one_press) {
    EXPECT("5", {0, "5"}, {1, ""}, {9, "5"}, {12, ""}, {20, "5"}, {60, ""}, {61, "5"}, {62, ""},
           {79, "5"}, {80, ""});
    EXPECT("D", {0, "D"}, {300, ""}, {318, "D"}, {500, ""});
}

TEST(quick_presses_all_count) {
    EXPECT("55", {0, "5"}, {70, ""}, {89, "5"}, {90, ""}, {100, "5"}, {170, ""});
    EXPECT("123", {0, "1"}, {40, "12"}, {60, "2"}, {80, "23"}, {100, "3"}, {140, ""});
}

TEST(keys_that_go_down_together_do_nothing) {
    EXPECT("", {0, "12"}, {1, "1"}, {3, "2"}, {5, "12"}, {100, "2"}, {200, ""});
    EXPECT("1", {0, "1"}, {8, "12"}, {100, ""});
}

TEST(a_possible_ghost_does_nothing) {
    EXPECT("45", {0, "4"}, {50, "45"}, {100, "4521"}, {200, "45"}, {300, ""});
    EXPECT("452", {0, "4"}, {50, "45"}, {100, "452"}, {150, "4521"}, {300, ""});
}

TEST(a_jammed_key_leaves_the_others_working) {
    EXPECT("5428", {0, "5"}, {100, "54"}, {150, "5"}, {200, "52"}, {250, "5"}, {300, "58"});
}

static const char *const *looks;

static void change_between_looks(void) {
    close_only(*looks++);
}

/* The keypad is one way at the first look of a poll, and another at the second. */
static bool is_a_press_with(const char *held, const char *first, const char *second) {
    const char *const both[] = {first, second};
    fake_new();
    close_only(held);
    debounce_start();
    looks = both;
    fake.on_scan = change_between_looks;
    return debounce_poll();
}

static bool is_a_press(const char *first, const char *second) {
    return is_a_press_with("", first, second);
}

TEST(a_new_contact_gets_a_second_look) {
    assert_true(is_a_press("5", "5"));
    assert_true(is_a_press("5", ""));              /* it outlasted the scan, and has bounced */
    assert_false(is_a_press_with("9", "59", "9")); /* a spike, whose end the scan could not see */
    assert_false(is_a_press("3", "13"));           /* the scan had passed 1 when both went down */
    assert_false(is_a_press("3", "1"));            /* the same, and 3 has bounced */
}

/* Expects each key with the millisecond in which it acts. O is off. */
static void expect_keys(bool is_4x3, const struct moment *moments, const char *expected) {
    char keys[80] = "";
    size_t length = 0;
    fake_new();
    wiring_set_straight(&saved.wiring);
    saved.keypad_is_4x3 = is_4x3;
    for (; fake.ms < 6000; fake.ms++) {
        if (moments->closed != NULL && moments->ms == fake.ms) {
            close_only(moments++->closed);
        }
        timers_poll();
        const enum key key = keys_poll();
        if (key != KEY_NONE && length < sizeof keys - 10) {
            length += (size_t)snprintf(keys + length, sizeof keys - length, "%c@%u ",
                                       "0123456789ABCD*#O"[key], (unsigned)fake.ms);
        }
    }
    assert_string_equal(keys, expected);
}

#define ON_4X4(keys, ...) expect_keys(false, (struct moment[]){__VA_ARGS__, {0, NULL}}, keys)
#define ON_4X3(keys, ...) expect_keys(true, (struct moment[]){__VA_ARGS__, {0, NULL}}, keys)

TEST(a_key_acts_at_once_and_held_for_a_second_goes_on_to_its_letter) {
    ON_4X4("#@100 ", {100, "#"}, {1050, ""});
    ON_4X4("#@100 A@1100 ", {100, "#"});
    ON_4X4("0@100 B@1100 ", {100, "0"});
    ON_4X4("*@100 D@1100 ", {100, "*"}, {3050, ""});
    ON_4X4("*@100 D@1100 O@3100 ", {100, "*"});
    ON_4X4("D@100 O@2100 ", {100, "D"});
    ON_4X4("5@100 ", {100, "5"});
    ON_4X4("A@100 ", {100, "A"});
}

TEST(a_hold_outlasts_a_bounce_but_not_a_release_or_another_key) {
    ON_4X4("#@100 A@1100 ", {100, "#"}, {500, ""}, {510, "#"});
    ON_4X4("#@100 #@700 A@1700 ", {100, "#"}, {600, ""}, {700, "#"});
    ON_4X4("#@100 1@500 ", {100, "#"}, {500, "#1"}, {600, "#"});
    ON_4X4("#@100 0@500 B@1500 ", {100, "#"}, {500, "#0"});
}

TEST(on_a_4x3_a_key_with_a_letter_acts_once_it_is_surely_let_go) {
    ON_4X3("5@100 ", {100, "5"}, {200, ""});
    ON_4X3("#@222 ", {100, "#"}, {200, ""});
    ON_4X3("0@1072 ", {100, "0"}, {1050, ""});
    ON_4X3("*@222 ", {100, "*"}, {101, ""}, {105, "*"}, {200, ""}, {205, "*"}, {210, ""});
}

TEST(on_a_4x3_a_hold_is_only_the_letter) {
    ON_4X3("A@1100 ", {100, "#"}, {1500, ""});
    ON_4X3("B@1100 ", {100, "0"}, {1500, ""});
    ON_4X3("D@1100 ", {100, "*"}, {1500, ""});
    ON_4X3("D@1100 O@3100 ", {100, "*"}, {4000, ""});
}

TEST(on_a_4x3_keys_that_overlap_act_in_their_order) {
    ON_4X3("0@150 1@151 ", {100, "0"}, {150, "01"}, {200, "1"}, {250, ""});
    ON_4X3("0@150 #@272 ", {100, "0"}, {150, "0#"}, {200, "#"}, {250, ""});
    ON_4X3("1@100 0@272 ", {100, "1"}, {150, "10"}, {200, "0"}, {250, ""});
}

static void nth_order(unsigned n, uint8_t order[4]) {
    uint8_t pool[] = {0, 1, 2, 3};
    for (unsigned left = 4; left > 0; n /= left--) {
        order[left - 1] = pool[n % left];
        pool[n % left] = pool[left - 1];
    }
}

static void contacts_of_ribbon(unsigned n, uint8_t contacts[CONTACT_COUNT]) {
    uint8_t rows[4];
    uint8_t columns[4];
    nth_order(n / 2 % 24, rows);
    nth_order(n / 48, columns);
    for (unsigned place = 0; place < CONTACT_COUNT; place++) {
        const unsigned row = rows[place / 4];
        const unsigned column = columns[place % 4];
        contacts[place] = (uint8_t)(n % 2 == 0 ? 4 * column + row : 4 * row + column);
    }
}

static const uint8_t keys_in_order[] = {1, 2, 3, KEY_HINT,  4,        5, 6,      KEY_UNDO,
                                        7, 8, 9, KEY_LIGHT, KEY_BACK, 0, KEY_OK, KEY_MENU};

TEST(learns_all_1152_ribbons) {
    for (unsigned n = 0; n < 1152; n++) {
        uint8_t contacts[CONTACT_COUNT];
        struct wiring wiring;
        contacts_of_ribbon(n, contacts);
        assert_int_equal(wiring_learn(&wiring, contacts),
                         n % 2 == 0 ? RIBBON_ROWS_FIRST : RIBBON_COLUMNS_FIRST);
        assert_true(wiring_is_valid(&wiring));
        for (unsigned place = 0; place < CONTACT_COUNT; place++) {
            assert_int_equal(wiring_key(&wiring, contacts[place]), keys_in_order[place]);
        }
    }
}

static void touch(uint8_t contact) {
    fake.contacts = (uint16_t)(1U << contact);
    host_wait(30);
    fake.contacts = 0;
    host_wait(30);
}

/* Through the self-test, as its owner would: a key held at power-up, then a wait at each letter. */
TEST(learns_and_saves_all_1152_ribbons_of_seven_wires) {
    for (unsigned n = 0; n < 1152; n++) {
        uint8_t contacts[CONTACT_COUNT];
        contacts_of_ribbon(n, contacts);
        fake_new();
        fake.contacts = (uint16_t)(1U << contacts[0]);
        host_power_on();
        fake.contacts = 0;
        host_wait(4000);
        for (unsigned place = 0; place < CONTACT_COUNT; place++) {
            if (place % 4 == 3) {
                host_wait(4000);
            } else {
                touch(contacts[place]);
            }
        }
        assert_non_null(strstr(host_lcd(), "ALL 12 KEYS"));
        host_wait(500);
        host_power_on();
        assert_true(saved.keypad_is_4x3);
        for (unsigned place = 0; place < CONTACT_COUNT; place++) {
            assert_true(place % 4 == 3 ||
                        wiring_key(&saved.wiring, contacts[place]) == keys_in_order[place]);
        }
    }
}

TEST(one_wrong_key_fits_no_ribbon) {
    for (unsigned n = 0; n < 1152 * 16; n++) {
        uint8_t contacts[CONTACT_COUNT];
        struct wiring wiring;
        contacts_of_ribbon(n / 16, contacts);
        contacts[n % 16] = (uint8_t)((contacts[n % 16] + 1 + n % 15) % 16);
        assert_int_equal(wiring_learn(&wiring, contacts), RIBBON_IMPOSSIBLE);
    }
}

TEST(refuses_wiring_that_is_no_ribbon) {
    assert_false(wiring_is_valid(&(struct wiring){{0, 1, 2, 4, 3, 5, 6, 7}}));
    assert_false(wiring_is_valid(&(struct wiring){{0, 1, 2, 3, 4, 5, 6, 6}}));
    assert_false(wiring_is_valid(&(struct wiring){{0, 1, 2, 3, 4, 5, 6, 200}}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bounce_on_both_edges_is_one_press),
        cmocka_unit_test(quick_presses_all_count),
        cmocka_unit_test(keys_that_go_down_together_do_nothing),
        cmocka_unit_test(a_possible_ghost_does_nothing),
        cmocka_unit_test(a_jammed_key_leaves_the_others_working),
        cmocka_unit_test(a_new_contact_gets_a_second_look),
        cmocka_unit_test(a_key_acts_at_once_and_held_for_a_second_goes_on_to_its_letter),
        cmocka_unit_test(a_hold_outlasts_a_bounce_but_not_a_release_or_another_key),
        cmocka_unit_test(on_a_4x3_a_key_with_a_letter_acts_once_it_is_surely_let_go),
        cmocka_unit_test(on_a_4x3_a_hold_is_only_the_letter),
        cmocka_unit_test(on_a_4x3_keys_that_overlap_act_in_their_order),
        cmocka_unit_test(learns_all_1152_ribbons),
        cmocka_unit_test(learns_and_saves_all_1152_ribbons_of_seven_wires),
        cmocka_unit_test(one_wrong_key_fits_no_ribbon),
        cmocka_unit_test(refuses_wiring_that_is_no_ribbon),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
