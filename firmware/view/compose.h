/* From the display file, through this LCD's layout, to its cells. This is the only way to the
 * glass.
 */
#pragma once

#include <stdint.h>

/* Call once a screen has said all that it has to. */
void compose(void);

/* With five buttons, the last cell shows this sign unless it is a space, and no pane has a >. */
void compose_corner(uint8_t code);
