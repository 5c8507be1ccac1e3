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

/* The listing's own prompts, which are too far apart for an LCD. */
static void print_listing(const struct table *table) {
    const enum saying saying = table->saying;
    listing_print_turn(MSG_LISTING_YOUR_TURN, LISTING_TURN_LENGTH);
    if (saying == SAY_ROW_EMPTY || saying == SAY_TOO_MANY) {
        listing_print_refusal(saying == SAY_ROW_EMPTY ? MSG_LISTING_ROW_EMPTY
                                                      : MSG_LISTING_TOO_MANY);
    } else {
        const bool asks_for_row = table->typed.row == NO_ROW && !table_is_showing_move();
        listing_print_prompt(asks_for_row ? MSG_LISTING_WHICH_ROW : MSG_LISTING_HOW_MANY);
    }
}

static void ask_for_row(enum asked asked) {
    enum message prompt = asked == ASKED_YOU ? MSG_YOUR_ROW : MSG_WINNING_ROW;
    if (asked < ASKED_YOU) {
        const char *last = &saved.names[asked][WORD_LIKE_NAME - 1];
        prompt = last[0] != ' ' && last[1] == ' ' ? MSG_PLAYER_ROW : MSG_NAME_ROW;
    }
    say_number(prompt, (uint8_t)(asked + 1U));
}

static void ask_for_count(const struct table *table) {
    enum message prompt = MSG_HOW_MANY;
    if (table_needs_no_row()) {
        prompt = table->asked < ASKED_YOU ? MSG_NAME_HOW_MANY : MSG_YOU_HOW_MANY;
    } else if (table_takes_typing()) {
        prompt = MSG_TYPE_COUNT;
        say_with_list(&table->typed.count, table->typed.count != 0);
        choices_say(KEY_OK, LEGEND_TAKE);
    }
    say_number(prompt, (uint8_t)(table->typed.row + 1U));
}

static void name_move(const struct table *table) {
    const bool by_machine = table->saying == SAY_MACHINE_MOVE;
    enum message caption = by_machine ? MSG_MACHINE_MOVE : MSG_MOVE;
    if (table_needs_no_row()) {
        caption = table->asked < ASKED_YOU ? MSG_NAME_TOOK
                  : by_machine             ? MSG_MACHINE_TOOK
                                           : MSG_YOU_TOOK;
    }
    say_move(caption, table_move());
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
        say_count(MSG_NO_SUCH_COUNT, table_most(table->typed.row), 0);
    } else if (saying <= SAY_MACHINE_NEXT) {
        say(fixed_words[saying - SAY_ROW_EMPTY]);
    } else if (saying == SAY_WINNING_MOVE) {
        say_cheer(MSG_WINNER, table->picture.frame / CHEER_FRAMES);
    } else {
        name_move(table);
    }
}

static void explain_refusal(const struct table *table) {
    const uint16_t most = table_most(table->refused_row);
    const struct position *position = table->picture.position;
    const bool is_limited =
        most != 0 && (position->limit != NO_LIMIT || position->variant != VARIANT_NIM);
    say_move(is_limited ? MSG_ONLY_UP_TO : MSG_ROW_HAS, (struct move){most, table->refused_row});
    if (!table_needs_no_row()) {
        say(MSG_PICK_AGAIN);
    }
}

static void state_rules(const struct position *position, bool first_move) {
    say(position->avoid_last ? MSG_LAST_LOSES : MSG_LAST_WINS);
    say(position->avoid_last ? MSG_LOSING_FACE : MSG_WINNING_FACE);
    if (first_move) {
        say(position->avoid_last ? MSG_INTRO_LAST_LOSES : MSG_INTRO_LAST_WINS);
    }
    if (position->limit != NO_LIMIT) {
        say_number(MSG_LIMIT, position->limit);
        if (first_move) {
            const enum message intro = table_needs_no_row() ? MSG_INTRO_TAKE_UP_TO : MSG_INTRO_MOST;
            say_number(intro, position->limit);
        }
    }
}

/* Where news takes turns, the first said is the first seen. */
void table_draw(uint8_t options) {
    const struct table *table = table_now();
    const struct picture *picture = &table->picture;
    const uint8_t chosen = table_needs_no_row() ? NO_ROW : table->typed.row;
    const bool as_listing = (options & TABLE_AS_LISTING) != 0;
    flow_use(table->saying == SAY_HOW_MANY && table_takes_typing() ? LAYOUT_TYPING : table->layout);
    picture_draw(picture, offer_table(table, chosen), !as_listing);
    say_with_player(table->asked);
    if (as_listing) {
        print_listing(table);
    }
    if (!offer_move(table)) {
        say_prompt(table);
    }
    if (table->refused_row != NO_ROW) {
        explain_refusal(table);
    }
    state_rules(picture->position, (options & TABLE_FIRST_MOVE) != 0 && chosen == NO_ROW);
    if (board_has_gauge() && battery_state() != BATTERY_GOOD) {
        say(MSG_LOW_BATTERY);
    }
    /* Dots show which row the machine took from. Where there are none, the words must. */
    if (picture->leaves_dots) {
        const bool names_row = picture->shape == SHAPE_NUMBERS && !table_needs_no_row();
        say_move(names_row ? MSG_I_TOOK_FROM : MSG_I_TOOK, table_move());
    }
    if ((options & TABLE_WITH_HELP) != 0 && table->saying == SAY_WHICH_ROW &&
        table->refused_row == NO_ROW) {
        say(MSG_FIRST_MOVE);
    }
}
