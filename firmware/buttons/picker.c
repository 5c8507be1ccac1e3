#include "buttons/picker.h"

#include "buttons/extras.h"
#include "buttons/roller.h"
#include "store/store.h"
#include "view/say.h"
#include "zx81/charset.h"

/* A name this short, such as ONE, could pass for a count. */
enum { WORD_LIKE_NAME = 3 };

static struct move picked;

static const struct position *position(void) {
    return table_now()->picture.position;
}

/* Goes round, by that many at a time, to the next row that the rules let anything be taken from. */
static void pick_next_row(uint8_t by) {
    for (uint8_t left = MAX_ROWS; left != 0; left--) {
        picked.row = (uint8_t)((uint8_t)(picked.row + by) % MAX_ROWS);
        if (table_most(picked.row) != 0) {
            break;
        }
    }
    picked.count = 1;
}

void picker_reset(void) {
    picked.row = MAX_ROWS - 1;
    pick_next_row(1);
}

uint8_t picker_row(void) {
    return picked.row;
}

uint8_t picker_turn(void) {
    return picked.row / lcd_rows_at_once(flow_rows_shown());
}

bool picker_shows_objects(void) {
    return table_now()->picture.shape != SHAPE_NUMBERS;
}

/* Of a heap, only the end is shown. */
NOT_INLINED static void say_marked_objects(bool is_taking) {
    uint8_t codes[MOST_OBJECTS];
    const bool is_on_board = picked.row < position()->row_count; /* rules may offer other rows */
    const uint16_t size = is_on_board ? position()->rows[picked.row] : table_most(picked.row);
    uint8_t length = MOST_OBJECTS;
    if (size < length) {
        length = (uint8_t)size;
    }
    const uint8_t mark = is_taking ? ZX_STOP : ZX_MARKED;
    for (uint8_t i = 0; i < length; i++) {
        codes[i] = i + picked.count >= length ? mark : ZX_OBJECT;
    }
    say_with_codes(codes, length);
    say(MSG_MARKED_OBJECTS);
}

static enum message prompt_for(enum asked asked) {
    if (asked >= ASKED_YOU) {
        return asked == ASKED_YOU ? MSG_YOU_TAKE : MSG_TAKE_TO_WIN;
    }
    return saved.names[asked][WORD_LIKE_NAME] == ' ' ? MSG_PLAYER_TAKES : MSG_NAME_TAKES;
}

void picker_say(const struct table *table, bool is_taking) {
    if (picker_shows_objects()) {
        say_count(prompt_for(table->asked), picked.count, (uint8_t)(table->asked + 1U));
        say_marked_objects(is_taking);
    } else {
        say_count(table->asked < ASKED_YOU ? MSG_NAME_ROLLS : MSG_YOU_ROLL, picked.count,
                  (uint8_t)(picked.row + 1U));
    }
}

enum key picker_press(struct press press) {
    if (press.button == BUTTON_SELECT) {
        table_dictate(picked);
        return KEY_OK;
    }
    if (press.button <= BUTTON_DOWN) {
        picked.count = roller_roll(picked.count, 1, table_most(picked.row), press);
    } else if (position()->row_count > 1) {
        pick_next_row(press.button == BUTTON_RIGHT ? 1 : MAX_ROWS - 1);
    } else if (press.button == BUTTON_LEFT) {
        return extras_way_back();
    }
    return KEY_ANY;
}
