/* Usage: packer FOLDER SOURCE... >TABLES
 *
 * Runs on the host as an image is built. It packs the sources' strings into the tables of packed.h,
 * and copies each source into the folder with the texts' numbers in place of its strings. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "text/packed.h"
#include "text/packer/sources.h"
#include "text/text.h"
#include "zx81/charset.h"

enum { CODES = 256, MOST_TEXTS = 256, LEAST_USES = 3 };

/* Each different string. */
static struct text {
    const char *characters;
    uint8_t codes[LONGEST_STRING];
    size_t length;
} texts[MOST_TEXTS];
static size_t text_count;

static size_t number_of(const struct string *string) {
    size_t number = 0;
    while (number != text_count && strcmp(texts[number].characters, string->characters) != 0) {
        number++;
    }
    return number;
}

static void add_text(const struct string *string) {
    if (text_count == MOST_TEXTS) {
        sources_refuse(string, "this is one text too many: widen text_t, and raise MOST_TEXTS");
    }
    struct text *text = &texts[text_count++];
    struct text_reader reader;
    text->characters = string->characters;
    text_open(&reader, string->characters);
    for (;;) {
        const enum text_break after = text_read(&reader);
        for (const uint8_t *code = reader.run; code != reader.run + reader.length; code++) {
            text->codes[text->length++] = *code == ZX_OBJECT ? PACKED_OBJECT : *code;
        }
        if (after == TEXT_FAULT) {
            sources_refuse(string,
                           "the text has too long a line, or a character that the ZX81 lacks");
        }
        if (after == TEXT_END) {
            return;
        }
        text->codes[text->length++] = after;
    }
}

static bool is_break(uint8_t code) {
    return code == TEXT_NUMBER || code == TEXT_NEXT_FIELD;
}

/* Returns how often it is used. */
static unsigned find_commonest_pair(uint8_t best[2]) {
    static unsigned uses[CODES][CODES];
    unsigned most = 0;
    memset(uses, 0, sizeof uses);
    for (const struct text *text = texts; text != texts + text_count; text++) {
        for (size_t at = 0; at + 1 < text->length; at++) {
            const uint8_t *pair = &text->codes[at];
            if (!is_break(pair[0]) && !is_break(pair[1]) && ++uses[pair[0]][pair[1]] > most) {
                most = uses[pair[0]][pair[1]];
                memcpy(best, pair, 2);
            }
        }
    }
    return most;
}

static void replace_pair(struct text *text, const uint8_t pair[2], uint8_t code) {
    size_t length = 0;
    for (size_t at = 0; at < text->length; at++) {
        if (at + 1 < text->length && memcmp(&text->codes[at], pair, 2) == 0) {
            text->codes[length++] = code;
            at++;
        } else {
            text->codes[length++] = text->codes[at];
        }
    }
    text->length = length;
}

/* Goes on for as long as there is a code to spare, and a pair that pays for its two bytes. */
static void write_pairs(void) {
    uint8_t pair[2] = {0};
    puts("const FLASH uint8_t text_pairs[][2] = {");
    for (unsigned code = FIRST_PAIR; code < CODES && find_commonest_pair(pair) >= LEAST_USES;
         code++) {
        printf("    {%u, %u},\n", pair[0], pair[1]);
        for (size_t n = 0; n < text_count; n++) {
            replace_pair(&texts[n], pair, (uint8_t)code);
        }
    }
    puts("};");
}

/* No two are equal, so that every host's qsort() gives the same image. */
static int shortest_first(const void *one, const void *other) {
    const struct text *a = one;
    const struct text *b = other;
    return a->length != b->length ? (int)a->length - (int)b->length
                                  : strcmp(a->characters, b->characters);
}

static void write_texts(void) {
    unsigned counts[LONGEST_STRING + 1] = {0};
    size_t longest = 0;
    qsort(texts, text_count, sizeof texts[0], shortest_first);
    puts("const FLASH uint8_t text_codes[] = {");
    for (const struct text *text = texts; text != texts + text_count; text++) {
        for (size_t at = 0; at < text->length; at++) {
            printf("%u, ", text->codes[at]);
        }
        putchar('\n');
        longest = text->length;
        counts[longest]++;
    }
    puts("};\nconst FLASH uint8_t texts_of_length[] = {");
    for (size_t length = 0; length <= longest; length++) {
        printf("%u, ", counts[length]);
    }
    puts("\n};");
}

int main(int argc, char **argv) {
    if (argc < 3) {
        fputs("Usage: packer FOLDER SOURCE... >TABLES\n", stderr);
        return EXIT_FAILURE;
    }
    for (int i = 2; i < argc; i++) {
        sources_read(argv[i]);
    }
    size_t characters = 0;
    for (const struct string *string = strings; string != strings + string_count; string++) {
        characters += strlen(string->characters);
        if (number_of(string) == text_count) {
            add_text(string);
        }
    }
    printf("/* %zu strings of %zu characters. */\n", string_count, characters);
    puts("#include \"text/packed.h\"");
    write_pairs();
    write_texts();
    for (struct string *string = strings; string != strings + string_count; string++) {
        string->number = (unsigned)number_of(string);
    }
    for (int i = 2; i < argc; i++) {
        sources_copy(argv[i], argv[1]);
    }
    return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}
