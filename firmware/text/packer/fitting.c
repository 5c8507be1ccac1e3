#include "text/packer/fitting.h"

#include <stdio.h>
#include <string.h>

#include "view/lcd.h"
#include "view/place.h"
#include "zx81/dfile.h"

enum values { SHORTEST, LONGEST };

static bool fits(const struct form *form, const struct pane *pane, enum values values) {
    unsigned line = 0;
    for (size_t i = 0; i < form->line_count; i++) {
        line = form->lines[i].starts_turn ? 1 : line + 1;
        const unsigned room = pane->width - (pane->sign && line == pane->height ? SIGN_WIDTH : 0U);
        const unsigned width = values == LONGEST ? form->lines[i].longest : form->lines[i].shortest;
        if (line > pane->height || width > room) {
            return false;
        }
    }
    return true;
}

static unsigned room_in(const struct pane *pane) {
    return pane->width - (pane->sign && pane->height == 1 ? SIGN_WIDTH : 0U);
}

/* The firmware shows the first form that fits with the values in hand. A fixed slot has no choice.
 */
static bool carry_forms_for(struct entry *entry, const struct pane *pane) {
    const size_t choices = SLOT_IS_FIXED(entry->slot) ? 1 : entry->form_count;
    for (struct form *form = entry->forms; form != entry->forms + choices; form++) {
        form->is_carried = form->is_carried || fits(form, pane, SHORTEST);
        if (fits(form, pane, LONGEST)) {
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

static void fit_in_panes(struct catalogue *catalogue, struct entry *entry) {
    const struct pane *smallest = NULL;
    for (enum layout_kind kind = LAYOUT_PAGE; kind < LAYOUT_COUNT; kind++) {
        const struct pane *pane = lcd_layouts[kind].panes;
        for (const struct pane *next = pane; next->slot != SLOT_NONE; next++) {
            pane = next->width != 0 ? next : pane;
            if (next->slot != entry->slot) {
                continue;
            }
            if (!carry_forms_for(entry, pane)) {
                catalogue_fault(
                    catalogue, entry->name,
                    "no form fits on the %ux%u, where slot %s has a pane %u wide and %u "
                    "high",
                    lcd_columns, lcd_rows, catalogue_slot_name(entry->slot), room_in(pane),
                    (unsigned)pane->height);
                return;
            }
            smallest = smallest == NULL || is_smaller(pane, smallest) ? pane : smallest;
        }
    }
    if (smallest != NULL) {
        check_room_comment(catalogue, entry, smallest);
    }
}

static void check_layout(struct catalogue *catalogue, enum layout_kind kind) {
    char name[40];
    snprintf(name, sizeof name, "layout %u of the %ux%u", (unsigned)kind, lcd_columns, lcd_rows);
    unsigned count = 0;
    for (const struct pane *pane = lcd_layouts[kind].panes; pane->slot != SLOT_NONE; pane++) {
        count += pane->width != 0;
        const bool holds_words = pane->width != 0 && !SLOT_IS_FIXED(pane->slot);
        if (pane->column + pane->width > lcd_columns || pane->row + pane->height > lcd_rows) {
            catalogue_fault(catalogue, name, "a pane is off the glass");
        } else if (count > FLOWING_PANES && pane->sign) {
            catalogue_fault(catalogue, name,
                            "a pane that takes turns must be one of the first two");
        } else if (holds_words && LAYOUT_IS_LISTING(kind) &&
                   place_of_pane(kind, pane, pane->height).column > DFILE_COLUMNS) {
            catalogue_fault(catalogue, name, "its panes outgrow the input area");
        }
    }
}

void fit_catalogue(struct catalogue *catalogue) {
    for (enum layout_kind kind = LAYOUT_PAGE; kind < LAYOUT_COUNT; kind++) {
        check_layout(catalogue, kind);
    }
    for (size_t i = 0; i < catalogue->count; i++) {
        struct entry *entry = &catalogue->entries[i];
        /* A fixed slot's words are in the display file whether or not the glass shows them. */
        entry->forms[0].is_carried = SLOT_IS_FIXED(entry->slot);
        if (entry->slot !=
            SLOT_LISTING_TURN) { /* the ending chooses a layout that holds this one */
            fit_in_panes(catalogue, entry);
        }
    }
}
