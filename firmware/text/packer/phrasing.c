#include "text/packer/phrasing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CODES = 256, MOST_PHRASES = CODES - FIRST_PHRASE, LONGEST_PHRASE = 8 };

/* Some codes that stand together. */
struct run {
    uint8_t codes[LONGEST_PHRASE];
    uint8_t length;
};

/* A phrase may use other phrases, so it is shortened just as a form is. */
static struct form phrases[MOST_PHRASES];
static size_t phrase_count;
static struct form *texts[MOST_MESSAGES * MOST_FORMS + MOST_PHRASES]; /* forms, and then phrases */
static size_t text_count;

static uint8_t last_of(uint8_t code) {
    while (code >= FIRST_PHRASE) {
        const struct form *phrase = &phrases[code - FIRST_PHRASE];
        code = phrase->codes[phrase->length - 1];
    }
    return code;
}

/* By the rules of packed.h. */
static bool may_grow(const struct run *run, uint8_t code) {
    if (run->length == 0) {
        return code != PACKED_INVERSE;
    }
    const uint8_t latest = run->codes[run->length - 1];
    if (run->length == LONGEST_PHRASE || latest == PACKED_INVERSE ||
        last_of(latest) >= PACKED_LINE) {
        return false;
    }
    if (code == PACKED_INVERSE) {
        return run->length == 1 && latest < FIRST_PHRASE;
    }
    return run->length == 1 || last_of(code) != PACKED_END;
}

/* The longest that a phrase from there could be. */
static struct run run_from(const struct form *text, size_t at) {
    struct run run = {{0}, 0};
    while (at < text->length && may_grow(&run, text->codes[at])) {
        run.codes[run.length++] = text->codes[at++];
    }
    return run;
}

static int compare_runs(const void *a, const void *b) {
    return memcmp(a, b, sizeof(struct run));
}

/* A run from every place, sorted, so that those which begin alike are together. */
static struct run *sorted_runs(size_t *count) {
    struct run *runs = malloc((text_count + 1) * (MOST_CODES + 1) * sizeof *runs);
    if (runs == NULL) {
        abort();
    }
    *count = 0;
    for (size_t n = 0; n < text_count; n++) {
        for (size_t at = 0; at < texts[n]->length; at++) {
            runs[(*count)++] = run_from(texts[n], at);
        }
    }
    qsort(runs, *count, sizeof *runs, compare_runs);
    return runs;
}

/* The bytes that a phrase would save, after paying for its own. A short one is marked down a
 * little, since it breaks up longer ones that could have saved more. */
static int32_t worth_of(int32_t uses, int32_t length) {
    return 2 * (uses * (length - 1) - length) - uses + 2;
}

/* Its length is 0 if no phrase is worth having. */
static struct run best_phrase(void) {
    size_t count = 0;
    struct run *runs = sorted_runs(&count);
    struct run best = {{0}, 0};
    int32_t best_worth = 0;
    for (uint8_t length = PAIR_LENGTH; length <= LONGEST_PHRASE; length++) {
        int32_t uses = 0;
        for (size_t i = 0; i < count; i++) {
            if (i != 0 && memcmp(runs[i].codes, runs[i - 1].codes, length) != 0) {
                uses = 0;
            }
            uses += runs[i].length >= length;
            const int32_t worth = worth_of(uses, length);
            if (worth > best_worth) {
                best_worth = worth;
                best = runs[i];
                best.length = length;
            }
        }
    }
    free(runs);
    return best;
}

static void replace(struct form *text, const struct run *run, uint8_t code) {
    size_t length = 0;
    for (size_t at = 0; at < text->length;) {
        const bool is_here = at + run->length <= text->length &&
                             memcmp(&text->codes[at], run->codes, run->length) == 0;
        text->codes[length++] = is_here ? code : text->codes[at];
        at += is_here ? run->length : 1;
    }
    text->length = length;
}

static void add_phrase(const struct run *run) {
    for (size_t n = 0; n < text_count; n++) {
        replace(texts[n], run, (uint8_t)(FIRST_PHRASE + phrase_count));
    }
    struct form *phrase = &phrases[phrase_count++];
    memcpy(phrase->codes, run->codes, run->length);
    phrase->length = run->length;
    texts[text_count++] = phrase;
}

/* The phrases are put in order of this: first those that end a message, and then by length. */
enum { ENDS_MESSAGE = 1 };

static size_t rank_of(size_t phrase) {
    const bool ends = last_of((uint8_t)(FIRST_PHRASE + phrase)) == PACKED_END;
    return ends ? ENDS_MESSAGE : phrases[phrase].length;
}

static void sort_phrases(void) {
    static struct form sorted[MOST_PHRASES];
    uint8_t new_codes[MOST_PHRASES] = {0};
    size_t next = 0;
    for (size_t rank = ENDS_MESSAGE; rank <= LONGEST_PHRASE; rank++) {
        for (size_t phrase = 0; phrase < phrase_count; phrase++) {
            if (rank_of(phrase) == rank) {
                new_codes[phrase] = (uint8_t)(FIRST_PHRASE + next++);
            }
        }
    }
    for (size_t n = 0; n < text_count; n++) {
        for (uint8_t *code = texts[n]->codes; code != texts[n]->codes + texts[n]->length; code++) {
            *code = *code < FIRST_PHRASE ? *code : new_codes[*code - FIRST_PHRASE];
        }
    }
    for (size_t phrase = 0; phrase < phrase_count; phrase++) {
        sorted[new_codes[phrase] - FIRST_PHRASE] = phrases[phrase];
    }
    memcpy(phrases, sorted, sizeof phrases);
}

void make_phrases(struct form *const *forms, size_t count) {
    for (text_count = 0; text_count < count; text_count++) {
        texts[text_count] = forms[text_count];
    }
    for (struct run run; phrase_count < MOST_PHRASES && (run = best_phrase()).length != 0;) {
        add_phrase(&run);
    }
    sort_phrases();
}

void print_phrases(void) {
    unsigned counts[LONGEST_PHRASE + 1] = {0};
    unsigned ending = 0;
    puts("const FLASH uint8_t text_phrases[] = {");
    for (size_t phrase = 0; phrase < phrase_count; phrase++) {
        for (size_t at = 0; at < phrases[phrase].length; at++) {
            printf("%u,\n", phrases[phrase].codes[at]);
        }
        counts[phrases[phrase].length]++;
        ending += rank_of(phrase) == ENDS_MESSAGE;
    }
    puts("};\nconst FLASH uint8_t text_phrase_counts[] = {");
    for (size_t length = PAIR_LENGTH; length <= LONGEST_PHRASE; length++) {
        printf("%u,\n", counts[length]);
    }
    printf("};\nconst FLASH uint8_t text_ending_phrases = %u;\n", ending);
}
