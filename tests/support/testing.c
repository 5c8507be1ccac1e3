#include "support/testing.h"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#endif

static void (*explain_failure)(FILE *out);

void testing_on_failure(void (*explain)(FILE *out)) {
    explain_failure = explain;
}

void testing_passed(void) {
    explain_failure = NULL;
}

static void explain_once(void) {
    void (*const explain)(FILE *) = explain_failure;
    explain_failure = NULL;
    if (explain != NULL) {
        explain(stdout);
        fflush(stdout);
    }
}

int testing_tear_down(void **state) {
    (void)state;
    explain_once();
    return 0;
}

/* TEST_FILTER keeps only the tests with that word in their names. */
__attribute__((constructor)) static void set_up(void) {
    static char pattern[200];
    const char *word = getenv("TEST_FILTER");
    if (word != NULL) {
        snprintf(pattern, sizeof pattern, "*%s*", word);
        cmocka_set_test_filter(pattern);
    }
#ifdef __SANITIZE_ADDRESS__
    __sanitizer_set_death_callback(explain_once);
#endif
}

#if defined __SANITIZE_ADDRESS__ && defined FOR_DEBUGGER
/* A debugger stops at an abort, and the search for leaks cannot run under one. */
const char *__asan_default_options(void) {
    return "abort_on_error=1:detect_leaks=0";
}

const char *__ubsan_default_options(void);
const char *__ubsan_default_options(void) {
    return "abort_on_error=1";
}
#endif
