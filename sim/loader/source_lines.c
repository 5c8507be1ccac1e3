#include "loader/source_lines.h"

#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define TOOL "avr-addr2line"

enum word_kind { NOT_CODE, STARTS_FUNCTION, WITHIN_FUNCTION };

static void find_code(const struct image *image, uint8_t kinds[FLASH_SIZE / 2]) {
    for (size_t i = 0; i < image->symbol_count; i++) {
        const struct symbol *symbol = &image->symbols[i];
        for (uint32_t offset = 0; symbol->is_function && offset < symbol->size; offset += 2) {
            kinds[(symbol->address + offset) / 2] = offset == 0 ? STARTS_FUNCTION : WITHIN_FUNCTION;
        }
    }
}

static void list_addresses(const uint8_t *kinds, FILE *questions) {
    for (unsigned address = 0; address < FLASH_SIZE; address += 2) {
        if (kinds[address / 2] != NOT_CODE) {
            fprintf(questions, "%x\n", address);
        }
    }
    rewind(questions);
}

static bool ask_tool(const char *elf_path, FILE *questions, FILE *answers,
                     struct problem *problem) {
    char option[sizeof "--exe=" + PATH_MAX];
    snprintf(option, sizeof option, "--exe=%s", elf_path);
    char *const arguments[] = {(char[]){TOOL}, option, NULL};
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_adddup2(&streams, fileno(questions), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&streams, fileno(answers), STDOUT_FILENO);
    pid_t tool = 0;
    const int error = posix_spawnp(&tool, TOOL, &streams, NULL, arguments, environ);
    posix_spawn_file_actions_destroy(&streams);
    if (error != 0) {
        return problem_note(problem, "cannot run " TOOL ", which comes with avr-gcc's binutils: %s",
                            strerror(error));
    }
    int status = 0;
    return (waitpid(tool, &status, 0) == tool && status == 0) ||
           problem_note(problem, TOOL " could not read %s", elf_path);
}

/* The place is FILE:LINE, with a question mark or 0 for what is unknown. */
static void add_word(struct source_lines *lines, uint32_t address, const char *place) {
    const char *colon = strrchr(place, ':');
    const uint32_t line = colon != NULL ? (uint32_t)strtoul(colon + 1, NULL, 10) : 0;
    if (line != 0 && place[0] != '?') {
        char *file = must_have(strndup(place, (size_t)(colon - place)));
        char *real = realpath(file, NULL); /* the compiler may have come by way of a link */
        if (real != NULL) {
            free(file);
            file = real;
        }
        lines->words[lines->count++] = (struct source_line){file, line, address};
    }
}

/* With stabs, the tool takes the libraries' code for more of the line that comes before it. So a
 * line that runs on into another function is not believed. */
static void take_answers(struct source_lines *lines, const uint8_t *kinds, FILE *answers) {
    char place[PATH_MAX + 64];
    char previous[sizeof place] = "";
    bool runs_on = false;
    rewind(answers);
    for (uint32_t address = 0; address < FLASH_SIZE; address += 2) {
        if (kinds[address / 2] != NOT_CODE && fgets(place, sizeof place, answers) != NULL) {
            runs_on =
                strcmp(place, previous) == 0 && (runs_on || kinds[address / 2] == STARTS_FUNCTION);
            if (!runs_on) {
                add_word(lines, address, place);
            }
            stpcpy(previous, place);
        }
    }
}

static int by_place(const void *a, const void *b) {
    const struct source_line *first = a;
    const struct source_line *second = b;
    const int order = strcmp(first->file, second->file);
    return order != 0 ? order : (first->line > second->line) - (first->line < second->line);
}

bool source_lines_read(struct source_lines *lines, const struct image *image,
                       struct problem *problem) {
    lines->count = 0;
    if (image->elf_path[0] == '\0') {
        return problem_note(problem, "to find the lines of source, nimsim needs the image's .elf "
                                     "file beside its .hex");
    }
    FILE *questions = must_have(tmpfile());
    FILE *answers = must_have(tmpfile());
    uint8_t kinds[FLASH_SIZE / 2] = {NOT_CODE};
    find_code(image, kinds);
    list_addresses(kinds, questions);
    if (ask_tool(image->elf_path, questions, answers, problem)) {
        take_answers(lines, kinds, answers);
    }
    fclose(questions);
    fclose(answers);
    qsort(lines->words, lines->count, sizeof lines->words[0], by_place);
    return lines->count != 0 ||
           problem_note(problem, "%s has no debug information: build it with -g", image->elf_path);
}

void source_lines_free(struct source_lines *lines) {
    for (; lines->count != 0; lines->count--) {
        free(lines->words[lines->count - 1].file);
    }
}
