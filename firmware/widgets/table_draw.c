/* The table in the display file: the picture, the prompt, and all that explains them. */
#include "view/compose.h"
#include "view/print.h"
#include "widgets/table.h"
#include "widgets/words.h"
#include "zx81/charset.h"

/* A name this short, such as ONE, could be taken for a word of the question. */
#define WORD_LIKE_NAME 3U

static bool is_objects(void) {
    return picture.shape == SHAPE_OBJECTS;
}

static void print_asked(void) {
    if (table.asked < ASKED_YOU) {
        words_print_name(words_name(table.asked));
    } else {
        print_text("YOU");
    }
}

/* The listing's own prompts, which are too far apart for an LCD. */
static void print_listing(void) {
    print_in(FIELD_LISTING_TURN, "YOUR TURN,");
    words_print_padded_name(table.asked);
    if (table.saying == SAY_ROW_EMPTY || table.saying == SAY_TOO_MANY) {
        print_in(FIELD_LISTING_PROMPT,
                 table.saying == SAY_ROW_EMPTY ? " ROW EMPTY." : "TOO MANY.  ");
        print_invert(FIELD_LISTING_PROMPT);
    } else if (table.typed.row == NO_ROW && !table_is_showing_move()) {
        print_in(FIELD_LISTING_PROMPT, "WHICH ROW? ");
    } else {
        print_in(FIELD_LISTING_PROMPT, "HOW MANY?  ");
    }
}

static void ask_for_row(void) {
    if (table.asked < ASKED_YOU) {
        print_asked();
    } else {
        print_text(table.asked == ASKED_YOU ? "YOUR" : "WINNING");
    }
    print_text(" ROW?");
}

static void ask_for_count(void) {
    if (!table_needs_no_row()) {
        print_with(is_objects() ? "% " : "ROW %,", (uint8_t)(table.typed.row + 1U));
    }
    print_text("HOW MANY?");
    if (table_takes_typing()) {
        const uint16_t count = table.typed.count;
        if (count <= 9999) { /* five digits need the room */
            print_code(ZX_SPACE);
        }
        if (count != 0) {
            print_number(count);
        }
        if (count <= 999) {
            print_code(ZX_CURSOR);
        }
    }
}

static void name_move(void) {
    if (!table_needs_no_row()) {
        words_print_move(picture.move);
        return;
    }
    if (table.saying == SAY_MACHINE_MOVE) {
        print_text("MACHINE");
    } else {
        print_asked();
    }
    print_with(" TOOK %", (uint8_t)picture.move.count);
}

/* clang-format off */
static const FLASH text_t messages[] = {
    [SAY_NO_SUCH_ROW] = "ROWS 1 TO %",
    [SAY_NO_SUCH_COUNT] = "ONLY 1 TO ",
    [SAY_ROW_EMPTY] = "ROW EMPTY",
    [SAY_TOO_MANY] = "TOO MANY",
    [SAY_NO_UNDO] = "NO UNDO",
    [SAY_NO_HELP] = "HELP IS OFF",
    [SAY_MACHINE_NEXT] = "MACHINE...",
};
/* clang-format on */

static void print_message(enum saying saying) {
    if (saying == SAY_TOO_MANY && is_objects()) {
        print_with(">% ", (uint8_t)table_most(table.refused_row));
    }
    print_with(messages[saying], picture_row_count());
    if (saying == SAY_NO_SUCH_COUNT) {
        print_number(table_most(table.typed.row));
    }
}

/* Beside the objects it is all set to the right, clear of row 4. */
static void print_prompt(void) {
    const enum saying saying = table.saying;
    bool to_the_right = is_objects();
    print_open(FIELD_LONG_PROMPT);
    if (saying == SAY_WHICH_ROW) {
        ask_for_row();
    } else if (saying == SAY_HOW_MANY) {
        ask_for_count();
    } else if (saying > SAY_MACHINE_NEXT) {
        name_move();
    } else {
        print_message(saying);
        to_the_right = picture.shape != SHAPE_HEAP;
    }
    if (to_the_right) {
        print_align_right(FIELD_PROMPT);
    }
}

