#include "fuzz/targets.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "front/script/script.h"

static struct image image;

static void require(bool holds, const char *what) {
    if (!holds) {
        fprintf(stderr, "does not hold: %s\n", what);
        abort();
    }
}

static void check_verdict(bool accepted, const struct problem *problem) {
    require(accepted != problem_found(problem), "a refusal, and nothing else, has a message");
    for (const char *next = problem->text; *next != '\0'; next++) {
        require((uint8_t)*next >= ' ', "a message is one plain line");
    }
}

static const char *as_file(const uint8_t *bytes, size_t size) {
    static char path[32];
    static int file = -1;
    if (file < 0) {
        file = memfd_create("input", 0);
        snprintf(path, sizeof path, "/proc/self/fd/%d", file);
    }
    require(ftruncate(file, 0) == 0 && pwrite(file, bytes, size, 0) == (ssize_t)size,
            "the input can be stored");
    return path;
}

static void read_image(const char *path) {
    struct problem problem = {0};
    check_verdict(image_load(&image, path, &problem), &problem);
    for (size_t i = 0; i < image.symbol_count; i++) {
        const struct symbol *symbol = &image.symbols[i];
        require((uint64_t)symbol->address + symbol->size <= (symbol->in_ram ? RAM_END : FLASH_SIZE),
                "a symbol lies within its memory");
    }
}

/* Chance would seldom pass a checksum, so each line is given a true one. */
static void read_mended_hex(const uint8_t *bytes, size_t size) {
    char *text = calloc(size + 1, 1);
    require(text != NULL, "there is memory");
    memcpy(text, bytes, size);
    for (char *colon = strchr(text, ':'); colon != NULL; colon = strchr(colon + 1, ':')) {
        const size_t digits = strspn(colon + 1, "0123456789ABCDEFabcdef") / 2 * 2;
        unsigned long sum = 0;
        for (size_t i = 1; i + 2 < digits; i += 2) {
            sum += strtoul((char[]){colon[i], colon[i + 1], '\0'}, NULL, 16);
        }
        if (digits > 0) {
            colon[digits - 1] = "0123456789ABCDEF"[-sum >> 4 & 15];
            colon[digits] = "0123456789ABCDEF"[-sum & 15];
        }
    }
    read_image(as_file((const uint8_t *)text, size));
    free(text);
}

static void read_script(const char *path) {
    static const struct unit_kind kinds[] = {{.board = BOARD_HANDHELD},
                                             {.i2c_address = 0x27, .size = GLASS_16X2}};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        struct problem problem = {0};
        struct script script;
        check_verdict(script_read(&script, path, kinds[i], &problem), &problem);
        free(script.steps);
    }
}

static void run_program(const uint8_t *bytes, size_t size) {
    memset(image.flash, 0xFF, FLASH_SIZE);
    memcpy(image.flash, bytes, size < FLASH_SIZE ? size : FLASH_SIZE);
    struct unit *unit =
        unit_new(&image, (struct unit_kind){.i2c_address = size % 2 == 0 ? 0 : 0x27});
    unit_add_stranger(unit, 0x20, STRANGER_MCP23017);
    unit_power_on(unit);
    unit_run(unit, 300 * US);
    check_verdict(!problem_found(&unit->problem), &unit->problem);
    unit_free(unit);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    const char *target = getenv("FUZZ_TARGET");
    require(target != NULL, "FUZZ_TARGET is set");
    if (strcmp(target, "hex") == 0) {
        read_image(as_file(bytes, size));
        read_mended_hex(bytes, size);
    } else if (strcmp(target, "elf") == 0) {
        read_image(as_file(bytes, size));
    } else if (strcmp(target, "script") == 0) {
        read_script(as_file(bytes, size));
    } else {
        require(strcmp(target, "program") == 0, "FUZZ_TARGET is hex, elf, script or program");
        run_program(bytes, size);
    }
    return 0;
}
