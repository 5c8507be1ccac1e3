/* From the display file, through this LCD's layout, to its cells. This is the only way to the
 * glass.
 */
#pragma once

/* Call once a screen has said all that it has to. */
void compose(void);
