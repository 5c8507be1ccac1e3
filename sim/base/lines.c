#include "base/lines.h"

#include <errno.h>
#include <string.h>

static void replace_all(char *line, const char *from, char to) {
    for (char *found = strstr(line, from); found != NULL; found = strstr(found + 1, from)) {
        *found = to;
        memmove(found + 1, found + strlen(from), strlen(found + strlen(from)) + 1);
    }
}

static char *tidy(char *line) {
    replace_all(line, "\xEF\xBB\xBF", ' '); /* a byte-order mark */
    replace_all(line, "\xC2\xA0", ' ');     /* a no-break space */
    replace_all(line, "\t", ' ');
    replace_all(line, "“", '"');
    replace_all(line, "”", '"');
    replace_all(line, "‘", '\'');
    replace_all(line, "’", '\'');
    for (size_t length = strlen(line); length > 0 && line[length - 1] == ' '; length--) {
        line[length - 1] = '\0';
    }
    return line + strspn(line, " ");
}

static bool read_line(FILE *file, char *line, size_t size, struct problem *problem) {
    size_t length = 0;
    int byte = fgetc(file);
    const bool any = byte != EOF;
    for (; byte != EOF && byte != '\n' && byte != '\r'; byte = fgetc(file)) {
        if ((byte < ' ' && byte != '\t') || byte >= 0xFE) {
            return problem_note(problem, "this is not plain text: save it as UTF-8");
        }
        if (length == size - 1) {
            return problem_note(problem, "the line is longer than %zu bytes", size - 1);
        }
        line[length++] = (char)byte;
    }
    line[length] = '\0';
    if (byte == '\r' && (byte = fgetc(file)) != '\n') {
        ungetc(byte, file);
    }
    return ferror(file) ? problem_note(problem, "%s", strerror(errno)) : any;
}

char *lines_read(FILE *file, char *line, size_t size, struct problem *problem) {
    return read_line(file, line, size, problem) ? tidy(line) : NULL;
}
