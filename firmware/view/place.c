#include "view/place.h"

NOT_INLINED void place_read_pane(struct placed_pane *pane, uint8_t index) {
    const FLASH uint8_t *from = (const FLASH uint8_t *)&placed_panes[index];
    uint8_t *to = (uint8_t *)pane;
    for (uint8_t left = sizeof *pane; left != 0; left--) {
        *to++ = *from++;
    }
}
