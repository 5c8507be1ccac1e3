#include "front/options.h"

#include <ctype.h>
#include <getopt.h>
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "front/script/commands.h"
#include "wiring/pin_file.h"

enum { USUAL_ADDRESS = 0x27, MJKDZ_ADDRESS = 0x20, MOST_LOCALE = 16 };

#define LOCALE_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"

static const char usage[] =
    "Usage: nimsim [OPTION]...            play in the terminal\n"
    "       nimsim [OPTION]... SCRIPT...  run each on a new unit (- is standard input)\n"
    "Runs the NIM handheld's firmware image on a simulated ATmega328P.\n\n"
    "  --board NAME              the board to simulate: uno, shield or handheld (uno)\n"
    "  --lcd parallel|i2c|mjkdz  the LCD's wiring (parallel); the last two are backpacks\n"
    "  --address ADDRESS         the backpack's: 0x20 to 0x27, or 0x38 to 0x3F\n"
    "  --size 20x4|16x2          the LCD's size (20x4); 16x2 is for the uno board\n"
    "  --controller NAME         the LCD's: ks0066, or the quicker hd44780 (ks0066)\n"
    "  --keypad 4x4|4x3          the keypad (4x4)\n"
    "  --pins FILE               a .pins file, for an uno that is wired another way\n"
    "  --locale CODE             the image's language, such as es or de (en)\n"
    "  --image FILE              a .hex or .elf file (the board's own)\n"
    "  --eeprom FILE             keep the EEPROM in this file\n"
    "  --seed NUMBER             for noise, bounce and the timing of presses (1)\n"
    "  --vcd FILE                trace the pins\n"
    "  --tones FILE              list the piezo's tones\n"
    "  --record FILE             write the play down as a new script\n"
    "  --junit FILE              report on the scripts in JUnit XML\n"
    "  --coverage FILE           count each line of the image's source, for LCOV\n"
    "  --profile                 print the awake cycles by function at the end\n"
    "  --gdb PORT                wait for gdb on this TCP port\n"
    "  --help, --version\n\n"
    "Exit status: 0 if all holds; 1 if an expectation fails or the firmware breaks\n"
    "a rule of the hardware; 2 for a bad script, image, file or option. Of several\n"
    "scripts it is the highest.\n\n"
    "Script commands:\n";

/* clang-format off */
static const struct option long_options[] = {
    /* These choose the unit, and so are repeated in a recording and a report. */
    {"board", required_argument, NULL, 'b'},
    {"lcd", required_argument, NULL, 'l'},
    {"address", required_argument, NULL, 'a'},
    {"size", required_argument, NULL, 'z'},
    {"controller", required_argument, NULL, 'c'},
    {"keypad", required_argument, NULL, 'k'},
    {"pins", required_argument, NULL, 'P'},
    {"locale", required_argument, NULL, 'L'},
    {"image", required_argument, NULL, 'i'},
    {"seed", required_argument, NULL, 's'},
    /* From the first of these on, they do not. */
    {"eeprom", required_argument, NULL, 'e'},
    {"vcd", required_argument, NULL, 'v'},
    {"tones", required_argument, NULL, 't'},
    {"record", required_argument, NULL, 'r'},
    {"junit", required_argument, NULL, 'j'},
    {"coverage", required_argument, NULL, 'C'},
    {"gdb", required_argument, NULL, 'g'},
    {"profile", no_argument, NULL, 'p'},
    {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, 'V'},
    /* These are short for --controller, though --coverage starts so too. */
    {"c", required_argument, NULL, 'c'},
    {"co", required_argument, NULL, 'c'},
    /* And this for --profile, though --pins starts so too. */
    {"p", no_argument, NULL, 'p'},
    /* And this for --lcd, though --locale starts so too. */
    {"l", required_argument, NULL, 'l'},
    {NULL, 0, NULL, 0}};
/* clang-format on */

static void repeat_if_for_unit(struct options *options, int letter, const char *value) {
    const struct option *option = long_options;
    while (option->val != letter && option->val != 'e') {
        option++;
    }
    if (option->val != 'e') {
        char *end = options->unit_command + strlen(options->unit_command);
        snprintf(end, sizeof options->unit_command - strlen(options->unit_command), " --%s %s",
                 option->name, value);
        for (; *end != '\0'; end++) { /* a script holds only plain text */
            *end = (char)((uint8_t)*end < ' ' || (uint8_t)*end >= 0xFE ? '?' : *end);
        }
    }
}

static bool parse_number(const char *text, int base, unsigned long most, unsigned long *number) {
    char *end = NULL;
    *number = strtoul(text, &end, base);
    return isdigit((unsigned char)text[0]) && *end == '\0' && *number <= most;
}

/* For an option with two values. It is a problem if this is neither. */
static bool is_second(const char *option, const char *value, const char *first, const char *second,
                      struct problem *problem) {
    if (strcasecmp(value, first) != 0 && strcasecmp(value, second) != 0) {
        problem_note(problem, "--%s is %s or %s, not '%s'", option, first, second, value);
    }
    return strcasecmp(value, second) == 0;
}

