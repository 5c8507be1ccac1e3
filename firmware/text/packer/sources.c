#include "text/packer/sources.h"

#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct string strings[MOST_STRINGS];
size_t string_count;

static char source[1 << 16];

void sources_refuse(const struct string *string, const char *reason) {
    fprintf(stderr, "%s:%u: %s\n", string->path, string->line, reason);
    exit(EXIT_FAILURE);
}

static _Noreturn void fail(const char *path) {
    perror(path);
    exit(EXIT_FAILURE);
}

static void load(const char *path) {
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        fail(path);
    }
    const size_t length = fread(source, 1, sizeof source - 1, file);
    source[length] = '\0';
    if (!feof(file)) {
        sources_refuse(&(struct string){.path = path, .line = 1}, "cannot be read whole");
    }
    fclose(file);
}

static bool starts(const char *at, const char *word) {
    return strncmp(at, word, strlen(word)) == 0;
}

static const char *past(const char *at, const char *word) {
    const char *found = strstr(at, word);
    return found != NULL ? found + strlen(word) : strchr(at, '\0');
}

/* Passes one comment, word or other thing that is not a text. */
static const char *past_code(const char *at) {
    if (starts(at, "/*")) {
        return past(at + 2, "*/");
    }
    if (starts(at, "//") || *at == '#') {
        return past(at, "\n");
    }
    if (starts(at, "_Static_assert")) {
        return past(at, "\");");
    }
    if (starts(at, "'\\") && at[2] != '\0') {
        return past(at + 3, "'");
    }
    return *at == '\'' ? past(at + 1, "'") : at + 1;
}

static void append(struct string *string, char character) {
    const size_t length = strlen(string->characters);
    if (length == LONGEST_STRING) {
        sources_refuse(string, "the text is too long");
    }
    string->characters[length] = character;
}

/* Takes what follows a quote, and returns what follows its partner. */
static const char *read_quoted(const char *at, struct string *string) {
    for (; *at != '"'; at++) {
        if (starts(at, "\\n")) {
            append(string, '\n');
            at++;
        } else if (starts(at, "\\\"")) {
            append(string, *++at);
        } else if (*at == '\n' || *at == '\0') {
            sources_refuse(string, "the text has no end");
        } else {
            append(string, *at);
        }
    }
    return at + 1;
}

static const char *read_string(const char *at, struct string *string) {
    string->start = (size_t)(at - source);
    for (const char *before = source; before != at; before++) {
        string->line += *before == '\n';
    }
    while (*at == '"' || starts(at, "VERSION")) {
        if (*at == '"') {
            at = read_quoted(at + 1, string);
        } else {
            read_quoted(VERSION "\"", string);
            at += strlen("VERSION");
        }
        string->end = (size_t)(at - source);
        while (isspace((unsigned char)*at)) {
            at++;
        }
    }
    return at;
}

void sources_read(const char *path) {
    load(path);
    for (const char *at = source; *at != '\0';) {
        if (*at != '"') {
            at = past_code(at);
        } else if (string_count == MOST_STRINGS) {
            sources_refuse(&strings[string_count - 1], "there are more texts than MOST_STRINGS");
        } else {
            strings[string_count] = (struct string){.path = path, .line = 1};
            at = read_string(at, &strings[string_count++]);
        }
    }
}

void sources_copy(const char *path, const char *folder) {
    char name[4096];
    const char *slash = strrchr(path, '/');
    snprintf(name, sizeof name, "%s/%s", folder, slash != NULL ? slash + 1 : path);
    FILE *copy = fopen(name, "wb");
    if (copy == NULL) {
        fail(name);
    }
    load(path);
    fprintf(copy, "#line 1 \"%s\"\n", path); /* for warnings, and for gdb */
    size_t at = 0;
    for (const struct string *string = strings; string != strings + string_count; string++) {
        if (string->path != path) {
            continue;
        }
        fprintf(copy, "%.*s%u", (int)(string->start - at), source + at, string->number);
        for (at = string->start; at != string->end; at++) {
            if (source[at] == '\n') {
                fputc('\n', copy);
            }
        }
    }
    fputs(source + at, copy);
    if (ferror(copy) || fclose(copy) != 0) {
        fail(name);
    }
}
