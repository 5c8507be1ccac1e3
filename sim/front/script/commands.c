#include "front/script/commands.h"

#include <string.h>
#include <strings.h>

#include "front/script/expecting.h"
#include "front/script/expecting_game.h"
#include "front/script/faults.h"
#include "front/script/pressing.h"
#include "front/script/shield.h"
#include "front/script/showing.h"

static const struct command *const tables[] = {pressing_commands,       expecting_commands,
                                               expecting_game_commands, showing_commands,
                                               fault_commands,          shield_commands};

const struct command *commands_find(const char *name) {
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        for (const struct command *command = tables[i]; command->name != NULL; command++) {
            if (strcasecmp(command->name, name) == 0) {
                return command;
            }
        }
    }
    return NULL;
}

void commands_print_help(FILE *out) {
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        for (const struct command *command = tables[i]; command->name != NULL; command++) {
            if (command->help != NULL) {
                fprintf(out, "  %s %-*s%s\n", command->name, 28 - (int)strlen(command->name),
                        command->usage, command->help);
            }
        }
    }
    fputs("\ni2c-device ADDRESS KIND adds another device to the I2C bus. KIND is one of\n", out);
    for (const char *const *name = stranger_names; *name != NULL; name++) {
        fprintf(out, "%s%s", *name, name[1] != NULL ? ", " : ".\n");
    }
    fprintf(
        out,
        "\nA line that starts with # is a comment. TEXT matches in any letter case, with @ for\n"
        "an object and {3} for a cell of three dots; its spacing counts only inside \"quotes\".\n"
        "On the shield, KEYS are up, down, left, right and select, or their first letters.\n"
        "A line is at most %d bytes, and a wait at most %d ms.\n",
        LONGEST_LINE, LONGEST_WAIT_MS);
}