static bool take_option(struct options *options, int letter, const char *value, const char **lcd,
                        struct problem *problem) {
    unsigned long number = 0;
    switch (letter) {
    case 'b':
        options->board_name = value;
        return true;
    case 'l':
        *lcd = value;
        return true;
    case 'a':
        if (!parse_number(value, 16, UINT8_MAX, &number) ||
            !backpack_address_is_possible((unsigned)number)) {
            return problem_note(problem, "--address is 0x20 to 0x27 or 0x38 to 0x3F, not '%s'",
                                value);
        }
        options->kind.i2c_address = (uint8_t)number;
        return true;
    case 's':
        if (!parse_number(value, 10, UINT32_MAX, &number)) {
            return problem_note(problem, "--seed is a number from 0 to %u, not '%s'", UINT32_MAX,
                                value);
        }
        options->kind.seed = (uint32_t)number;
        return true;
    case 'g':
        if (!parse_number(value, 10, UINT16_MAX, &number) || number == 0) {
            return problem_note(problem, "--gdb is a port from 1 to 65535, not '%s'", value);
        }
        options->gdb_port = (uint16_t)number;
        return true;
    case 'z':
        options->has_size = true;
        options->kind.size =
            is_second("size", value, "20x4", "16x2", problem) ? GLASS_16X2 : GLASS_20X4;
        return !problem_found(problem);
    case 'k':
        options->has_keypad = true;
        options->kind.keypad =
            is_second("keypad", value, "4x4", "4x3", problem) ? KEYPAD_4X3 : KEYPAD_4X4;
        return !problem_found(problem);
    case 'c':
        options->kind.controller = is_second("controller", value, "ks0066", "hd44780", problem)
                                       ? CONTROLLER_HD44780
                                       : CONTROLLER_KS0066;
        return !problem_found(problem);
    case 'P':
        options->pins = value;
        return true;
    case 'L':
        options->locale = strcmp(value, "en") != 0 ? value : NULL;
        return (strlen(value) <= MOST_LOCALE && value[strspn(value, LOCALE_LETTERS)] == '\0') ||
               problem_note(problem, "--locale is a code such as es or pt_BR, not '%s'", value);
    case 'i':
        options->image = value;
        return true;
    case 'e':
        options->eeprom = value;
        return true;
    case 'v':
        options->vcd = value;
        return true;
    case 't':
        options->tones = value;
        return true;
    case 'r':
        options->record = value;
        return true;
    case 'j':
        options->junit = value;
        return true;
    case 'C':
        options->coverage = value;
        return true;
    case 'p':
        options->profile = true;
        return true;
    case 'h':
        fputs(usage, stdout);
        commands_print_help(stdout);
        options->done = true;
        return true;
    default:
        puts("nimsim " VERSION);
        options->done = true;
        return true;
    }
}

static bool choose_shield(struct options *options, const char *lcd, struct problem *problem) {
    struct unit_kind *kind = &options->kind;
    if (strcmp(lcd, "parallel") != 0 || kind->i2c_address != 0 ||
        (options->has_size && kind->size != GLASS_16X2)) {
        return problem_note(problem, "the shield has only a parallel 16x2 LCD");
    }
    kind->board = BOARD_SHIELD;
    kind->size = GLASS_16X2;
    kind->keypad = KEYPAD_BUTTONS;
    return !options->has_keypad ||
           problem_note(problem, "the shield has five buttons, and no keypad");
}

static bool choose_parts(struct options *options, const char *lcd, struct problem *problem) {
    struct unit_kind *kind = &options->kind;
    if (strcmp(options->board_name, "handheld") == 0) {
        kind->board = BOARD_HANDHELD;
    } else if (strcmp(options->board_name, "shield") == 0) {
        return choose_shield(options, lcd, problem);
    } else if (strcmp(options->board_name, "uno") != 0) {
        return problem_note(problem, "--board is uno, shield or handheld, not '%s'",
                            options->board_name);
    }
    if (kind->board == BOARD_HANDHELD && kind->size != GLASS_20X4) {
        return problem_note(problem, "the handheld board has only the 20x4 LCD");
    }
    if (strcmp(lcd, "parallel") == 0) {
        return kind->i2c_address == 0 || problem_note(problem, "--address needs --lcd i2c");
    }
    if (strcmp(lcd, "mjkdz") == 0) {
        kind->backpack = BACKPACK_MJKDZ;
    } else if (strcmp(lcd, "i2c") != 0) {
        return problem_note(problem, "--lcd is parallel, i2c or mjkdz, not '%s'", lcd);
    }
    if (kind->i2c_address == 0) {
        kind->i2c_address = kind->backpack == BACKPACK_MJKDZ ? MJKDZ_ADDRESS : USUAL_ADDRESS;
    }
    return kind->board == BOARD_UNO ||
           problem_note(problem, "the handheld board has only the parallel LCD");
}

