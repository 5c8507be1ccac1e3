/* Usage: pinmap header|table FILE.pins
 *
 * Checks a .pins file, and prints it as the lines that board/avr/pins.h needs, or as a table for
 * the docs. It needs no simavr, so that an image can be built without the simulator. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "wiring/pin_file.h"

static void print_header(const struct pin_map *map) {
    uint32_t unused = 0;
    for (unsigned number = FIRST_FREE_PIN; number <= LAST_PIN; number++) {
        unused |= pin_of_number(number);
    }
    for (enum signal signal = 0; signal <= SIGNAL_SCL; signal++) {
        const uint32_t pin = map->pins[signal];
        if (pin != NOT_WIRED) {
            const int place = __builtin_ctz(pin);
            printf("#define PIN_%s %c, %d\n", signal_names[signal], "BCD"[place / 8], place % 8);
        }
        unused &= ~pin;
    }
    printf("#define UNUSED_PINS 0x%06XUL\n", unused);
}

static void print_table(const struct pin_map *map) {
    puts("| Pin | Signal |\n|---|---|");
    for (unsigned number = FIRST_FREE_PIN; number <= LAST_PIN; number++) {
        for (enum signal signal = 0; signal <= SIGNAL_SCL; signal++) {
            if (map->pins[signal] == pin_of_number(number)) {
                printf("| %s | `%s` |\n", pin_name(map->pins[signal]), signal_names[signal]);
            }
        }
    }
}

int main(int argc, char **argv) {
    struct pin_map map;
    struct problem problem = {0};
    if (argc != 3 || (strcmp(argv[1], "header") != 0 && strcmp(argv[1], "table") != 0)) {
        fputs("Usage: pinmap header|table FILE.pins\n", stderr);
        return EXIT_FAILURE;
    }
    if (!pin_file_read(&map, argv[2], &problem)) {
        fprintf(stderr, "%s\n", problem.text);
        return EXIT_FAILURE;
    }
    (strcmp(argv[1], "header") == 0 ? print_header : print_table)(&map);
    return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}
