/* The hint's pages: why a position is won or lost, by remainders, binary or groups; and the move.
 */
#include "screens/hint.h"

#include "screens/screen.h"
#include "widgets/phrases.h"
#include "widgets/table.h"
#include "widgets/workings.h"

enum { MORE, UNGROUP, GROUPS, MOVE, BACK, WHY, PLAY };

/* clang-format off */
static const FLASH struct choice choices[] = {
    [MORE] = {KEY_OK, MSG_MORE},
    [UNGROUP] = {KEY_0, MSG_BINARY},
    [GROUPS] = {KEY_0, MSG_GROUPS},
    [MOVE] = {KEY_HINT, MSG_SHOW_MOVE},
    [BACK] = {KEY_BACK, MSG_BACK},
    [WHY] = {KEY_HINT, MSG_WHY},
    [PLAY] = {KEY_OK, MSG_PLAY},
};
/* clang-format on */

static enum hint_for hinted_for;
static enum screen opener;

static enum { PAGE_REMAINDERS, PAGE_BINARY, PAGE_GROUPS, PAGE_NEW_RULE } page;
static uint8_t first_row; /* of the binary page */
static bool giving_move;  /* in place of the page */

static const struct position *position(void) {
    return table_now()->picture.position;
}

static bool can_show_groups(void) {
    return position()->limit == NO_LIMIT && workings_bits(position()) == NARROW_BITS;
}

static void go_to_first_page(void) {
    page = position()->limit != NO_LIMIT ? PAGE_REMAINDERS : PAGE_BINARY;
    first_row = 0;
}

NOT_INLINED void hint_open(enum hint_for mover) {
    hinted_for = mover;
    opener = screen_current();
    giving_move = mover == HINT_FOR_BEGINNER;
    go_to_first_page();
    screen_start(SCREEN_HINT);
}

static void say_outlook(void) {
    const enum message outlook = strategy_can_win(position()) ? MSG_CAN_WIN : MSG_NO_WIN;
    say(hinted_for == HINT_FOR_MACHINE ? MSG_I_WIN : outlook);
}

NOT_INLINED static uint8_t find_remainders(uint16_t *remainders) {
    const struct position *board = position();
    for (uint8_t row = 0; row < board->row_count; row++) {
        remainders[row] = strategy_worth(board, row);
    }
    return board->row_count;
}

NOT_INLINED static void list_remainders(void) {
    uint16_t remainders[MAX_ROWS];
    say_with_list(remainders, find_remainders(remainders));
    say(MSG_FURTHER_ROWS);
}

/* Each of these returns the choices that its page has besides MOVE and BACK. */

static uint8_t draw_remainders(void) {
    say_outlook();
    say_number(MSG_DIVIDE_BY, (uint8_t)(position()->limit + 1U));
    if (table_needs_no_row()) {
        say_numbers(MSG_REMAINDER, strategy_worth(position(), 0), position()->avoid_last);
        return 0;
    }
    say(MSG_REMAINDERS);
    list_remainders();
    return CHOICE(MORE);
}

NOT_INLINED static uint8_t draw_workings(void) {
    const struct position *board = position();
    uint8_t others = 0;
    if (page == PAGE_GROUPS) {
        workings_draw_groups(board);
        others = CHOICE(UNGROUP);
    } else {
        workings_draw_binary(board, first_row);
        others = board->row_count > workings_rows_in_page(board) ? CHOICE(MORE) : 0;
        if (can_show_groups()) {
            others = CHOICE(GROUPS); /* such rows all fit on one page */
        }
    }
    return others;
}

static uint8_t draw_reason(void) {
    if (page == PAGE_REMAINDERS) {
        return draw_remainders();
    }
    uint8_t others = 0;
    if (page == PAGE_NEW_RULE) {
        say(MSG_WHEN_LAST_LOSES);
    } else {
        others = draw_workings();
        workings_say_odd_places(position());
    }
    say_outlook();
    return others;
}

static enum message purpose(void) {
    if (hinted_for == HINT_FOR_BEGINNER) {
        return MSG_TO_WIN;
    }
    if (position()->limit != NO_LIMIT) {
        return table_needs_no_row() ? MSG_TO_LEAVE_REMAINDER : MSG_BY_REMAINDERS;
    }
    return strategy_rule_changes(position()) ? MSG_TO_LEAVE_SINGLES : MSG_TO_EVEN_COLUMNS;
}

static void say_keys(struct move move) {
    if (table_needs_no_row()) {
        say_number(MSG_KEY_COUNT, move.count);
    } else {
        say_numbers(table_takes_typing() ? MSG_KEY_TYPED : MSG_KEY_ROW_AND_COUNT,
                    (uint8_t)(move.row + 1U), move.count);
    }
}

NOT_INLINED static uint8_t draw_move(void) {
    const struct move move = strategy_best_move(position());
    if (strategy_can_win(position())) {
        say_move(hinted_for == HINT_FOR_MACHINE ? MSG_I_TAKE : MSG_TAKE_THIS, move);
        say_number(purpose(), position()->avoid_last);
    } else {
        say_move(MSG_TRY_THIS, move);
    }
    if (hinted_for > HINT_FOR_BEGINNER) {
        return CHOICE(WHY);
    }
    say_keys(move);
    return CHOICE(WHY) | CHOICE(PLAY);
}

/* MORE and GROUPS also work where their legends would only be in the way. */
void hint_draw(void) {
    const uint8_t listed = giving_move ? draw_move() : draw_reason() | CHOICE(MOVE);
    choices_offer(choices, listed | CHOICE(BACK));
    if (!giving_move && !table_needs_no_row()) {
        choices_allow(CHOICE(MORE));
    }
    if (can_show_groups()) {
        choices_allow(CHOICE(GROUPS));
    }
}

/* Any remainders, then the rows in binary, then the change of rule where that applies. */
static void turn_page(void) {
    const uint8_t next_row = (uint8_t)(first_row + workings_rows_in_page(position()));
    if (page == PAGE_REMAINDERS) {
        page = PAGE_BINARY;
    } else if (page == PAGE_BINARY && next_row < position()->row_count) {
        first_row = next_row;
    } else if (page != PAGE_NEW_RULE && strategy_rule_changes(position())) {
        page = PAGE_NEW_RULE;
    } else {
        go_to_first_page();
    }
}

enum response hint_handle(struct event event) {
    if (event.choice == MORE) {
        turn_page();
    } else if (event.choice == UNGROUP) {
        page = PAGE_BINARY;
    } else if (event.choice == GROUPS) {
        page = PAGE_GROUPS;
        giving_move = false;
    } else if (event.choice == MOVE || event.choice == WHY) {
        giving_move = !giving_move;
    } else if (event.choice == BACK) {
        screen_return_to(opener);
    } else if (event.choice == PLAY) {
        table_dictate(strategy_best_move(position()));
        screen_return_to(opener);
        return KEY_FINAL;
    }
    return KEY_IGNORED;
}
