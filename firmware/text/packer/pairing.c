#include "text/packer/pairing.h"

#include <stdio.h>
#include <string.h>

enum { CODES = 256, LEAST_USES = 3 };

/* All by code. */
static uint8_t pairs[CODES][2];
static unsigned waiting[CODES]; /* the most halves that wait while it is being read */
static unsigned code_count = FIRST_PAIR;
static unsigned ending_pairs;

static uint8_t last_of(uint8_t code) {
    while (code >= FIRST_PAIR) {
        // cppcheck-suppress arrayIndexOutOfBoundsCond ; a byte is never 256
        code = pairs[code][1];
    }
    return code;
}

static bool may_start_pair(uint8_t code) {
    return last_of(code) < PACKED_LINE && waiting[code] < TEXT_MOST_WAITING;
}

/* Returns how often it is used. */
static unsigned find_commonest_pair(struct form *const *forms, size_t count, uint8_t best[2]) {
    static unsigned uses[CODES][CODES];
    unsigned most = 0;
    memset(uses, 0, sizeof uses);
    for (size_t n = 0; n < count; n++) {
        for (size_t at = 0; at + 1 < forms[n]->length; at++) {
            const uint8_t *pair = &forms[n]->codes[at];
            if (may_start_pair(pair[0]) && ++uses[pair[0]][pair[1]] > most) {
                most = uses[pair[0]][pair[1]];
                memcpy(best, pair, 2);
            }
        }
    }
    return most;
}

static void replace_pair(struct form *form, uint8_t code) {
    size_t length = 0;
    for (size_t at = 0; at < form->length; at++) {
        if (at + 1 < form->length && memcmp(&form->codes[at], pairs[code], 2) == 0) {
            form->codes[length++] = code;
            at++;
        } else {
            form->codes[length++] = form->codes[at];
        }
    }
    form->length = length;
}

/* Numbers the pairs afresh, so that the firmware can tell the end of a message by one comparison.
 */
static void put_ending_pairs_first(struct form *const *forms, size_t count) {
    uint8_t new_codes[CODES] = {0};
    uint8_t old_pairs[CODES][2];
    for (unsigned code = FIRST_PAIR; code < code_count; code++) {
        ending_pairs += last_of((uint8_t)code) == PACKED_END;
    }
    unsigned next[2] = {FIRST_PAIR + ending_pairs, FIRST_PAIR};
    for (unsigned code = 0; code < code_count; code++) {
        const bool ends = last_of((uint8_t)code) == PACKED_END;
        new_codes[code] = (uint8_t)(code < FIRST_PAIR ? code : next[ends]++);
    }
    memcpy(old_pairs, pairs, sizeof pairs);
    for (unsigned code = FIRST_PAIR; code < code_count; code++) {
        pairs[new_codes[code]][0] = new_codes[old_pairs[code][0]];
        pairs[new_codes[code]][1] = new_codes[old_pairs[code][1]];
    }
    for (size_t n = 0; n < count; n++) {
        for (size_t at = 0; at < forms[n]->length; at++) {
            forms[n]->codes[at] = new_codes[forms[n]->codes[at]];
        }
    }
}

/* Goes on for as long as there is a code to spare, and a pair that pays for its two bytes. */
void make_pairs(struct form *const *forms, size_t count) {
    while (code_count < CODES &&
           find_commonest_pair(forms, count, pairs[code_count]) >= LEAST_USES) {
        const uint8_t code = (uint8_t)code_count++;
        const unsigned first = waiting[pairs[code][0]] + 1;
        const unsigned second = waiting[pairs[code][1]];
        waiting[code] = first > second ? first : second;
        for (size_t n = 0; n < count; n++) {
            replace_pair(forms[n], code);
        }
    }
    put_ending_pairs_first(forms, count);
}

void print_pairs(void) {
    printf("const FLASH uint8_t text_ending_pairs = %u;\n", ending_pairs);
    puts("const FLASH uint8_t text_pairs[][2] = {");
    for (unsigned code = FIRST_PAIR; code < code_count; code++) {
        printf("{%u, %u},\n", pairs[code][0], pairs[code][1]);
    }
    puts("};");
}
