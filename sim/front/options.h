/* The command line. */
#pragma once

#include "assembly/unit.h"

struct options {
    struct unit_kind kind;
    const char *board_name;
    /* NULL where not given, but for the image, which is then found beside the program. */
    const char *script, *image, *eeprom, *vcd, *tones;
    uint16_t gdb_port;
    bool profile;
    bool done; /* --help or --version has been answered */
};

bool options_parse(struct options *options, int argc, char **argv, struct problem *problem);
