/* A firmware image: the flash contents of a hex or ELF file, and symbols if they can be had. */
#pragma once

#include <limits.h>

#include "chip/chip.h"

enum { MAX_SYMBOLS = 1024 };

struct symbol {
    char name[48];          /* without the suffixes that the optimiser adds */
    uint32_t address, size; /* all within flash, or within RAM */
    bool in_ram, is_function;
};

struct image {
    uint8_t flash[FLASH_SIZE];
    struct symbol symbols[MAX_SYMBOLS];
    size_t symbol_count;
    char elf_path[PATH_MAX]; /* where the symbols came from; empty if nowhere */
};

/* A hex file takes its symbols from the ELF file beside it, if that holds the same program. */
bool image_load(struct image *image, const char *path, struct problem *problem);

/* NULL if there is none. */
const struct symbol *image_symbol(const struct image *image, const char *name);
