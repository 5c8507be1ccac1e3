/* Writes a suite of test cases as JUnit XML. Any bytes at all are safe in its texts: what XML
 * cannot hold, such as a control character or a byte that is not UTF-8, becomes U+FFFD. */
#pragma once

#include <stdio.h>

#include "base/base.h"

enum junit_verdict { JUNIT_PASSED, JUNIT_FAILURE, JUNIT_ERROR, JUNIT_SKIPPED, JUNIT_VERDICTS };

struct junit_case {
    const char *file;
    enum junit_verdict verdict;
    double seconds;
    /* For one that did not pass. */
    unsigned line; /* 0 for none */
    struct problem message;
    char *detail; /* may be NULL */
};

size_t junit_count(const struct junit_case *cases, size_t count, enum junit_verdict verdict);

void junit_print(const char *suite, const struct junit_case *cases, size_t count, FILE *out);
