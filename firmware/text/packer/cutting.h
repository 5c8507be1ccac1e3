/* Cuts a layout to suit one kind of screen, as struct layout_use describes. */
#pragma once

#include "view/layout.h"

/* Panes that are left with no slot are gone, and the rest are in their old order. */
const struct layout *cut_layout(enum layout_kind kind);
