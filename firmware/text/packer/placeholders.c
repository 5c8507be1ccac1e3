#include "text/packer/placeholders.h"

#include <string.h>

#include "game/sizes.h"
#include "text/packed.h"

enum { VERSION_WIDTH = sizeof VERSION - 1 };

static const struct placeholder placeholders[] = {
    {"{row}", PACKED_NUMBER, 1, 1, "a row's number"},
    {"{inverse_row}", PACKED_NUMBER, 1, 1, "a row's number, pale on dark"},
    {"{digit}", PACKED_NUMBER, 1, 1, "a number"},
    {"{other_digit}", PACKED_NUMBER, 1, 1, "a second number"},
    {"{divisor}", PACKED_NUMBER, 1, 2, "one more than the most that a turn may take"},
    {"{score}", PACKED_NUMBER, 1, 3, "a score"},
    {"{other_score}", PACKED_NUMBER, 1, 3, "a second score"},
    {"{pin}", PACKED_PIN, 2, 3, "a pin, such as D7"},
    {"{other_pin}", PACKED_PIN, 2, 3, "a second pin"},
    {"{taken}", PACKED_COUNT, 1, 1, "a count of objects"}, /* in a game with a limit */
    {"{count}", PACKED_COUNT, 1, 4, "a count of objects"},
    {"{size}", PACKED_COUNT, 1, TEXT_LONGEST_NUMBER, "the size that is being typed"},
    {"{wins}", PACKED_COLUMN, TEXT_COLUMN_WIDTH, TEXT_COLUMN_WIDTH, "the player's wins"},
    {"{losses}", PACKED_COLUMN, TEXT_COLUMN_WIDTH, TEXT_COLUMN_WIDTH, "the machine's wins"},
    {"{key}", PACKED_CHARACTER, 1, 1, "the key to press"},
    {"{mark}", PACKED_CHARACTER, 1, 1, "* once Perfect is beaten, and - until then"},
    {"{high}", PACKED_CHARACTER, 1, 1, "an address's first digit"},
    {"{low}", PACKED_CHARACTER, 1, 1, "an address's second digit"},
    {"{left}", PACKED_CHARACTER, 1, 1, "a flashing chequer"},
    {"{right}", PACKED_CHARACTER, 1, 1, "a flashing chequer"},
    {"{cursor}", PACKED_CHARACTER, 1, 1, "the blinking cursor"},
    {"{name}", PACKED_NAME, 0, NAME_LENGTH, "a player's name"},
    {"{short_name}", PACKED_NAME, 1, 3, "a name so short that it could pass for a word"},
    {"{padded_name}", PACKED_PADDED_NAME, NAME_LENGTH, NAME_LENGTH, "a name, and spaces after it"},
    {"{list}", PACKED_LIST, 1, TEXT_LONGEST_LIST, "numbers with spaces between"},
    {"{typed}", PACKED_LIST, 0, TEXT_LONGEST_NUMBER, "the digits typed so far"},
    {"{long_typed}", PACKED_LIST, 4, TEXT_LONGEST_NUMBER, "the digits typed so far"},
    {"{few}", PACKED_LIST, 1, 7, "the sizes of the rows"},
    {"{groups}", PACKED_LIST, 1, 5, "the sizes of some groups"},
    {"{keys}", PACKED_CODES, 1, 16, "a list of keys"},
    {"{objects}", PACKED_CODES, 1, 7, "the objects of the row, with those to go marked"},
    {"{marks}", PACKED_CODES, STAGE_COUNT, STAGE_COUNT, "* for each stage passed, - for the rest"},
    /* Longer ones have a wider layout, with as much to spare. A translation has less. */
    {"{bits}", PACKED_CODES, 5, TRANSLATED ? 10 : 7,
     "the marks under the columns, and comes first"},
    /* The packer fills this one in, so it has no code. */
    {"{version}", 0, VERSION_WIDTH, VERSION_WIDTH, "the version"},
};

const struct placeholder *placeholder_at(const char *text) {
    for (size_t i = 0; i < sizeof placeholders / sizeof placeholders[0]; i++) {
        if (strncmp(text, placeholders[i].name, strlen(placeholders[i].name)) == 0) {
            return &placeholders[i];
        }
    }
    return NULL;
}
