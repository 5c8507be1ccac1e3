#include "text/packer/rooms.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A pane with a greater rank is wider, or else taller, or else has a longer last line. */
static unsigned rank_of(const struct pane *pane) {
    return (fitting_width(pane, pane->height == 1) * 8 + pane->height) * 32 +
           fitting_width(pane, true);
}

static void add(struct rooms *rooms, const struct pane *pane) {
    size_t place = 0;
    while (place < rooms->count && rank_of(&rooms->panes[place]) > rank_of(pane)) {
        place++;
    }
    if (place == rooms->count || rank_of(&rooms->panes[place]) != rank_of(pane)) {
        memmove(&rooms->panes[place + 1], &rooms->panes[place],
                (rooms->count++ - place) * sizeof *pane);
        rooms->panes[place] = *pane;
    } else if (pane->filling == HOLDS_ONE) { /* which has no turns, and so is the stricter */
        rooms->panes[place] = *pane;
    }
}

/* The number in a comment such as "width: 9". */
static uint8_t stated(const struct entry *entry, const char *label, unsigned otherwise) {
    const char *comment = strstr(entry->comments, label);
    return (uint8_t)(comment != NULL ? strtoul(comment + strlen(label), NULL, 10) : otherwise);
}

static struct pane held_to_comments(const struct rooms *rooms, struct pane pane) {
    if (rooms->most_width < fitting_width(&pane, true)) {
        pane.width = rooms->most_width;
        pane.filling = pane.filling == HOLDS_ONE ? HOLDS_ONE : FLOWS;
    }
    pane.height = pane.height < rooms->most_lines ? pane.height : rooms->most_lines;
    return pane;
}

static void add_panes(struct rooms *rooms, const struct entry *entry, size_t form) {
    for (enum layout_kind kind = LAYOUT_PAGE; kind < LAYOUT_COUNT; kind++) {
        const struct pane *pane = fitting_pane(kind, entry->slot);
        bool is_shown = pane != NULL && fits(&entry->forms[form], pane, rooms->values);
        for (size_t earlier = 0; is_shown && earlier < form; earlier++) {
            is_shown = !fits(&entry->forms[earlier], pane, LONGEST);
        }
        if (is_shown) {
            const struct pane room = held_to_comments(rooms, *pane);
            add(rooms, &room);
        }
    }
}

void rooms_find(struct rooms *rooms, const struct entry *entry, size_t form, bool is_said) {
    *rooms = (struct rooms){.values = LONGEST,
                            .most_width = stated(entry, "width: ", UINT8_MAX),
                            .most_lines = stated(entry, "lines: ", UINT8_MAX)};
    if (!is_said) {
        return;
    }
    add_panes(rooms, entry, form);
    if (rooms->count == 0 && SLOT_IS_LISTING(entry->slot)) { /* it is only in the display file */
        const uint8_t width = stated(entry, "width: ", entry->forms[0].lines[0].longest);
        add(rooms, &(struct pane){.width = width, .height = 1});
    } else if (rooms->count == 0) {
        rooms->values = SHORTEST;
        add_panes(rooms, entry, form);
        rooms->count = rooms->count != 0 ? 1 : 0; /* it is enough that the widest can show it */
    }
}

const char *rooms_size(const struct pane *pane) {
    static char text[48];
    const unsigned width = fitting_width(pane, pane->height == 1);
    const int length = snprintf(text, sizeof text, "%u x %u", width, (unsigned)pane->height);
    if (fitting_width(pane, true) != width) {
        snprintf(text + length, sizeof text - (size_t)length, " (%u on the last line)",
                 fitting_width(pane, true));
    }
    return text;
}
