/* Usage: packer COMMAND CATALOGUE [LANGUAGE.po]
 *
 * Runs on the host as an image is built, linked with the layouts of that image's LCD. To take a
 * language it must be built with TRANSLATED. The command says what it prints:
 *
 *   names     messages.h, which numbers the messages, and is the same in every language
 *   tables    the tables of packed.h and place.h
 *   forms     the forms that the image carries, as a catalogue
 *   tally     how much of the language falls back to English
 *   template  the catalogue, with what a translator needs to know of this LCD */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "text/packer/catalogue.h"
#include "text/packer/describing.h"
#include "text/packer/editions.h"
#include "text/packer/fitting.h"
#include "text/packer/phrasing.h"
#include "text/packer/placing.h"
#include "text/packer/translating.h"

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
    make_phrases(forms, form_count);
    print_phrases();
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

static void print_forms(void) {
    for (const struct entry *entry = catalogue.entries;
         entry != catalogue.entries + catalogue.count; entry++) {
        for (size_t n = 0; n < entry->form_count; n++) {
            if (!entry->forms[n].is_carried) {
                continue;
            }
            printf("\n#. slot: %s\nmsgctxt \"%s %zu\"\nmsgid \"", catalogue_slot_name(entry->slot),
                   entry->name, n);
            for (const char *next = entry->forms[n].text; *next != '\0'; next++) {
                fputs(*next == '\n'  ? "\\n"
                      : *next == '"' ? "\\\""
                                     : (char[]){*next, '\0'},
                      stdout);
            }
            puts("\"\nmsgstr \"\"");
        }
    }
}

enum command { NAMES, TABLES, FORMS, TALLY, TEMPLATE, NO_COMMAND };

static enum command command_named(const char *name) {
    static const char *const names[NO_COMMAND] = {"names", "tables", "forms", "tally", "template"};
    enum command command = NAMES;
    while (command != NO_COMMAND && strcmp(name, names[command]) != 0) {
        command++;
    }
    return command;
}

int main(int argc, char **argv) {
    const bool has_language = argc == 4;
    const enum command command = argc == 3 || has_language ? command_named(argv[1]) : NO_COMMAND;
    if (command == NO_COMMAND || command == (has_language ? TEMPLATE : TALLY)) {
        fputs("Usage: packer names|tables|forms|tally|template CATALOGUE [LANGUAGE.po]\n", stderr);
        return EXIT_FAILURE;
    }
    if (has_language && !TRANSLATED) {
        fputs("This packer is for English: one for a language is built with TRANSLATED\n", stderr);
        return EXIT_FAILURE;
    }
    struct tally tally = {0};
    catalogue_read(&catalogue, argv[2]);
    if (catalogue.faults == 0 && has_language) {
        tally = translate_catalogue(&catalogue, argv[3]);
    }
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
    if (command == NAMES) {
        puts("#pragma once");
        print_names("message", "MSG", false);
        print_names("legend", "LEGEND", true);
    } else if (command == TABLES) {
        print_text();
        print_places();
    } else if (command == FORMS) {
        print_forms();
    } else if (command == TALLY) {
        printf("%s: %u of %u entries fall back to English (%u missing, %u fuzzy)\n", argv[3],
               tally.missing + tally.fuzzy, tally.entries, tally.missing, tally.fuzzy);
    } else {
        describe_catalogue(&catalogue);
    }
    return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}
