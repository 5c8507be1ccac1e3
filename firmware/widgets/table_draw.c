#include "widgets/table_draw.h"

#include "drivers/battery.h"
#include "store/store.h"
#include "widgets/choices.h"
#include "widgets/listing.h"
#include "widgets/phrases.h"
#include "widgets/table.h"

enum {
    WORD_LIKE_NAME = 3, /* a name this short, such as ONE, could pass for a word of the question */
    LISTING_TURN_LENGTH = 17,
    CHEER_FRAMES = 2,
};

static enum layout_kind choose_layout(const struct table *table) {
    const uint8_t rows = table->picture.position->row_count;
    switch (table->picture.shape) {
    case SHAPE_OBJECTS:
        return rows <= 4 ? LAYOUT_FOUR_ROWS : rows == 5 ? LAYOUT_FIVE_ROWS : LAYOUT_SEVEN_ROWS;
    case SHAPE_HEAP:
        return LAYOUT_HEAP;
    case SHAPE_GROUPS:
        return LAYOUT_GROUPS;
    default:
        if (table->saying == SAY_HOW_MANY && table_takes_typing()) {
            return LAYOUT_TYPING;
        }
        return rows <= 3 ? LAYOUT_FEW_NUMBERS : LAYOUT_NUMBERS;
    }
}

/* The listing's own prompts, which are too far apart for an LCD. */
static void print_listing(const struct table *table) {
    listing_print_turn(MSG_LISTING_YOUR_TURN, saved.names[table->asked], LISTING_TURN_LENGTH);
    const bool is_refusal = table->saying == SAY_ROW_EMPTY || table->saying == SAY_TOO_MANY;
    enum message prompt = MSG_LISTING_HOW_MANY;
    if (is_refusal) {
        prompt = table->saying == SAY_ROW_EMPTY ? MSG_LISTING_ROW_EMPTY : MSG_LISTING_TOO_MANY;
    } else if (table->typed.row == NO_ROW && !table_is_showing_move()) {
        prompt = MSG_LISTING_WHICH_ROW;
    }
    listing_print_prompt(prompt, is_refusal);
}

/* One message for a named player, and another for anyone else. */
static void say_to_player(enum asked asked, enum message named, enum message unnamed,
                          uint8_t number) {
    if (asked < ASKED_YOU) {
        say_with_name(saved.names[asked]);
        say_number(named, number);
    } else {
        say_number(unnamed, number);
    }
}

static void ask_for_row(enum asked asked) {
    const char *name = saved.names[asked % SEAT_COUNT];
    const bool is_word_like = name[WORD_LIKE_NAME] == ' ' && name[WORD_LIKE_NAME - 1] != ' ';
    say_to_player(asked, is_word_like ? MSG_PLAYER_ROW : MSG_NAME_ROW,
                  asked == ASKED_YOU ? MSG_YOUR_ROW : MSG_WINNING_ROW, (uint8_t)(asked + 1U));
}

static void ask_for_count(const struct table *table) {
    enum message prompt = MSG_HOW_MANY;
    if (table_needs_no_row()) {
        say_to_player(table->asked, MSG_NAME_HOW_MANY, MSG_YOU_HOW_MANY, 0);
        return;
    }
    if (table_takes_typing()) {
        prompt = MSG_TYPE_COUNT;
        say_with_list(&table->typed.count, table->typed.count != 0);
        choices_say(KEY_OK, MSG_TAKE);
    }
    say_number(prompt, (uint8_t)(table->typed.row + 1U));
}

static void name_move(const struct table *table) {
    const struct picture *picture = &table->picture;
    const bool by_machine = table->saying == SAY_MACHINE_MOVE;
    if (table->saying == SAY_WINNING_MOVE) {
        say_cheer(MSG_WINNER, picture->frame / CHEER_FRAMES);
    } else if (table_needs_no_row()) {
        say_to_player(table->asked, MSG_NAME_TOOK, by_machine ? MSG_MACHINE_TOOK : MSG_YOU_TOOK,
                      (uint8_t)picture->move.count);
    } else {
        say_move(by_machine ? MSG_MACHINE_MOVE : MSG_MOVE, picture->move);
    }
}

