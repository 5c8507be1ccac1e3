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
    [MORE] = {KEY_OK, LEGEND_MORE},
    [UNGROUP] = {KEY_0, LEGEND_BINARY},
    [GROUPS] = {KEY_0, LEGEND_GROUPS},
    [MOVE] = {KEY_HINT, LEGEND_SHOW_MOVE},
    [BACK] = {KEY_BACK, LEGEND_BACK},
    [WHY] = {KEY_HINT, LEGEND_WHY},
    [PLAY] = {KEY_OK, LEGEND_PLAY},
};
/* clang-format on */

static enum hint_for hinted_for;
static enum screen opener;

static enum { PAGE_REMAINDERS, PAGE_BINARY, PAGE_GROUPS, PAGE_WORDS } page;
static uint8_t first_row;  /* of the binary page */
static enum message words; /* of the page that has only those */
static bool is_only_page;
static bool giving_move; /* in place of the page */

NOT_INLINED static const struct position *position(void) {
    return table_now()->picture.position;
}

static bool can_show_groups(void) {
    return position()->limit == NO_LIMIT && workings_bits(position()) == NARROW_BITS;
}

static void go_to_first_page(void) {
    page = position()->limit != NO_LIMIT ? PAGE_REMAINDERS : PAGE_BINARY;
    first_row = 0;
}

void hint_open(enum hint_for mover) {
    hinted_for = mover;
    opener = screen_current();
    giving_move = is_only_page = false;
    words = MSG_WHEN_LAST_LOSES;
    go_to_first_page();
    screen_start(SCREEN_HINT);
}

void hint_reason_in_groups(void) {
    page = PAGE_GROUPS;
    is_only_page = true;
}

void hint_reason_in_words(enum message reason) {
    page = PAGE_WORDS;
    words = reason;
    is_only_page = true;
}

void hint_give_move_first(void) {
    giving_move = true;
}

static void say_outlook(void) {
    static const FLASH enum message outlooks[][2] = {
        [HINT_FOR_PLAYER] = {MSG_NO_WIN, MSG_CAN_WIN},
        [HINT_FOR_CHOOSER] = {MSG_GO_SECOND, MSG_GO_FIRST},
        [HINT_FOR_MACHINE] = {MSG_I_WIN, MSG_I_WIN},
    };
    const bool can_win = strategy_can_win(position());
    say(outlooks[hinted_for][can_win]);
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
        say_number(MSG_REMAINDER, (uint8_t)strategy_worth(position(), 0));
        if (strategy_can_win(position())) {
            say_number(MSG_MAKE_IT, position()->avoid_last);
        }
        return 0;
    }
    say(MSG_REMAINDERS);
    list_remainders();
    return CHOICE(MORE);
}

NOT_INLINED static uint8_t draw_binary(void) {
    const struct position *board = position();
    workings_draw_binary(board, first_row);
    workings_say_odd_places(board);
    if (can_show_groups()) {
        return CHOICE(GROUPS); /* such rows all fit on one page */
    }
    return board->row_count > workings_rows_in_page(board) ? CHOICE(MORE) : 0;
}

static uint8_t draw_groups(void) {
    workings_draw_groups(position());
    if (is_only_page) {
        workings_say_pairing(position());
        return 0;
    }
    workings_say_odd_places(position());
    return CHOICE(UNGROUP);
}

static uint8_t draw_reason(void) {
    if (page == PAGE_REMAINDERS) {
        return draw_remainders();
    }
    uint8_t others = 0;
    if (page == PAGE_WORDS) {
        say(words);
    } else {
        others = page == PAGE_GROUPS ? draw_groups() : draw_binary();
    }
    if (!is_only_page || hinted_for == HINT_FOR_CHOOSER) {
        say_outlook();
    }
    return others;
}

static enum message purpose(void) {
    if (is_only_page) {
        return page == PAGE_GROUPS ? MSG_TO_PAIR_GROUPS : MSG_TO_WIN;
    }
    if (position()->limit != NO_LIMIT) {
        return table_needs_no_row() ? MSG_TO_LEAVE_REMAINDER : MSG_BY_REMAINDERS;
    }
    return strategy_rule_changes(position()) ? MSG_TO_LEAVE_SINGLES : MSG_TO_EVEN_COLUMNS;
}

static enum message keys_for_move(void) {
    if (table_needs_no_row()) {
        return MSG_KEY_COUNT;
    }
    return table_takes_typing() ? MSG_KEY_TYPED : MSG_KEY_ROW_AND_COUNT;
}

NOT_INLINED static uint8_t draw_move(void) {
    const struct move move = strategy_best_move(position());
    if (strategy_can_win(position())) {
        say_move(hinted_for == HINT_FOR_MACHINE ? MSG_I_TAKE : MSG_TAKE_THIS, move);
        say_number(purpose(), position()->avoid_last);
    } else {
        say_move(MSG_TRY_THIS, move);
    }
    if (hinted_for != HINT_FOR_PLAYER) {
        return CHOICE(WHY);
    }
    say_move(keys_for_move(), move);
    return CHOICE(WHY) | CHOICE(PLAY);
}

/* MORE and GROUPS also work where their legends would only be in the way. Whoever has yet to choose
 * is told whether to go first, and has no use for a move. */
void hint_draw(void) {
    uint8_t listed = giving_move ? draw_move() : draw_reason();
    if (!giving_move && hinted_for != HINT_FOR_CHOOSER) {
        listed |= CHOICE(MOVE);
    }
    choices_offer(choices, listed | CHOICE(BACK));
    if (is_only_page) {
        return;
    }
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
    } else if (page != PAGE_WORDS && strategy_rule_changes(position())) {
        page = PAGE_WORDS;
    } else {
        go_to_first_page();
    }
}

/* The page names the keys that make its move, so the first of those works here as well as #. */
static enum response play_move(struct event event) {
    struct move move = strategy_best_move(position());
    if (event.choice != PLAY) {
        uint8_t first_key = (uint8_t)move.count;
        if (!table_needs_no_row()) {
            first_key = (uint8_t)(move.row + 1U);
            move.count = 0;
        }
        if (event.key != first_key) {
            return KEY_IGNORED;
        }
    }
    table_dictate(move);
    screen_return_to(opener);
    return KEY_FINAL;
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
    } else if (giving_move && hinted_for == HINT_FOR_PLAYER) {
        return play_move(event);
    }
    return KEY_IGNORED;
}