static bool choose_pins(struct options *options, struct problem *problem) {
    static struct pin_map map;
    if (options->pins == NULL) {
        return true;
    }
    if (options->kind.board != BOARD_UNO) {
        return problem_note(problem, "--pins is for the uno board: the %s's are fixed",
                            options->board_name);
    }
    options->kind.pins = &map;
    return pin_file_read(&map, options->pins, problem) &&
           (options->kind.i2c_address == 0 || map.pins[SIGNAL_SDA] != NOT_WIRED ||
            problem_note(problem, "a backpack needs A4 and A5, and %s has another use for them",
                         options->pins));
}

static bool check_for_play(const struct options *options, struct problem *problem) {
    if (options->junit != NULL) {
        return problem_note(problem, "--junit %s needs a script to report on", options->junit);
    }
    if (options->record != NULL && options->eeprom != NULL) {
        return problem_note(problem, "--record cannot go with --eeprom: to replay exactly, a "
                                     "recording starts blank, as its script will");
    }
    return options->record == NULL || options->gdb_port == 0 ||
           problem_note(problem, "--record cannot go with --gdb: debug the script that it makes");
}

static bool check_for_scripts(const struct options *options, struct problem *problem) {
    const struct {
        const char *name;
        bool given;
    } for_one_unit[] = {{"eeprom", options->eeprom != NULL},
                        {"vcd", options->vcd != NULL},
                        {"tones", options->tones != NULL},
                        {"gdb", options->gdb_port != 0}};
    for (size_t i = 0; i < COUNT_OF(for_one_unit); i++) {
        if (for_one_unit[i].given && options->script_count > 1) {
            return problem_note(problem, "--%s is for one script at a time, and '%s' is a second",
                                for_one_unit[i].name, options->scripts[1]);
        }
    }
    return options->record == NULL ||
           problem_note(problem, "--record is for play in the terminal, and '%s' is a script",
                        options->scripts[0]);
}

/* "-NAME" for a path that ends in NAME.pins, as the build has it. */
static const char *pins_suffix(const char *path) {
    static char suffix[NAME_MAX + 2];
    if (path != NULL) {
        const char *name = strrchr(path, '/') != NULL ? strrchr(path, '/') + 1 : path;
        const char *dot = strrchr(name, '.');
        snprintf(suffix, sizeof suffix, "-%.*s", dot != NULL ? (int)(dot - name) : NAME_MAX, name);
    }
    return suffix;
}

/* Beside the program in a build folder, or under share/ once installed. */
static const char *find_image(const struct options *options) {
    static char path[2 * PATH_MAX];
    char program[PATH_MAX] = ".";
    const char *folder = realpath("/proc/self/exe", program) != NULL ? dirname(program) : ".";
    char image[2 * NAME_MAX];
    snprintf(image, sizeof image, "%s%s%s%s%s%s", options->board_name, pins_suffix(options->pins),
             options->kind.backpack == BACKPACK_MJKDZ ? "-mjkdz" : "",
             options->kind.size == GLASS_16X2 && options->kind.board == BOARD_UNO ? "-16x2" : "",
             options->locale != NULL ? "-" : "", options->locale != NULL ? options->locale : "");
    snprintf(path, sizeof path, "%s/../share/nimsim/%s/nim.hex", folder, image);
    if (access(path, F_OK) != 0) {
        snprintf(path, sizeof path, "%s/%s/nim.hex", folder, image);
    }
    return path;
}

bool options_parse(struct options *options, int argc, char **argv, struct problem *problem) {
    *options = (struct options){.board_name = "uno", .kind.seed = 1, .unit_command = "nimsim"};
    const char *lcd = "parallel";
    int index = 0;
    for (int letter; (letter = getopt_long(argc, argv, ":h", long_options, &index)) != -1;) {
        const char *value = optarg != NULL ? optarg : "";
        if (letter == ':') {
            return problem_note(problem, "%s needs a value", argv[optind - 1]);
        }
        if (optarg != NULL && value[0] == '\0') {
            return problem_note(problem, "--%s needs a value", long_options[index].name);
        }
        if (letter == '?') {
            const bool is_long = optopt == 0 || strncmp(argv[optind - 1], "--", 2) == 0;
            return problem_note(problem, "there is no option %s: nimsim --help lists them",
                                is_long ? argv[optind - 1] : (char[]){'-', (char)optopt, '\0'});
        }
        if (!take_option(options, letter, value, &lcd, problem) || options->done) {
            return options->done;
        }
        repeat_if_for_unit(options, letter, value);
    }
    options->scripts = argv + optind;
    options->script_count = (size_t)(argc - optind);
    if (!(options->script_count != 0 ? check_for_scripts : check_for_play)(options, problem) ||
        !choose_parts(options, lcd, problem) || !choose_pins(options, problem)) {
        return false;
    }
    if (options->image == NULL) {
        options->image = find_image(options);
        return options->locale == NULL || access(options->image, F_OK) == 0 ||
               problem_note(problem, "there is no %s: make firmware LOCALE=%s builds it",
                            options->image, options->locale);
    }
    return options->locale == NULL ||
           problem_note(problem, "--locale cannot go with --image, which has its own language");
}
