#include "text/packer/fitting.h"

#include <stdio.h>
#include <string.h>

#include "text/packer/cutting.h"
#include "text/packer/editions.h"
#include "text/packer/encoding.h"

unsigned fitting_width(const struct pane *pane, bool is_last_line) {
    return pane->width - (pane->filling == ALWAYS_SIGNS && is_last_line ? SIGN_WIDTH : 0U);
}

static unsigned room_in(const struct pane *pane) {
    return fitting_width(pane, pane->height == 1);
}

bool fits(const struct form *form, const struct pane *pane, enum values values) {
    unsigned line = 0;
    for (size_t i = 0; i < form->line_count; i++) {
        line = form->lines[i].starts_turn ? 1 : line + 1;
        const unsigned width = values == LONGEST ? form->lines[i].longest : form->lines[i].shortest;
        if (line > pane->height || width > fitting_width(pane, line == pane->height) ||
            (form->lines[i].starts_turn && pane->filling == HOLDS_ONE)) {
            return false;
        }
    }
    return true;
}

/* The firmware shows the first form that fits with the values in hand. */
static bool carry_forms_for(struct entry *entry, const struct pane *pane) {
    const size_t choices = SLOT_IS_LISTING(entry->slot) ? 1 : entry->form_count;
    for (struct form *form = entry->forms; form != entry->forms + choices; form++) {
        form->is_carried = form->is_carried || fits(form, pane, SHORTEST);
        if (fits(form, pane, LONGEST) && !form->is_singular) {
            return true;
        }
    }
    return false;
}

static bool is_smaller(const struct pane *pane, const struct pane *other) {
    const unsigned cells = room_in(pane) * pane->height;
    const unsigned other_cells = room_in(other) * other->height;
    return cells != other_cells ? cells < other_cells : room_in(pane) < room_in(other);
}

static void check_room_comment(struct catalogue *catalogue, const struct entry *entry,
                               const struct pane *smallest) {
    char comment[40];
    const int start = snprintf(comment, sizeof comment, "room on %ux%u:", lcd_columns, lcd_rows);
    const bool is_stated = strstr(entry->comments, comment) != NULL;
    snprintf(comment + start, sizeof comment - (size_t)start, " %u x %u", room_in(smallest),
             (unsigned)smallest->height);
    if (is_stated && strstr(entry->comments, comment) == NULL) {
        catalogue_fault(catalogue, entry->name, "its comment should say \"%s\"", comment);
    }
}

const struct pane *fitting_pane(enum layout_kind kind, enum slot slot) {
    if (slot == SLOT_LISTING_TURN) { /* the ending chooses a layout that holds its verdict */
        return NULL;
    }
    for (size_t i = 0; i < MOST_PANES; i++) {
        const struct pane *pane = &cut_layout(kind)->panes[i];
        for (size_t n = 0; n < MOST_SLOTS_IN_PANE; n++) {
            if (pane->slots[n] == slot) {
                return pane;
            }
        }
    }
    return NULL;
}

static void fit_in_panes(struct catalogue *catalogue, struct entry *entry) {
    const struct pane *smallest = NULL;
    for (enum layout_kind kind = LAYOUT_PAGE; kind < LAYOUT_COUNT; kind++) {
        const struct pane *pane = fitting_pane(kind, entry->slot);
        if (pane == NULL) {
            continue;
        }
        if (!carry_forms_for(entry, pane)) {
            catalogue_fault(catalogue, entry->name,
                            "no form fits on the %ux%u, where slot %s has a pane %u wide and %u "
                            "high",
                            lcd_columns, lcd_rows, catalogue_slot_name(entry->slot), room_in(pane),
                            (unsigned)pane->height);
            return;
        }
        smallest = smallest == NULL || is_smaller(pane, smallest) ? pane : smallest;
    }
    if (smallest != NULL && !TRANSLATED) {
        check_room_comment(catalogue, entry, smallest);
    }
}

void fit_catalogue(struct catalogue *catalogue) {
    for (size_t i = 0; i < catalogue->count; i++) {
        struct entry *entry = &catalogue->entries[i];
        if (editions_choose(catalogue, entry) != entry) {
            continue;
        }
        /* The listing's words are in the display file whether or not the glass shows them. */
        entry->forms[0].is_carried = SLOT_IS_LISTING(entry->slot);
        fit_in_panes(catalogue, entry);
        for (const struct form *form = entry->forms; form != entry->forms + entry->form_count;
             form++) {
            (void)encoding_check_lines(catalogue, entry->name, form);
        }
    }
}
