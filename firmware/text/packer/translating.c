#include "text/packer/translating.h"

#include <stdlib.h>
#include <string.h>

#include "text/packer/editions.h"
#include "text/packer/encoding.h"
#include "text/packer/folding.h"
#include "text/packer/language.h"
#include "text/packer/placeholders.h"
#include "text/packer/rooms.h"

enum { MOST_FORMS_IN_ENTRY = MOST_FORMS / 2 };

/* One entry of the language, as it is taken in. */
struct translation {
    struct catalogue *catalogue;
    const struct form *english;
    const char *context;
    struct entry *message; /* which its forms are added to */
    size_t first;          /* of those forms */
};

#define FAULT(translation, ...)                                                                    \
    catalogue_fault((translation)->catalogue, (translation)->context, __VA_ARGS__)

/* NULL after a fault. The text is kept to the end. */
static char *fold_entry(const struct translation *translation, const char *text,
                        const char *customs) {
    char *folded = malloc(FOLDING_MOST_GROWTH * strlen(text) + 1);
    if (folded == NULL) {
        abort();
    }
    const char *refused = fold(folded, text, customs);
    if (refused == NULL) {
        return folded;
    }
    if ((uint8_t)*refused == 0xCC) { /* U+0300 and those after it */
        FAULT(translation, "an accent is stored apart from its letter: type that letter again");
    } else {
        FAULT(translation,
              "the ZX81 lacks \"%.*s\": choose other words, or say in X-Fold what it becomes",
              (int)folding_character_length(refused), refused);
    }
    free(folded);
    return NULL;
}

/* The first placeholder of the text that the other lacks, or NULL. */
static const char *placeholder_not_in(const char *text, const char *other) {
    for (text = strchr(text, '{'); text != NULL; text = strchr(text + 1, '{')) {
        const struct placeholder *placeholder = placeholder_at(text);
        if (placeholder == NULL || strstr(other, placeholder->name) == NULL) {
            return text;
        }
    }
    return NULL;
}

static bool check_placeholders(const struct translation *translation, const char *text) {
    const char *extra = placeholder_not_in(text, translation->english->text);
    const char *lost = placeholder_not_in(translation->english->text, text);
    const char *wrong = extra != NULL ? extra : lost;
    if (wrong != NULL) {
        FAULT(translation, "on the %s it must have the placeholders of \"%s\", but %s %.*s",
              editions_lcd_name(), translation->english->text, extra != NULL ? "has" : "lacks",
              (int)strcspn(wrong, "}") + 1, wrong);
    }
    return wrong == NULL;
}

/* A form may leave a placeholder out, but some cannot be done without. */
static void check_form(const struct translation *translation, const struct form *form) {
    const char *english = translation->english->text;
    const bool has_count = strstr(english, "{count}") != NULL || strstr(english, "{taken}") != NULL;
    if (form->text[strspn(form->text, " \n")] == '\0') {
        FAULT(translation, "one of its forms is empty");
    } else if (strstr(english, "{key}") != NULL && strstr(form->text, "{key}") == NULL) {
        FAULT(translation, "\"%s\" lacks {key}, which every form needs", form->text);
    } else if (strstr(english, "{bits}") != NULL && strstr(form->text, "{bits}") != form->text) {
        FAULT(translation, "\"%s\" must start with {bits}", form->text);
    } else if (form->is_singular && !has_count) {
        FAULT(translation, SINGULAR_MARK " is only for an entry with {count} or {taken}");
    }
}

static void add_forms(const struct translation *translation, char *text) {
    struct entry *message = translation->message;
    const size_t most = SLOT_IS_LISTING(message->slot) ? 1 : MOST_FORMS_IN_ENTRY;
    for (const char *form = NULL; (form = strsep(&text, "|")) != NULL;) {
        if (message->form_count - translation->first == most ||
            message->form_count == MOST_FORMS - MOST_ENGLISH_FORMS) {
            FAULT(translation, "it has too many forms");
            return;
        }
        encode_form(translation->catalogue, message, form, translation->english->source);
        check_form(translation, &message->forms[message->form_count - 1]);
    }
}

static bool some_form_fits(const struct translation *translation, const struct pane *pane,
                           enum values values) {
    bool found = false;
    for (size_t n = translation->first; n < translation->message->form_count; n++) {
        const struct form *form = &translation->message->forms[n];
        found |= !form->is_singular && fits(form, pane, values);
    }
    return found;
}

static unsigned width_of(const struct form *form, enum values values) {
    unsigned width = 0;
    for (const struct line *line = form->lines; line != form->lines + form->line_count; line++) {
        const unsigned own = values == LONGEST ? line->longest : line->shortest;
        width = own > width ? own : width;
    }
    return width;
}

static void report_too_long(const struct translation *translation, const struct form *form,
                            const struct pane *pane, enum values values) {
    const unsigned width = width_of(form, values);
    FAULT(translation, "too long for the %s: it is %u wide with %zu line%s, and the room is %s",
          editions_lcd_name(), width, form->line_count, form->line_count == 1 ? "" : "s",
          rooms_size(pane));
}

