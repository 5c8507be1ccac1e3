/* cmocka, with the headers that it needs first, and a few helpers. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/base.h"

/* Defines a test. cmocka gives each a state, which none of them uses. A failure jumps out of the
 * body, and so never reaches testing_passed(). */
#define TEST(name)                                                                                 \
    static void name##_body(void);                                                                 \
    static void name(void **state __attribute__((unused))) {                                       \
        name##_body();                                                                             \
        testing_passed();                                                                          \
    }                                                                                              \
    static void name##_body(void)

/* cmocka has no hook for a failure, so every test is given a teardown. */
#undef cmocka_unit_test
#undef cmocka_unit_test_setup
#define cmocka_unit_test(test) cmocka_unit_test_teardown(test, testing_tear_down)
#define cmocka_unit_test_setup(test, setup)                                                        \
    cmocka_unit_test_setup_teardown(test, setup, testing_tear_down)

void testing_passed(void);
int testing_tear_down(void **state);

/* If the present test fails, or a sanitizer stops it, this is called to say what led there. */
void testing_on_failure(void (*explain)(FILE *out));

/* `make soak` multiplies the random tests' counts through SOAK, and changes their seed. */
static inline unsigned long testing_setting(const char *name, unsigned long usual) {
    const char *value = getenv(name);
    return value != NULL ? strtoul(value, NULL, 10) : usual;
}
