/* What happens to a screen. */
#pragma once

#include "drivers/key.h"

enum event_kind {
    EVENT_FRAME, /* these three: the timer of that name has run out */
    EVENT_READING,
    EVENT_SAME_KEY,
    EVENT_START,  /* begin afresh */
    EVENT_RETURN, /* go on as you were left, though your timers have been stopped */
    EVENT_KEY,    /* D goes to no screen but the self-test */
};

struct event {
    enum event_kind kind;
    enum key key;   /* KEY_NONE but for EVENT_KEY */
    uint8_t choice; /* the key's row among the screen's choices, or NO_CHOICE */
};
