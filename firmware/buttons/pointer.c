#include "buttons/pointer.h"

#include "view/say.h"
#include "zx81/charset.h"

/* A menu has nine digits at most, and a few other keys. */
enum { MOST_STOPS = 12, CHOICES_FLOW = 0 };

static struct stop {
    enum key key;
    uint8_t turn;
} stops[MOST_STOPS];
static uint8_t stop_count;
static enum key preferred;
static enum { NO_BACK, BACK_LEADS_AWAY, BACK_IS_AN_ANSWER } back;

static uint8_t turn;
static uint8_t pointed; /* a stop, which counts only if it is on that turn */
static bool has_landed;

void pointer_reset(void) {
    turn = pointed = 0;
    has_landed = false;
}

void pointer_begin(void) {
    stop_count = 0;
    preferred = KEY_ANY;
    back = NO_BACK;
}

uint8_t pointer_turn(void) {
    return turn;
}

void pointer_add(enum key key, enum legend legend) {
    say_legend(legend, stop_count == pointed ? ZX_POINTER : ZX_SPACE);
    if (stop_count < MOST_STOPS) {
        stops[stop_count++] = (struct stop){key, flow_last_turn(CHOICES_FLOW)};
    }
    if (key == KEY_BACK) {
        const bool is_answer = text_slot_of(legend, LAST_LEGEND_SLOT) == SLOT_ANSWER;
        back = is_answer ? BACK_IS_AN_ANSWER : BACK_LEADS_AWAY;
    }
}

void pointer_prefer(enum key key) {
    preferred = key;
}

static bool is_on_this_turn(uint8_t stop) {
    return stop < stop_count && stops[stop].turn == turn;
}

bool pointer_land(void) {
    if (has_landed || !is_on_this_turn(pointed)) {
        return false;
    }
    has_landed = true;
    for (uint8_t stop = 0; stop < stop_count; stop++) {
        if (stops[stop].key == preferred && stop != pointed) {
            pointed = stop;
            turn = stops[stop].turn;
            return true;
        }
    }
    return false;
}

uint8_t pointer_sign(void) {
    const uint8_t turns = flow_turn_count();
    if (turns == 1) {
        return ZX_SPACE;
    }
    return turn + 1 < turns ? ZX_MORE_BELOW : ZX_MORE_ABOVE;
}

/* Both of these go round at the end. */

static void go_down(void) {
    if (is_on_this_turn(pointed) && is_on_this_turn((uint8_t)(pointed + 1U))) {
        pointed++;
        return;
    }
    turn = turn + 1 < flow_turn_count() ? (uint8_t)(turn + 1U) : 0;
    for (pointed = 0; pointed < stop_count && !is_on_this_turn(pointed);) {
        pointed++;
    }
    if (back == BACK_IS_AN_ANSWER) { /* reading on must never come round to a rash yes */
        has_landed = false;
    }
    (void)pointer_land();
}

static void go_up(void) {
    if (is_on_this_turn(pointed) && is_on_this_turn((uint8_t)(pointed - 1U))) {
        pointed--;
        return;
    }
    turn = (uint8_t)((turn != 0 ? turn : flow_turn_count()) - 1U);
    for (pointed = stop_count; pointed != 0 && !is_on_this_turn(pointed);) {
        pointed--;
    }
    has_landed = has_landed || is_on_this_turn(pointed);
}

/* To a question of yes or no, KEY_BACK means no. Left must not say that, so there it points. */
static enum key go_back(void) {
    if (back == BACK_LEADS_AWAY) {
        return KEY_BACK;
    }
    if (back == NO_BACK || (turn == 0 && (pointed == 0 || !is_on_this_turn(pointed)))) {
        return KEY_MENU;
    }
    go_up();
    return KEY_ANY;
}

enum key pointer_press(enum button button) {
    if (button == BUTTON_LEFT) {
        return go_back();
    }
    if (button == BUTTON_SELECT && is_on_this_turn(pointed)) {
        return stops[pointed].key;
    }
    if (button == BUTTON_UP) {
        go_up();
    } else {
        go_down();
    }
    return KEY_ANY;
}
