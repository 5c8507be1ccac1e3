/* Notes what each drawing offers, and hands the buttons to the pointer, the roller or the picker.
 * This is the other side of widgets/offers.h. */
#include "buttons/translator.h"

#include "buttons/extras.h"
#include "buttons/picker.h"
#include "buttons/pointer.h"
#include "buttons/roller.h"
#include "view/compose.h"
#include "widgets/choices.h"
#include "zx81/charset.h"

enum asking {
    FOR_NOTHING,  /* any button will do */
    FOR_PATIENCE, /* the same, at a table that is showing a move or a refusal */
    FOR_CHOICE,
    FOR_NUMBER,
    FOR_NAME,
    FOR_MOVE,
};

static enum asking asking;  /* by the latest whole drawing */
static enum asking drawing; /* by the one in hand, so far */
static uint8_t asking_screen;
static bool is_touched;     /* a button has begun on the answer */
static bool select_is_down; /* and is to act as it comes up */
static bool shows_extras;
static enum button hurried_by = NO_BUTTON; /* an arrow that has cut short the showing of a move */

NOT_INLINED static void start_afresh(void) {
    is_touched = select_is_down = false;
    pointer_reset();
}

/* ---- What is offered ---- */

uint8_t offer_begin(uint8_t timed_turn) {
    drawing = FOR_NOTHING;
    pointer_begin();
    if (!shows_extras) {
        extras_forget();
    }
    if (asking == FOR_CHOICE) {
        return pointer_turn();
    }
    /* Tips and rules take turns with the answer only until a button has begun on it. */
    if (!is_touched) {
        return timed_turn;
    }
    return asking == FOR_MOVE ? picker_turn() : 0;
}

bool offer_covers_screen(void) {
    if (shows_extras) {
        drawing = FOR_CHOICE;
        extras_draw();
    }
    return shows_extras;
}

void offer_number(uint16_t value, uint16_t least, uint16_t greatest) {
    drawing = FOR_NUMBER;
    if (!is_touched) {
        roller_set_number(value, least, greatest);
    }
    roller_say_number();
}

uint16_t offered_number_or(uint16_t typed) {
    return asking == FOR_NUMBER ? roller_number() : typed;
}

void offer_name(char *name) {
    drawing = FOR_NAME;
    if (!is_touched) {
        roller_set_name(name);
    }
    roller_say_name();
}

uint8_t offer_table(const struct table *table, uint8_t chosen) {
    drawing = table->saying <= SAY_HOW_MANY ? FOR_MOVE : FOR_PATIENCE;
    if (drawing != FOR_MOVE) {
        return chosen;
    }
    if (!is_touched || asking != FOR_MOVE) {
        picker_reset();
    }
    return table_needs_no_row() ? NO_ROW : picker_row();
}

bool offer_move(const struct table *table) {
    if (drawing == FOR_MOVE) {
        picker_say(table, select_is_down);
    }
    return drawing == FOR_MOVE;
}

void offer_first(enum key key) {
    pointer_prefer(key);
}

void offer_unlisted(enum key key, enum legend legend) {
    extras_add(key, legend);
}

/* A table has no room for a pointer, so its legends wait for a held Select. A number or a name
 * needs none. */
void offer_choice(enum key key, enum legend legend) {
    if (legend == LEGEND_NONE) {
        return;
    }
    if (drawing == FOR_MOVE || drawing == FOR_PATIENCE || key == KEY_HINT || key == KEY_UNDO) {
        extras_add(key, legend);
    }
    if (drawing == FOR_NOTHING || drawing == FOR_CHOICE) {
        drawing = FOR_CHOICE;
        pointer_add(key, legend);
    }
}

/* The way on comes first, so that Select alone gets through a lesson. The way back comes last. */
static uint8_t rank_of(enum key key) {
    if (key == KEY_OK || key == KEY_HINT) {
        return key == KEY_OK ? 0 : 1;
    }
    return key == KEY_BACK ? 3 : 2;
}

void offer_choices(const FLASH struct choice *table, uint8_t set) {
    for (uint8_t rank = 0; rank <= rank_of(KEY_BACK); rank++) {
        const FLASH struct choice *choice = table;
        for (uint8_t rest = set; rest != 0; choice++, rest >>= 1) {
            if ((rest & 1U) != 0 && rank_of(choice->key) == rank) {
                offer_choice(choice->key, choice->legend);
            }
        }
    }
}

static uint8_t corner_sign(void) {
    if (select_is_down && !(asking == FOR_MOVE && picker_shows_objects())) {
        return ZX_BLOCK;
    }
    return asking == FOR_CHOICE ? pointer_sign() : ZX_SPACE;
}

/* A timer can change the question too, and then a half-made answer must not carry over. */
bool offer_end(uint8_t screen) {
    if (drawing != asking || screen != asking_screen) {
        shows_extras = shows_extras && screen == asking_screen;
        asking = drawing;
        asking_screen = screen;
        start_afresh();
        if (asking == FOR_MOVE && hurried_by != NO_BUTTON) { /* it still counts, as a key would */
            is_touched = true;
            (void)picker_press((struct press){hurried_by, 0});
        }
        hurried_by = NO_BUTTON;
        return true;
    }
    compose_corner(corner_sign());
    return asking == FOR_CHOICE && !is_touched && pointer_land();
}

/* ---- What is pressed ---- */

static enum key answer(struct press press) {
    switch (asking) {
    case FOR_CHOICE:
        return pointer_press(press.button);
    case FOR_NUMBER:
        return roller_press_for_number(press);
    case FOR_NAME:
        return roller_press_for_name(press);
    default:
        return picker_press(press);
    }
}

enum key translator_press(struct press press) {
    if (asking <= FOR_PATIENCE) {
        hurried_by = asking == FOR_PATIENCE ? press.button : NO_BUTTON;
        return KEY_ANY;
    }
    if (press.button == NO_BUTTON) {
        return KEY_NONE;
    }
    is_touched = true;
    const enum key key = shows_extras && press.button == BUTTON_LEFT ? EXTRAS_CLOSE : answer(press);
    if (key != KEY_ANY) {
        shows_extras = false;
        start_afresh();
    }
    return key == EXTRAS_CLOSE ? KEY_ANY : key;
}

bool translator_rolls(void) {
    return asking >= FOR_NUMBER;
}

enum key translator_select_down(void) {
    select_is_down = is_touched = asking > FOR_PATIENCE;
    return KEY_ANY;
}

enum key translator_select_up(void) {
    if (!select_is_down) {
        return KEY_NONE;
    }
    select_is_down = false;
    return translator_press((struct press){BUTTON_SELECT, 0});
}

enum key translator_select_held(void) {
    if (asking == FOR_NOTHING) {
        return KEY_NONE;
    }
    shows_extras = true;
    start_afresh();
    return KEY_ANY;
}