static void check_room(const struct translation *translation, const struct rooms *rooms) {
    const struct form *first = &translation->message->forms[translation->first];
    const struct form *last = &translation->message->forms[translation->message->form_count - 1];
    if (last->is_singular) {
        FAULT(translation, "a form for other counts must follow the one for 1");
        return;
    }
    for (const struct form *form = first; form <= last; form++) {
        if (width_of(form, rooms->values) > rooms->most_width ||
            form->line_count > rooms->most_lines) {
            report_too_long(translation, form, &rooms->panes[0], rooms->values);
            return;
        }
    }
    for (size_t n = rooms->count; n != 0; n--) { /* the narrowest first */
        if (!some_form_fits(translation, &rooms->panes[n - 1], rooms->values)) {
            report_too_long(translation, last, &rooms->panes[n - 1], rooms->values);
            return;
        }
    }
}

/* Each step is taken only if those before it found no fault, so an entry has one at most. */
static void take_entry(const struct translation *translation, const struct rooms *rooms,
                       const char *text, const char *customs) {
    struct catalogue *catalogue = translation->catalogue;
    const unsigned faults = catalogue->faults;
    char *folded = fold_entry(translation, text, customs);
    if (folded == NULL || !check_placeholders(translation, folded)) {
        free(folded);
        return;
    }
    add_forms(translation, folded);
    if (rooms->count == 0) { /* this LCD shows a briefer entry, which was written to suit it */
        translation->message->form_count = translation->first;
    } else if (catalogue->faults == faults) {
        check_room(translation, rooms);
    }
    const struct entry *message = translation->message;
    for (size_t n = translation->first; n < message->form_count && catalogue->faults == faults;
         n++) {
        (void)encoding_check_lines(catalogue, translation->context, &message->forms[n]);
    }
}

/* NULL if the entry falls back to English. */
static const char *words_for(const struct language *language, po_message_t source,
                             struct tally *tally) {
    po_message_t own = language_find(language, source);
    const char *text = own != NULL ? po_message_msgstr(own) : "";
    const bool is_missing = text[strspn(text, " ")] == '\0';
    const bool is_fuzzy = !is_missing && po_message_is_fuzzy(own);
    tally->entries++;
    tally->missing += is_missing;
    tally->fuzzy += is_fuzzy;
    return is_missing || is_fuzzy ? NULL : text;
}

static void translate_message(struct catalogue *catalogue, struct entry *message,
                              const struct language *language, struct tally *tally) {
    static struct entry english;
    english = *message;
    message->form_count = 0;
    for (size_t n = 0; n < english.form_count; n++) {
        const struct form *form = &english.forms[n];
        const char *text = words_for(language, form->source, tally);
        if (text == NULL) {
            message->forms[message->form_count++] = *form;
            continue;
        }
        const struct translation translation = {catalogue, form, po_message_msgctxt(form->source),
                                                message, message->form_count};
        struct rooms rooms;
        rooms_find(&rooms, &english, n, editions_choose(catalogue, message) == message);
        catalogue->line = language_line_of(language, form->source);
        take_entry(&translation, &rooms, text, language->customs);
    }
}

static struct form *only_form_in(struct catalogue *catalogue, enum slot slot) {
    for (size_t i = 0; i < catalogue->count; i++) {
        if (catalogue->entries[i].slot == slot) {
            return &catalogue->entries[i].forms[0];
        }
    }
    return NULL;
}

static bool is_english(const struct form *form) {
    return form->text == po_message_msgid(form->source);
}

/* On the glass the second player's question lies over the first's, which shows through any space.
 * So while either is in English, both are. */
static void match_questions(struct catalogue *catalogue, const struct language *language,
                            const struct form english[2]) {
    struct form *first = only_form_in(catalogue, SLOT_ASK_NAME_1);
    struct form *second = only_form_in(catalogue, SLOT_ASK_NAME_2);
    if (is_english(first) || is_english(second)) {
        *first = english[0];
        *second = english[1];
    }
    for (size_t i = 0; i < first->length; i++) {
        if (first->codes[i] != 0 && (i >= second->length || second->codes[i] == 0)) {
            catalogue->line = language_line_of(language, second->source);
            catalogue_fault(catalogue, po_message_msgctxt(second->source),
                            "it must cover every letter of \"%s\"", first->text);
            return;
        }
    }
}

struct tally translate_catalogue(struct catalogue *catalogue, const char *path) {
    struct language language;
    struct tally tally = {0};
    language_read(&language, path);
    const struct form *first = only_form_in(catalogue, SLOT_ASK_NAME_1);
    const struct form *second = only_form_in(catalogue, SLOT_ASK_NAME_2);
    const bool asks_names = first != NULL && second != NULL;
    struct form questions[2];
    if (asks_names) {
        questions[0] = *first;
        questions[1] = *second;
    }
    catalogue->path = path;
    for (size_t i = 0; i < catalogue->count; i++) {
        translate_message(catalogue, &catalogue->entries[i], &language, &tally);
    }
    if (asks_names && catalogue->faults == 0) {
        match_questions(catalogue, &language, questions);
    }
    catalogue->line = 0;
    return tally;
}
