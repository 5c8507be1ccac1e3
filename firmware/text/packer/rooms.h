/* The room that a translation has: the panes of this LCD that rely on the form that it translates.
 * A translation that fits them all can stand among any mixture of English and translated forms. */
#pragma once

#include "text/packer/fitting.h"

struct rooms {
    struct pane panes[LAYOUT_COUNT]; /* the widest first, and no two alike */
    size_t count;                    /* 0 if this LCD never shows the form */
    enum values values;              /* SHORTEST if a briefer form takes over for longer values */
    /* The catalogue may hold every form to less than its pane, for the sake of a neighbour. */
    uint8_t most_width, most_lines;
};

/* The entry's forms must be the English ones. One that this image does not say has no room. */
void rooms_find(struct rooms *rooms, const struct entry *entry, size_t form, bool is_said);

/* Such as "16 x 2 (14 on the last line)". The text holds until the next call. */
const char *rooms_size(const struct pane *pane);
