/* Usage: packer names|tables CATALOGUE
 *
 * Runs on the host as an image is built, linked with the layouts of that image's LCD. It prints
 * either messages.h, which numbers the messages, or the tables of packed.h and place.h. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "text/packer/catalogue.h"
#include "text/packer/editions.h"
#include "text/packer/fitting.h"
#include "text/packer/pairing.h"
#include "text/packer/placing.h"

/* Numbers are bytes. 0 is for what is never shown, and a slot may start just after the last. */
enum { MOST_NUMBERS = 254 };

static struct catalogue catalogue;
static size_t numbers[MOST_MESSAGES];

/* The forms that the image carries, in its order. */
static struct form *forms[MOST_MESSAGES * MOST_FORMS];
static size_t form_count;
static size_t first_forms[SLOT_COUNT], first_numbers[SLOT_COUNT];

/* Adds a message's forms, each with the break that ends it. False if it has none to carry. */
static bool gather_forms(struct entry *entry) {
    const size_t first = form_count;
    for (struct form *form = entry->forms; form != entry->forms + entry->form_count; form++) {
        if (form->is_carried) {
            forms[form_count++] = form;
        }
    }
    for (size_t n = first; n < form_count; n++) {
        forms[n]->codes[forms[n]->length++] = n + 1 < form_count ? PACKED_OR : PACKED_END;
    }
    return form_count != first;
}

static void gather_slots(enum slot first, enum slot last, const char *what) {
    size_t count = 0;
    for (enum slot slot = first; slot <= last; slot++) {
        first_forms[slot] = form_count;
        first_numbers[slot] = count + 1;
        for (size_t i = 0; i < catalogue.count; i++) {
            if (catalogue.entries[i].slot == slot && gather_forms(&catalogue.entries[i])) {
                numbers[i] = ++count;
            }
        }
    }
    if (count > MOST_NUMBERS) {
        catalogue_fault(&catalogue, "the catalogue", "an LCD can show %u %s, and this one has %zu",
                        (unsigned)MOST_NUMBERS, what, count);
    }
}

static void print_names(const char *type, const char *prefix, bool of_legends) {
    printf("\nenum %s {\n    %s_NONE,\n", type, prefix);
    for (size_t i = 0; i < catalogue.count; i++) {
        if (SLOT_IS_LEGEND(catalogue.entries[i].slot) == of_legends) {
            const struct entry *said = editions_choose(&catalogue, &catalogue.entries[i]);
            printf("    %s_%s = %zu,\n", prefix, catalogue.entries[i].name,
                   said != NULL ? numbers[said - catalogue.entries] : 0);
        }
    }
    puts("};");
}

static size_t length_of_forms(size_t count) {
    size_t length = 0;
    for (size_t n = 0; n < count; n++) {
        length += forms[n]->length;
    }
    return length;
}

static void print_text(void) {
    printf("/* %zu strings of %zu characters. */\n", form_count,
           length_of_forms(form_count) - form_count);
    puts("#include \"text/text.h\"");
    make_pairs(forms, form_count);
    print_pairs();
    puts("const FLASH uint8_t text_codes[] = {");
    for (size_t n = 0; n < form_count; n++) {
        for (size_t at = 0; at < forms[n]->length; at++) {
            printf("%u,\n", forms[n]->codes[at]);
        }
    }
    puts("};\nconst FLASH uint16_t text_slot_offsets[SLOT_COUNT] = {");
    for (enum slot slot = SLOT_NONE; slot < SLOT_COUNT; slot++) {
        printf("%zu,\n", length_of_forms(first_forms[slot]));
    }
    puts("};\nconst FLASH uint8_t text_slot_firsts[SLOT_COUNT] = {");
    for (enum slot slot = SLOT_NONE; slot < SLOT_COUNT; slot++) {
        printf("%zu,\n", first_numbers[slot]);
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
        editions_check(&catalogue);
        place_layouts(&catalogue);
        fit_catalogue(&catalogue);
        gather_slots(SLOT_NONE + 1, LAST_MESSAGE_SLOT, "messages");
        gather_slots(LAST_MESSAGE_SLOT + 1, LAST_LEGEND_SLOT, "legends");
    }
    if (catalogue.faults != 0) {
        return EXIT_FAILURE;
    }
    if (strcmp(argv[1], "names") == 0) {
        puts("#pragma once");
        print_names("message", "MSG", false);
        print_names("legend", "LEGEND", true);
    } else {
        print_text();
        print_places();
    }
    return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}
