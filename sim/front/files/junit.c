#include "front/files/junit.h"

#include <locale.h>
#include <string.h>
#include <wchar.h>

/* XML 1.0's production Char. */
static bool xml_has(wchar_t code) {
    return code == '\t' || code == '\n' || code == '\r' || (code >= ' ' && code <= 0xD7FF) ||
           (code >= 0xE000 && code <= 0xFFFD) || (code >= 0x10000 && code <= 0x10FFFF);
}

/* A reader would turn the line ends and tabs of an attribute into spaces, and a CR anywhere. */
static void print_text(const char *text, bool in_attribute, FILE *out) {
    const char *special = in_attribute ? "<>&\"\r\n\t" : "<>&\r";
    while (*text != '\0') {
        wchar_t code = 0;
        const size_t length = mbrtowc(&code, text, strlen(text), &(mbstate_t){0});
        const bool is_whole = length < (size_t)-2;
        if (!is_whole || !xml_has(code)) {
            fputs("&#xFFFD;", out);
        } else if (strchr(special, *text) != NULL) {
            fprintf(out, "&#%d;", *text);
        } else {
            fwrite(text, 1, length, out);
        }
        text += is_whole ? length : 1;
    }
}

static void print_attribute(const char *name, const char *value, FILE *out) {
    fprintf(out, " %s=\"", name);
    print_text(value, true, out);
    fputc('"', out);
}

static void print_case(const char *suite, const struct junit_case *test, FILE *out) {
    static const char *const elements[JUNIT_VERDICTS] = {NULL, "failure", "error", "skipped"};
    fputs("    <testcase", out);
    print_attribute("classname", suite, out);
    print_attribute("name", test->file, out);
    print_attribute("file", test->file, out);
    if (test->line != 0) {
        fprintf(out, " line=\"%u\"", test->line);
    }
    fprintf(out, " time=\"%.3f\"", test->seconds);
    if (test->verdict == JUNIT_PASSED) {
        fputs("/>\n", out);
        return;
    }
    fprintf(out, ">\n      <%s", elements[test->verdict]);
    print_attribute("message", test->message.text, out);
    fputc('>', out);
    print_text(test->detail != NULL ? test->detail : test->message.text, false, out);
    fprintf(out, "</%s>\n    </testcase>\n", elements[test->verdict]);
}

size_t junit_count(const struct junit_case *cases, size_t count, enum junit_verdict verdict) {
    size_t found = 0;
    for (size_t i = 0; i < count; i++) {
        found += cases[i].verdict == verdict;
    }
    return found;
}

void junit_print(const char *suite, const struct junit_case *cases, size_t count, FILE *out) {
    setlocale(LC_CTYPE, "C.UTF-8");
    double seconds = 0;
    for (size_t i = 0; i < count; i++) {
        seconds += cases[i].seconds;
    }
    fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n  <testsuite", out);
    print_attribute("name", suite, out);
    fprintf(out, " tests=\"%zu\" failures=\"%zu\" errors=\"%zu\" skipped=\"%zu\" time=\"%.3f\">\n",
            count, junit_count(cases, count, JUNIT_FAILURE), junit_count(cases, count, JUNIT_ERROR),
            junit_count(cases, count, JUNIT_SKIPPED), seconds);
    for (size_t i = 0; i < count; i++) {
        print_case(suite, &cases[i], out);
    }
    fputs("  </testsuite>\n</testsuites>\n", out);
}