static void say_prompt(const struct table *table) {
    static const FLASH enum message fixed_words[] = {MSG_ROW_EMPTY, MSG_TOO_MANY, MSG_NO_UNDO,
                                                     MSG_NO_HELP, MSG_MACHINE_NEXT};
    const enum saying saying = table->saying;
    const uint8_t rows = table->picture.position->row_count;
    if (saying == SAY_WHICH_ROW) {
        ask_for_row(table->asked);
    } else if (saying == SAY_HOW_MANY) {
        ask_for_count(table);
    } else if (saying == SAY_NO_SUCH_ROW) {
        say_number(rows == 1 ? MSG_ONLY_ROW_1 : MSG_NO_SUCH_ROW, rows);
    } else if (saying == SAY_NO_SUCH_COUNT) {
        say_number(MSG_NO_SUCH_COUNT, table_most(table->typed.row));
    } else if (saying <= SAY_MACHINE_NEXT) {
        say(fixed_words[saying - SAY_ROW_EMPTY]);
    } else {
        name_move(table);
    }
}

static void explain_refusal(const struct table *table) {
    const uint16_t most = table_most(table->refused_row);
    if (table->picture.position->limit != NO_LIMIT && most != 0) {
        say_number(MSG_ONLY_UP_TO, most);
    } else {
        say_numbers(MSG_ROW_HAS, (uint8_t)(table->refused_row + 1U), most);
    }
    if (!table_needs_no_row()) {
        say(MSG_PICK_AGAIN);
    }
}

static void state_rules(const struct position *position, bool first_move) {
    say(position->avoid_last ? MSG_LAST_LOSES : MSG_LAST_WINS);
    if (first_move) {
        say(position->avoid_last ? MSG_INTRO_LAST_LOSES : MSG_INTRO_LAST_WINS);
    }
    if (position->limit != NO_LIMIT) {
        say_number(MSG_LIMIT, position->limit);
        if (first_move) {
            say_number(table_needs_no_row() ? MSG_INTRO_TAKE_UP_TO : MSG_INTRO_MOST,
                       position->limit);
        }
    }
}

/* Where news takes turns, the first said is the first seen. */
void table_draw(uint8_t options) {
    const struct table *table = table_now();
    const struct picture *picture = &table->picture;
    const uint8_t chosen = table_needs_no_row() ? NO_ROW : table->typed.row;
    const bool as_listing = (options & TABLE_AS_LISTING) != 0;
    const bool asks_for_row = table->saying == SAY_WHICH_ROW;
    flow_use(choose_layout(table));
    picture_draw(picture, as_listing ? NO_ROW : chosen);
    if (as_listing) {
        print_listing(table);
    }
    flow_add_rows(picture->shape, picture->shape == SHAPE_HEAP ? 2 : picture->position->row_count,
                  chosen);
    say_prompt(table);
    if (table->refused_row != NO_ROW) {
        explain_refusal(table);
    }
    state_rules(picture->position, (options & TABLE_FIRST_MOVE) != 0 && chosen == NO_ROW);
    if (board_has_gauge() && battery_state() != BATTERY_GOOD) {
        say(MSG_LOW_BATTERY);
    }
    if (picture
            ->leaves_dots) { /* they show which row it was. Where there are none, the words must */
        const bool names_row = picture->shape == SHAPE_NUMBERS && !table_needs_no_row();
        say_move(names_row ? MSG_I_TOOK_FROM : MSG_I_TOOK, picture->move);
    }
    if ((options & TABLE_WITH_HELP) != 0 && asks_for_row && table->refused_row == NO_ROW) {
        say(MSG_FIRST_MOVE);
    }
}