/* What the prompt has no room for. */
static void print_beside_prompt(void) {
    if (table.saying == SAY_WHICH_ROW) {
        if (table.asked < ASKED_YOU && is_objects() &&
            words_name_length(words_name(table.asked)) == WORD_LIKE_NAME) {
            print_in_with(FIELD_WHO, "P%:", (uint8_t)(table.asked + 1U));
        }
    } else if (table.saying == SAY_HOW_MANY) {
        if (table_needs_no_row()) {
            print_open(FIELD_TURN);
            print_asked();
            print_text(",");
        } else if (table_takes_typing()) {
            print_in(FIELD_TAKE, "# TAKE");
        }
    } else if (table.saying == SAY_MACHINE_MOVE && !table_needs_no_row()) {
        print_in(FIELD_BY, "ME:");
    }
}

/* The dots show which row the machine took from. Where there are none, the words must. */
static void print_what_machine_took(void) {
    print_in(FIELD_NOTE, "I TOOK ");
    if (picture.shape == SHAPE_NUMBERS && !table_needs_no_row()) {
        words_print_move(picture.move);
    } else {
        print_number(picture.move.count);
    }
}

/* True if there was any to give. */
static bool print_help(bool first_move) {
    const uint8_t row = table.refused_row;
    if (row != NO_ROW) {
        const uint16_t most = table_most(row);
        const bool limited = picture_limit() != NO_LIMIT && most != 0;
        print_in_with(FIELD_HELP_1, limited ? "ONLY 1 TO " : "ROW % HAS ", (uint8_t)(row + 1U));
        print_number(most);
        if (!table_needs_no_row()) {
            print_text("\nPICK A ROW");
        }
    } else if (first_move && table.saying == SAY_WHICH_ROW) {
        print_in(FIELD_HELP_1, "PICK A ROW,\nTHEN AMOUNT");
    } else {
        return false;
    }
    return true;
}

static enum layout layout_of_objects(uint8_t rows) {
    if (picture_limit() != NO_LIMIT) {
        return rows <= 4 ? LAYOUT_FOUR_ROWS_LIMITED : LAYOUT_SEVEN_ROWS;
    }
    if (rows <= 4) {
        return LAYOUT_FOUR_ROWS;
    }
    return rows == 5 ? LAYOUT_FIVE_ROWS : LAYOUT_SEVEN_ROWS;
}

static enum layout layout(void) {
    const uint8_t rows = picture_row_count();
    if (is_objects()) {
        return layout_of_objects(rows);
    }
    if (picture.shape != SHAPE_NUMBERS) {
        return picture.shape == SHAPE_HEAP ? LAYOUT_HEAP : LAYOUT_GROUPS;
    }
    if (table.saying == SAY_HOW_MANY && table_takes_typing()) {
        return rows <= 6 ? LAYOUT_SIX_TYPING : LAYOUT_SEVEN_TYPING;
    }
    return rows <= 3 ? LAYOUT_THREE_NUMBERS : LAYOUT_SEVEN_NUMBERS;
}

void table_draw(bool first_move, bool as_listing) {
    const uint8_t row = table_needs_no_row() ? NO_ROW : table.typed.row;
    if (row != NO_ROW) {
        compose_focus((enum field)((is_objects() ? FIELD_ROW_1 : FIELD_NUMBER_1) + row));
    }
    if (as_listing) {
        picture_draw(NO_ROW);
        print_listing();
        compose_use(LAYOUT_NIM_2K);
    } else {
        picture_draw(row);
        compose_use(layout());
    }
    print_prompt();
    print_beside_prompt();
    words_state_rules(picture.position);
    words_warn_of_battery();
    const bool crowded = print_help(first_move) && is_objects();
    if (picture.leaves_dots) {
        print_what_machine_took();
    } else if (!as_listing && !crowded && table.asked < ASKED_YOU &&
               table.saying == SAY_WHICH_ROW) {
        print_in(FIELD_NOTE, "YOUR TURN,");
    }
}

bool table_leaves_room(void) {
    return !is_objects() || picture_row_count() <= 5;
}

void table_touch_up(void) {
    if (table_is_showing_move() && picture.frame != 0) {
        picture_draw_frame();
    } else {
        print_clear(FIELD_LONG_PROMPT);
        print_prompt();
    }
}
