/* A 4 x 4 or 4 x 3 matrix with no diodes, so it has ghosts. Its contacts bounce, its lines are slow
 * to rise, and its ribbon can be reordered or cut. Sets of pins have bit 0 for D2 up to bit 7 for
 * D9. */
#pragma once

#include "base/base.h"

#define KEYPAD_LABELS "123A456B789C*0#D"
enum { KEY_COUNT = 16, RIBBON_WIRES = 8 };

/* The 4 x 3 lacks the last column, A to D, and so the last wire. The shield's five buttons
 * bounce as keys do, but are on no ribbon: ladder.h has their wiring. */
enum keypad_kind { KEYPAD_4X4, KEYPAD_4X3, KEYPAD_BUTTONS };

/* Each label is the first letter of its name. The names end with NULL. */
#define BUTTON_LABELS "udlrs"
extern const char *const button_names[];

/* By kind, but for the buttons, and ended by NULL. */
extern const char *const keypad_names[];

struct keypad {
    struct dice *dice;
    enum keypad_kind kind;
    nanoseconds bounce, rise_time;
    uint8_t pin_of_wire[RIBBON_WIRES]; /* rows, top first, then columns, left first */
    uint8_t cut_wires;

    uint16_t pressed, closed, bouncing;
    struct {
        nanoseconds settles_at, flips_at;
    } keys[KEY_COUNT];
    uint8_t low_pins;
    uint8_t drawing_pins; /* pulled up, and held low through a key */
    nanoseconds rises_at[RIBBON_WIRES];
};

void keypad_init(struct keypad *keypad, struct dice *dice);

/* Changes it for a whole one of that kind, with no key down and its wires in order from D2 up. */
void keypad_plug_in(struct keypad *keypad, enum keypad_kind kind);

/* `order` names the wire on each of D2 to D9, from 1, with - for the pin that a 4 x 3 leaves free.
 * It must pass keypad_order_fits(). */
void keypad_set_ribbon(struct keypad *keypad, const char *order);
bool keypad_order_fits(enum keypad_kind kind, const char *order);

/* In either letter case. */
bool keypad_has(enum keypad_kind kind, char label);

/* The index of a label, in either letter case, or -1. */
int keypad_find(enum keypad_kind kind, char label);

void keypad_set_key(struct keypad *keypad, nanoseconds now, unsigned key, bool down);

/* Ends all bouncing now. */
void keypad_settle(struct keypad *keypad);

/* Brings `low_pins` up to date, and returns when it may next change by itself. */
nanoseconds keypad_update(struct keypad *keypad, nanoseconds now, uint8_t driven_low,
                          uint8_t pulled_up);
