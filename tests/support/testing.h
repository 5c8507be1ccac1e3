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

/* Defines a test. cmocka gives each a state, which none of them uses. */
#define TEST(name) static void name(void **state __attribute__((unused)))

/* `make soak` multiplies the random tests' counts through SOAK, and changes their seed. */
static inline unsigned long testing_setting(const char *name, unsigned long usual) {
    const char *value = getenv(name);
    return value != NULL ? strtoul(value, NULL, 10) : usual;
}
