/* Tries each message in every pane of this LCD that may have to show it. */
#pragma once

#include "text/packer/catalogue.h"
#include "view/lcd.h"

/* What the placeholders are filled with. */
enum values { SHORTEST, LONGEST };

bool fits(const struct form *form, const struct pane *pane, enum values values);

/* The columns that words may have on a line of the pane. */
unsigned fitting_width(const struct pane *pane, bool is_last_line);

/* The pane that a slot's messages must fit in that layout, or NULL. */
const struct pane *fitting_pane(enum layout_kind kind, enum slot slot);

/* Marks the forms that the image must carry. It is a fault if a pane can hold none of a message's
 * forms when its placeholders are at their longest. */
void fit_catalogue(struct catalogue *catalogue);
