#include "widgets/table.h"

#include "drivers/timer.h"
#include "game/rules.h"
#include "keys.h"
#include "widgets/beep.h"
#include "widgets/words.h"

enum {
    MESSAGE_MS = 1500,
    REMINDER_MS = 1100,  /* for a slip of the finger, over before the next try */
    FRAME_MS = 63,       /* the glass needs 50, and over I2C the first comes 10 late */
    MACHINE_FRAMES = 18, /* its move stays named for a second, however short the animation */
};

struct table table;

NOT_INLINED uint16_t table_most(uint8_t row) {
    return rules_most(picture.position, row);
}

bool table_needs_no_row(void) {
    return picture_limit() != NO_LIMIT && picture_row_count() == 1;
}

bool table_takes_typing(void) {
    return picture_limit() == NO_LIMIT && picture.shape == SHAPE_NUMBERS;
}

static void forget_typing(void) {
    table.typed = (struct move){0, table_needs_no_row() ? 0 : NO_ROW};
    table.dictated = false;
}

static void say(enum saying saying) {
    table.saying = saying;
    timer_stop(TIMER_READING);
    timer_stop(TIMER_FRAME);
}

static void ask(void) {
    say(table.typed.row == NO_ROW ? SAY_WHICH_ROW : SAY_HOW_MANY);
}

NOT_INLINED void table_lay(const struct position *position, enum shape shape) {
    picture.position = position;
    picture.shape = shape;
    picture.leaves_dots = false;
    table.refused_row = NO_ROW;
    forget_typing();
}

NOT_INLINED void table_ask(enum asked who) {
    table.asked = who;
    picture.frame = MACHINE_FRAMES;
    if (!picture.leaves_dots) {
        picture.move.count = 0;
    }
    ask();
}

void table_recall(struct move machine_move) {
    picture.move = machine_move;
    picture.leaves_dots = true;
}

void table_refuse(enum saying refusal) {
    uint16_t ms = REMINDER_MS;
    say(refusal);
    beep(TUNE_REFUSAL);
    if (table.saying >= SAY_ROW_EMPTY) {
        forget_typing();
        ms = MESSAGE_MS;
    }
    timer_start(TIMER_READING, ms);
}

static void choose_row(enum key digit) {
    const uint8_t row = (uint8_t)(digit - KEY_1);
    if (row >= picture_row_count()) {
        table_refuse(SAY_NO_SUCH_ROW);
    } else if (table_most(row) == 0) {
        table.refused_row = row;
        table_refuse(SAY_ROW_EMPTY);
    } else {
        table.typed.row = row;
        ask();
    }
}

/* As in the listing, a count that no row could allow is just asked for again. */
static bool choose_count(uint16_t count) {
    const struct move move = {count, table.typed.row};
    if (rules_allow(picture.position, move)) {
        picture.move = move;
        forget_typing();
        keys_end_hold();
        return true;
    }
    if (count == 0 ||
        (count > MOST_OBJECTS && picture.shape != SHAPE_NUMBERS && picture_limit() == NO_LIMIT)) {
        table_refuse(SAY_NO_SUCH_COUNT);
    } else {
        table.refused_row = move.row;
        table_refuse(SAY_TOO_MANY);
    }
    return false;
}

static void edit_count(enum key key) {
    if (KEY_IS_DIGIT(key)) {
        table.typed.count = words_append_digit(table.typed.count, key);
    } else if (key == KEY_BACK && table.typed.count == 0) {
        forget_typing();
    } else if (key == KEY_BACK) {
        table.typed.count /= 10;
    }
}

void table_dictate(struct move move) {
    table.typed = move;
    table.dictated = true;
}

bool table_take(struct event event) {
    if (event.kind != EVENT_READING) {
        table.refused_row = NO_ROW;
    }
    if (table.typed.row != NO_ROW) {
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
        return false;
    }
    ask();
    return false;
}

NOT_INLINED void table_choose(enum opponent level) {
    picture.move = strategy_move(picture.position, level);
}

static void begin_frame(void) {
    if (picture.frame < picture_frame_count() && picture.frame < picture.move.count) {
        beep(TUNE_REMOVAL);
    }
    timer_start(TIMER_FRAME, FRAME_MS);
}

void table_show_move(enum saying caption) {
    picture.frame = 0;
    picture.leaves_dots = caption == SAY_MACHINE_MOVE;
    say(caption);
    begin_frame();
}

bool table_is_showing_move(void) {
    return table.saying >= SAY_MACHINE_NEXT;
}

bool table_next_frame(void) {
    const uint8_t count = picture.leaves_dots ? MACHINE_FRAMES : picture_frame_count();
    if (++picture.frame == count) {
        return false;
    }
    begin_frame();
    return true;
}
