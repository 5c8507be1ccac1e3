#include "loader/source_lines.h"

#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* Runs one of binutils' programs on the ELF file, with `input` as its standard input. Returns its
 * output, or NULL. */
static FILE *ask(const char *tool, const char *option, const char *elf_path, FILE *input,
                 struct problem *problem) {
    char *arguments[] = {must_have(strdup(tool)), must_have(strdup(option)),
                         realpath(elf_path, NULL), NULL};
    FILE *output = must_have(tmpfile());
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_adddup2(&streams, fileno(input), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&streams, fileno(output), STDOUT_FILENO);
    pid_t child = 0;
    int status = 0;
    const int error = posix_spawnp(&child, tool, &streams, NULL, arguments, environ);
    posix_spawn_file_actions_destroy(&streams);
    for (size_t i = 0; i < COUNT_OF(arguments); i++) {
        free(arguments[i]);
    }
    if (error != 0) {
        problem_note(problem, "cannot run %s, which comes with avr-gcc's binutils: %s", tool,
                     strerror(error));
    } else if (waitpid(child, &status, 0) != child || status != 0) {
        problem_note(problem, "%s could not read %s", tool, elf_path);
    } else {
        rewind(output);
        return output;
    }
    fclose(output);
    return NULL;
}

static void add_word(struct source_lines *lines, uint32_t address, const char *file,
                     uint32_t line) {
    if (line != 0 && lines->count < COUNT_OF(lines->words)) {
        char *real = realpath(file, NULL); /* the compiler may have come by way of a link */
        lines->words[lines->count++] =
            (struct source_line){real != NULL ? real : must_have(strdup(file)), line, address};
    }
}

/* ---- Stabs, which avr-gcc 5.4 writes ---- */

/* The code from `address` on is of this line, until the next is named. */
struct stabs_reader {
    char folder[PATH_MAX];
    char named_file[2 * PATH_MAX], file[2 * PATH_MAX];
    uint32_t function, address, line;
};

static void read_stab(struct source_lines *lines, struct stabs_reader *reader, const char *type,
                      uint32_t line, uint32_t value, const char *name) {
    const bool is_function = strcmp(type, "FUN") == 0;
    const bool is_source = strncmp(type, "SO", 2) == 0 && name[0] != '\0'; /* or an included one */
    if (is_source && name[strlen(name) - 1] == '/') {
        snprintf(reader->folder, sizeof reader->folder, "%s", name);
    } else if (is_source) {
        snprintf(reader->named_file, sizeof reader->named_file, "%s%s",
                 name[0] == '/' ? "" : reader->folder, name);
    } else if (is_function && name[0] != '\0') {
        reader->function = reader->address = value;
    } else if (is_function || strcmp(type, "SLINE") == 0) {
        /* Both give an offset in the function: a line's start, or the function's end. A function
         * that the linker has left out is at 0. */
        for (; reader->function != 0 && reader->address < reader->function + value;
             reader->address += 2) {
            add_word(lines, reader->address, reader->file, reader->line);
        }
        reader->line = line;
        memcpy(reader->file, reader->named_file, sizeof reader->file);
    }
}

/* A line of the listing has a number, the type, a spare, the line, the value, a number and a name.
 */
static void read_stabs(struct source_lines *lines, FILE *listing) {
    struct stabs_reader reader = {.line = 0};
    char *text = NULL;
    for (size_t size = 0; getline(&text, &size, listing) > 0;) {
        char type[16];
        char line[16];
        char value[16];
        int name_at = 0;
        text[strcspn(text, "\n")] = '\0';
        if (sscanf(text, "%*s %15s %*s %15s %15s %*s %n", type, line, value, &name_at) == 3) {
            read_stab(lines, &reader, type, (uint32_t)strtoul(line, NULL, 10),
                      (uint32_t)strtoul(value, NULL, 16), text + name_at);
        }
    }
    free(text);
}

/* ---- DWARF, which later compilers write ---- */

static void list_addresses_of_code(const struct image *image, FILE *addresses) {
    for (size_t i = 0; i < image->symbol_count; i++) {
        const struct symbol *symbol = &image->symbols[i];
        for (uint32_t offset = 0; symbol->is_function && offset < symbol->size; offset += 2) {
            fprintf(addresses, "%x\n", symbol->address + offset);
        }
    }
    rewind(addresses);
}

/* Each address is answered by FILE:LINE, with a question mark or 0 for what is unknown. */
static void read_places(struct source_lines *lines, FILE *addresses, FILE *places) {
    char address[16];
    char place[PATH_MAX + 64];
    rewind(addresses);
    while (fgets(address, sizeof address, addresses) != NULL &&
           fgets(place, sizeof place, places) != NULL) {
        char *colon = strrchr(place, ':');
        if (colon != NULL && place[0] != '?') {
            *colon = '\0';
            add_word(lines, (uint32_t)strtoul(address, NULL, 16), place,
                     (uint32_t)strtoul(colon + 1, NULL, 10));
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
    FILE *addresses = must_have(tmpfile());
    list_addresses_of_code(image, addresses);
    FILE *output = ask("avr-objdump", "--stabs", image->elf_path, addresses, problem);
    if (output != NULL) {
        read_stabs(lines, output);
        fclose(output);
    }
    if (lines->count == 0 && !problem_found(problem)) {
        output = ask("avr-addr2line", "--exe", image->elf_path, addresses, problem);
        if (output != NULL) {
            read_places(lines, addresses, output);
            fclose(output);
        }
    }
    fclose(addresses);
    qsort(lines->words, lines->count, sizeof lines->words[0], by_place);
    return lines->count != 0 ||
           problem_note(problem, "%s has no debug information: build it with -g", image->elf_path);
}

void source_lines_free(struct source_lines *lines) {
    for (; lines->count != 0; lines->count--) {
        free(lines->words[lines->count - 1].file);
    }
}
