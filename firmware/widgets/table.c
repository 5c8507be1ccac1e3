#include "widgets/table.h"

#include "drivers/timer.h"
#include "game/rules.h"
#include "widgets/beep.h"
#include "widgets/typing.h"

enum {
    MESSAGE_MS = 1500,
    REMINDER_MS = 1100,  /* for a slip of the finger, over before the next try */
    FRAME_MS = 63,       /* the glass needs 50, and over I2C the first comes 10 late */
    WINNING_FRAMES = 16, /* a key pressed from habit in that second only brings on the verdict */
    MACHINE_FRAMES = 18, /* its move stays named for a second, however short the animation */
};

static struct table table;

NOT_INLINED const struct table *table_now(void) {
    return &table;
}

NOT_INLINED struct move table_move(void) {
    return table.picture.move;
}

uint16_t table_most(uint8_t row) {
    return rules_most(table.picture.position, row);
}

bool table_needs_no_row(void) {
    return table.picture.position->limit != NO_LIMIT && table.picture.position->row_count == 1;
}

bool table_takes_typing(void) {
    return table.picture.position->limit == NO_LIMIT && table.picture.shape == SHAPE_NUMBERS;
}

static void forget_typing(void) {
    table.typed = (struct move){0, table_needs_no_row() ? 0 : NO_ROW};
    table.dictated = false;
}

static void set_saying(enum saying saying) {
    table.saying = saying;
    timer_stop(TIMER_READING);
    timer_stop(TIMER_FRAME);
}

static void ask(void) {
    set_saying(table.typed.row == NO_ROW ? SAY_WHICH_ROW : SAY_HOW_MANY);
}

static void choose_look(const struct position *opening) {
    enum { SHORT_ROW = 2 };
    const uint16_t largest = position_largest(opening);
    const uint8_t rows = opening->row_count;
    enum shape shape = SHAPE_OBJECTS;
    enum layout_kind layout = LAYOUT_SEVEN_ROWS;
    if (table_needs_no_row() && largest <= MOST_IN_HEAP) {
        shape = SHAPE_HEAP;
        layout = LAYOUT_HEAP;
    } else if (largest > MOST_OBJECTS) {
        shape = SHAPE_NUMBERS;
        layout = rows <= 3 ? LAYOUT_FEW_NUMBERS : LAYOUT_NUMBERS;
    } else if (rows <= 3) {
        layout = LAYOUT_THREE_ROWS;
    } else if (rows == 4) {
        layout = (uint8_t)opening->rows[3] <= SHORT_ROW ? LAYOUT_THREE_ROWS : LAYOUT_FOUR_ROWS;
    } else if (rows == 5) {
        layout = LAYOUT_FIVE_ROWS;
    }
    table.picture.shape = shape;
    table.layout = layout;
}

NOT_INLINED void table_lay(const struct position *position, const struct position *opening) {
    table.picture.position = position;
    table.picture.leaves_dots = false;
    table.refused_row = NO_ROW;
    choose_look(opening);
    forget_typing();
}

void table_show_groups(void) {
    table.picture.shape = SHAPE_GROUPS;
    table.layout = LAYOUT_GROUPS;
}

NOT_INLINED void table_ask(enum asked who) {
    table.asked = who;
    table.picture.frame = MACHINE_FRAMES;
    if (!table.picture.leaves_dots) {
        table.picture.move.count = 0;
    }
    ask();
}

void table_recall(struct move machine_move) {
    table.picture.move = machine_move;
    table.picture.leaves_dots = true;
}

void table_refuse(enum saying refusal) {
    uint16_t ms = REMINDER_MS;
    set_saying(refusal);
    beep(TUNE_REFUSAL);
    if (table.saying >= SAY_ROW_EMPTY) {
        forget_typing();
        ms = MESSAGE_MS;
    }
    timer_start(TIMER_READING, ms);
}

static void choose_row(enum key digit) {
    const uint8_t row = (uint8_t)(digit - KEY_1);
    if (table_most(row) != 0) {
        table.typed.row = row;
        ask();
    } else if (row >= table.picture.position->row_count) {
        table_refuse(SAY_NO_SUCH_ROW);
    } else {
        table.refused_row = row;
        table_refuse(SAY_ROW_EMPTY);
    }
}

/* As in the listing, a count that no row could allow is just asked for again. */
static enum response choose_count(uint16_t count) {
    const struct move move = {count, table.typed.row};
    if (rules_allow(table.picture.position, move)) {
        table.picture.move = move;
        forget_typing();
        return KEY_FINAL;
    }
    if (count == 0 || (count > MOST_OBJECTS && table.picture.shape != SHAPE_NUMBERS &&
                       table.picture.position->limit == NO_LIMIT)) {
        table_refuse(SAY_NO_SUCH_COUNT);
    } else {
        table.refused_row = move.row;
        table_refuse(SAY_TOO_MANY);
    }
    return KEY_USED;
}

static void edit_count(enum key key) {
    if (KEY_IS_DIGIT(key)) {
        table.typed.count = typing_append_digit(table.typed.count, key);
    } else if (key == KEY_BACK && table.typed.count == 0) {
        forget_typing();
    } else if (key == KEY_BACK) {
        table.typed.count /= 10;
    }
}

NOT_INLINED void table_dictate(struct move move) {
    table.typed = move;
    table.dictated = move.count != 0;
}

enum response table_take(struct event event) {
    const bool ends_message = table.refused_row != NO_ROW || table.saying > SAY_HOW_MANY;
    const bool has_row = table.typed.row != NO_ROW;
    if (event.kind != EVENT_READING) {
        table.refused_row = NO_ROW;
    }
    if (has_row) {
        const bool typing = table_takes_typing();
        if (table.dictated || (typing && event.key == KEY_OK)) {
            return choose_count(table.typed.count);
        }
        if (!typing && KEY_IS_DIGIT(event.key)) {
            return choose_count(event.key);
        }
        edit_count(event.key);
    } else if (KEY_IS_DIGIT(event.key)) {
        choose_row(event.key);
        return KEY_USED;
    }
    ask();
    return ends_message || (has_row && !table_needs_no_row()) ? KEY_USED : KEY_IGNORED;
}

NOT_INLINED void table_choose(enum opponent level) {
    table.picture.move = strategy_move(table.picture.position, level);
}

static void begin_frame(void) {
    if (table.picture.frame < picture_frame_count(&table.picture) &&
        table.picture.frame < table.picture.move.count) {
        beep(TUNE_REMOVAL);
    }
    timer_start(TIMER_FRAME, FRAME_MS);
}

void table_show_move(enum saying caption) {
    table.picture.frame = 0;
    table.picture.leaves_dots = caption == SAY_MACHINE_MOVE;
    set_saying(caption);
    begin_frame();
}

bool table_is_showing_move(void) {
    return table.saying >= SAY_MACHINE_NEXT;
}

bool table_next_frame(void) {
    uint8_t count = picture_frame_count(&table.picture);
    if (table.saying >= SAY_WINNING_MOVE) {
        count = table.saying == SAY_WINNING_MOVE ? WINNING_FRAMES : MACHINE_FRAMES;
    }
    if (++table.picture.frame == count) {
        return false;
    }
    begin_frame();
    return true;
}
