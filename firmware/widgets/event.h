/* What happens to a screen, and what it says of a key. */
#pragma once

#include <stdint.h>

#include "drivers/key.h"

enum event_kind {
    EVENT_FRAME, /* these two: the timer of that name has run out */
    EVENT_READING,
    EVENT_START,  /* begin afresh */
    EVENT_RETURN, /* go on as you were left, though your timers have been stopped */
    EVENT_KEY,    /* D goes to no screen but the self-test */
};

struct event {
    enum event_kind kind;
    enum key key;   /* KEY_NONE but for EVENT_KEY */
    uint8_t choice; /* the key's place among the screen's choices, or NO_CHOICE */
};

enum response {
    KEY_IGNORED, /* it has no meaning here, and so turns the page. A choice counts as used anyway */
    KEY_USED,
    KEY_FINAL, /* it has done something that holding it must not add to, such as making a move */
};
