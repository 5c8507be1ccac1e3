#include "drivers/debounce.h"

#include "board.h"

/* Contacts bounce for up to 20 ms, and the first tick counted may be almost over. */
#define SETTLING_MS 22U

static uint16_t down;
static bool closing; /* a contact has just closed, and the keypad is not looked at */
static uint8_t closed_at;
static uint16_t opening; /* down, but seen open: up if still open once settled */
static uint8_t opened_at;
static uint16_t latest; /* the contact last reported, as its bit */

void debounce_start(void) {
    down = board_keypad_scan();
}

static bool several(uint16_t bits) {
    return (bits & (uint16_t)(bits - 1U)) != 0;
}

/* Three corners of a rectangle close the fourth, and there is no telling which three. */
static bool has_rectangle(uint16_t closed) {
    while (closed != 0) {
        const uint8_t rows = closed & 0x0FU;
        closed >>= 4;
        for (uint16_t others = closed; others != 0; others >>= 4) {
            const uint8_t in_both = (uint8_t)(rows & others);
            if ((in_both & (uint8_t)(in_both - 1U)) != 0) {
                return true;
            }
        }
    }
    return false;
}

static void follow_contacts(uint16_t closed, uint8_t now) {
    uint16_t held = down;
    uint16_t settling = opening;
    if ((uint8_t)(now - opened_at) >= SETTLING_MS) {
        held &= (uint16_t)~settling;
        settling = 0;
    }
    down = held | closed;
    opening = settling | (down ^ closed);
    if (opening != settling) {
        opened_at = now;
    }
}

bool debounce_poll(void) {
    const uint8_t now = (uint8_t)board_millis();
    if (closing && (uint8_t)(now - closed_at) < SETTLING_MS) {
        return false;
    }
    bool doubtful = closing; /* one that is found now went down while the last was settling */
    closing = false;
    uint16_t closed = board_keypad_scan();
    const uint16_t up = (uint16_t)~down;
    uint16_t fresh = closed & up;
    if (fresh != 0) {
        /* A new contact gets a second look, where a key that closed in mid-scan shows up beside it.
         * The scan itself drops a spike, unless a key that is down hides the spike's end. */
        const uint16_t second = board_keypad_scan();
        fresh |= second & up;
        if (several(fresh)) {
            doubtful = true;
            closed |= second;
        } else if (down != 0) {
            fresh &= second;
            closed = second;
        }
    }
    follow_contacts(closed, now);
    if (fresh == 0) {
        return false;
    }
    closing = true;
    closed_at = now;
    if (doubtful || has_rectangle(closed)) {
        return false;
    }
    latest = fresh;
    return true;
}

NOT_INLINED uint8_t debounce_first_of(uint16_t contacts) {
    uint8_t contact = 0;
    for (; (contacts & 1U) == 0; contacts >>= 1) {
        contact++;
    }
    return contact;
}

uint16_t debounce_down(void) {
    return down;
}

bool debounce_settling(void) {
    return (closing | opening) != 0;
}

NOT_INLINED uint8_t debounce_latest(void) {
    return debounce_first_of(latest);
}

bool debounce_latest_is_down(void) {
    return (down & latest) != 0;
}

uint16_t debounce_limit_sleep(uint16_t ms) {
    /* A key that is down holds its row low, which hides the others in that row. */
    return down != 0 && ms > BOARD_NAP_MS ? BOARD_NAP_MS : ms;
}
