/* The command line. */
#pragma once

#include "assembly/unit.h"

struct options {
    struct unit_kind kind;
    const char *board_name;
    const char *locale; /* NULL for English */
    /* The program's name with the options that chose the unit: one line, cut short if need be. */
    char unit_command[230];
    char *const *scripts;
    size_t script_count;
    /* NULL where not given, but for the image, which is then found beside the program. */
    const char *image, *pins, *eeprom, *vcd, *tones, *junit, *coverage, *record;
    uint16_t gdb_port;
    bool has_size, has_keypad; /* those options were given */
    bool profile;
    bool done; /* --help or --version has been answered */
};

bool options_parse(struct options *options, int argc, char **argv, struct problem *problem);
