/* Usage: packer names|tables CATALOGUE
 *
 * Runs on the host as an image is built, linked with the layouts of that image's LCD. It prints
 * either messages.h, which names the messages, or the tables of packed.h. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "text/packer/catalogue.h"
#include "text/packer/fitting.h"

enum { CODES = 256, LEAST_USES = 3 };

static struct catalogue catalogue;
static struct form *forms[MOST_MESSAGES * MOST_FORMS]; /* those that the image carries */
static size_t form_count;
static size_t characters; /* in those, before packing */

static uint8_t pairs[CODES - FIRST_PAIR][2];
static size_t pair_count;
static unsigned waiting[CODES]; /* the most halves that wait while a code is being read */

/* The first byte is an empty form, for every message that this LCD never shows. */
static uint8_t codes[1 + MOST_MESSAGES * MOST_FORMS * (1 + MOST_CODES)];
static size_t code_count = 1;
static size_t message_numbers[MOST_MESSAGES];
static size_t slot_offsets[SLOT_COUNT], slot_firsts[SLOT_COUNT];

static void gather_forms(void) {
    for (size_t i = 0; i < catalogue.count; i++) {
        for (size_t n = 0; n < catalogue.entries[i].form_count; n++) {
            struct form *form = &catalogue.entries[i].forms[n];
            if (form->is_carried) {
                forms[form_count++] = form;
                characters += form->length;
            }
        }
    }
}

static bool is_break(uint8_t code) {
    return code == PACKED_LINE || code == PACKED_TURN;
}

static bool may_pair(const uint8_t pair[2]) {
    return !is_break(pair[0]) && !is_break(pair[1]) && waiting[pair[0]] < TEXT_MOST_WAITING;
}

/* Returns how often it is used. */
static unsigned find_commonest_pair(uint8_t best[2]) {
    static unsigned uses[CODES][CODES];
    unsigned most = 0;
    memset(uses, 0, sizeof uses);
    for (size_t n = 0; n < form_count; n++) {
        for (size_t at = 0; at + 1 < forms[n]->length; at++) {
            const uint8_t *pair = &forms[n]->codes[at];
            if (may_pair(pair) && ++uses[pair[0]][pair[1]] > most) {
                most = uses[pair[0]][pair[1]];
                memcpy(best, pair, 2);
            }
        }
    }
    return most;
}

static void replace_pair(struct form *form, const uint8_t pair[2], uint8_t code) {
    size_t length = 0;
    for (size_t at = 0; at < form->length; at++) {
        if (at + 1 < form->length && memcmp(&form->codes[at], pair, 2) == 0) {
            form->codes[length++] = code;
            at++;
        } else {
            form->codes[length++] = form->codes[at];
        }
    }
    form->length = length;
}

/* Goes on for as long as there is a code to spare, and a pair that pays for its two bytes. */
static void make_pairs(void) {
    for (; pair_count < CODES - FIRST_PAIR && find_commonest_pair(pairs[pair_count]) >= LEAST_USES;
         pair_count++) {
        const unsigned first = waiting[pairs[pair_count][0]] + 1;
        const unsigned second = waiting[pairs[pair_count][1]];
        waiting[FIRST_PAIR + pair_count] = first > second ? first : second;
        for (size_t n = 0; n < form_count; n++) {
            replace_pair(forms[n], pairs[pair_count], (uint8_t)(FIRST_PAIR + pair_count));
        }
    }
}

/* False if the message has none to carry. */
static bool lay_out_forms(const struct entry *entry) {
    size_t previous = 0;
    for (const struct form *form = entry->forms; form != entry->forms + entry->form_count; form++) {
        if (!form->is_carried) {
            continue;
        }
        if (previous != 0) {
            codes[previous] |= ANOTHER_FORM;
        }
        previous = code_count;
        codes[code_count++] = (uint8_t)form->length;
        memcpy(codes + code_count, form->codes, form->length);
        code_count += form->length;
    }
    return previous != 0;
}

static void lay_out_messages(void) {
    size_t number = 1;
    for (enum slot slot = SLOT_NONE + 1; slot < SLOT_COUNT; slot++) {
        slot_offsets[slot] = code_count;
        slot_firsts[slot] = number;
        for (size_t i = 0; i < catalogue.count; i++) {
            if (catalogue.entries[i].slot == slot && lay_out_forms(&catalogue.entries[i])) {
                message_numbers[i] = number++;
            }
        }
        if (number - slot_firsts[slot] > UINT8_MAX) {
            catalogue_fault(&catalogue, catalogue_slot_name(slot), "it has over 255 messages");
        }
    }
}

static void print_names(void) {
    puts("#pragma once\n\nenum message {");
    for (size_t i = 0; i < catalogue.count; i++) {
        printf("    MSG_%s = %zu,\n", catalogue.entries[i].name, message_numbers[i]);
    }
    puts("};");
}

static void print_tables(void) {
    printf("/* %zu strings of %zu characters. */\n", form_count, characters);
    puts("#include \"text/text.h\"\nconst FLASH uint8_t text_pairs[][2] = {");
    for (size_t i = 0; i < pair_count; i++) {
        printf("{%u, %u},\n", pairs[i][0], pairs[i][1]);
    }
    puts("};\nconst FLASH uint8_t text_codes[] = {");
    for (size_t i = 0; i < code_count; i++) {
        printf("%u,\n", codes[i]);
    }
    puts("};\nconst FLASH uint16_t text_slot_offsets[SLOT_COUNT] = {");
    for (enum slot slot = SLOT_NONE; slot < SLOT_COUNT; slot++) {
        printf("%zu,\n", slot_offsets[slot]);
    }
    puts("};\nconst FLASH enum message text_slot_firsts[SLOT_COUNT] = {");
    for (enum slot slot = SLOT_NONE; slot < SLOT_COUNT; slot++) {
        printf("%zu,\n", slot_firsts[slot]);
    }
    puts("};");
}

int main(int argc, char **argv) {
    if (argc != 3 || (strcmp(argv[1], "names") != 0 && strcmp(argv[1], "tables") != 0)) {
        fputs("Usage: packer names|tables CATALOGUE\n", stderr);
        return EXIT_FAILURE;
    }
    catalogue_read(&catalogue, argv[2]);
    if (catalogue.faults == 0) {
        fit_catalogue(&catalogue);
    }
    if (catalogue.faults != 0) {
        return EXIT_FAILURE;
    }
    gather_forms();
    make_pairs();
    lay_out_messages();
    if (catalogue.faults != 0) {
        return EXIT_FAILURE;
    }
    if (strcmp(argv[1], "names") == 0) {
        print_names();
    } else {
        print_tables();
    }
    return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}
