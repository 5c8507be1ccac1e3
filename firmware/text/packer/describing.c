#include "text/packer/describing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "text/packer/editions.h"
#include "text/packer/placeholders.h"
#include "text/packer/rooms.h"

#define WHERE "Where: "

/* Any other legend is a key and what it does, and any other message is words. */
static const char *const roles[SLOT_COUNT] = {
    [SLOT_TITLE] = "a heading",
    [SLOT_QUESTION] = "the question on the top line",
    [SLOT_INSTRUCTION] = "a question or an order",
    [SLOT_AGAIN] = "the question beside its keys",
    [SLOT_ENTRY] = "what is being typed",
    [SLOT_TEXT] = "whole sentences, on lines of their own",
    [SLOT_DETAIL] = "a fact under the heading",
    [SLOT_STATUS] = "a remark that takes turns with the keys",
    [SLOT_TABLE] = "a line of a table, in columns under its heading",
    [SLOT_FILL] = "the whole screen",
    [SLOT_OUTLOOK] = "whether the player can win",
    [SLOT_PAIRING] = "whether the groups pair up",
    [SLOT_ODD] = "under rows in binary",
    [SLOT_MARKS] = "under rows in binary",
    [SLOT_TIP] = "a tip while a name is typed",
    [SLOT_VERDICT] = "who won, on the top line",
    [SLOT_HEADLINE] = "the top line of an ending",
    [SLOT_INTRO] = "takes turns with the rows or the keys",
    [SLOT_WIDE_PROMPT] = "the line under the board",
    [SLOT_PROMPT] = "the line under the board",
    [SLOT_TAKER] = "under the board, before the objects that a move would take",
    [SLOT_RULE] = "whether the last object wins, beside the board",
    [SLOT_NEWS] = "a remark beside the board",
    [SLOT_LISTING_TURN] = "line 17 of the ZX81's screen, and the 20x4's verdict",
    [SLOT_LISTING_PROMPT] = "line 21 of the ZX81's screen, which the web page shows",
    [SLOT_CHOICE] = "a choice in a menu",
    [SLOT_ANSWER] = "an answer and its key",
};

static const char *role_of(enum slot slot) {
    if (roles[slot] != NULL) {
        return roles[slot];
    }
    return SLOT_IS_LEGEND(slot) ? "a key and what it does" : "a few words";
}

/* The catalogue's headings are comments, as in "---- The menu ----". */
static void take_heading(po_message_t source, char heading[80]) {
    const char *start = strstr(po_message_comments(source), "---- ");
    if (start != NULL) {
        start += strlen("---- ");
        const char *end = strstr(start, " ----");
        snprintf(heading, 80, "%.*s", end != NULL ? (int)(end - start) : 0, start);
    }
    po_message_set_comments(source, "");
}

/* The comments that are not for the packer are notes to the translator. */
static void print_notes(FILE *out, const char *comments) {
    while (*comments != '\0') {
        const size_t length = strcspn(comments, "\n");
        if (strncmp(comments, "room on ", strlen("room on ")) != 0 &&
            strncmp(comments, "slot: ", strlen("slot: ")) != 0) {
            fprintf(out, "%.*s\n", (int)length, comments);
        }
        comments += length + (comments[length] == '\n');
    }
}

static void print_placeholders(FILE *out, const char *text) {
    for (const char *at = strchr(text, '{'); at != NULL; at = strchr(at + 1, '{')) {
        const struct placeholder *placeholder = placeholder_at(at);
        if (strstr(text, placeholder->name) != at) {
            continue;
        }
        fprintf(out, "%s is %s: ", placeholder->name, placeholder->meaning);
        if (placeholder->shortest != placeholder->longest) {
            fprintf(out, "%u to ", placeholder->shortest);
        }
        fprintf(out, "%u wide\n", placeholder->longest);
    }
}

/* True if whatever fits another of the rooms fits this one. */
static bool is_spare(const struct rooms *rooms, const struct pane *pane) {
    bool found = false;
    for (const struct pane *other = pane + 1; other != rooms->panes + rooms->count; other++) {
        found |= other->height <= pane->height &&
                 fitting_width(other, true) <= fitting_width(pane, other->height == pane->height);
    }
    return found;
}

static void print_sizes(FILE *out, const struct rooms *rooms, bool spare, const char *before) {
    for (const struct pane *pane = rooms->panes; pane != rooms->panes + rooms->count; pane++) {
        if (is_spare(rooms, pane) == spare) {
            fprintf(out, "%s%s", before, rooms_size(pane));
            before = spare ? ", " : " and ";
        }
    }
}

static void print_rooms(FILE *out, const struct entry *entry, size_t form, bool is_said) {
    struct rooms rooms;
    rooms_find(&rooms, entry, form, is_said);
    fprintf(out, "Room on the %s:%s", editions_lcd_name(), rooms.count != 0 ? "" : " unused");
    print_sizes(out, &rooms, false, " ");
    if (rooms.count != 0 && rooms.values == SHORTEST) {
        fputs(", with its placeholders at their shortest", out);
    }
    if (rooms.count != 0 && entry->slot == SLOT_TEXT) {
        fputs(", in as many turns as it needs", out);
    }
    print_sizes(out, &rooms, true, "; on some screens ");
    fputc('\n', out);
}

static void describe_form(const struct entry *entry, size_t form, const char *heading,
                          bool is_said) {
    po_message_t source = entry->forms[form].source;
    const char *comments = po_message_extracted_comments(source);
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    if (out == NULL) {
        abort();
    }
    if (strstr(comments, WHERE) != NULL) {
        fputs(comments, out);
    } else {
        fprintf(out, WHERE "%s: %s\nslot: %s\n", heading, role_of(entry->slot),
                catalogue_slot_name(entry->slot));
        if (form != 0) {
            fputs("A briefer form of the entry before.\n", out);
        }
        print_notes(out, comments);
        print_placeholders(out, entry->forms[form].text);
    }
    print_rooms(out, entry, form, is_said);
    fclose(out);
    po_message_set_extracted_comments(source, text);
    free(text);
}

void describe_catalogue(const struct catalogue *catalogue) {
    char heading[80] = "";
    for (size_t i = 0; i < catalogue->count; i++) {
        const struct entry *entry = &catalogue->entries[i];
        for (size_t form = 0; form < entry->form_count; form++) {
            take_heading(entry->forms[form].source, heading);
            describe_form(entry, form, heading, editions_choose(catalogue, entry) == entry);
        }
    }
    catalogue_print(catalogue->file);
}
