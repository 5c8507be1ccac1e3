/* Why a position is won or lost, by binary, groups or remainders; and then the move. */
#include "screens/hint.h"

#include "game/strategy.h"
#include "screens/screen.h"
#include "widgets/table.h"
#include "widgets/words.h"
#include "zx81/charset.h"

/* Rows of up to three bits all fit on one page, in blocks side by side. Longer ones come three to
 * a page, and the longest two, to leave room for the words. */
enum { NARROW_BITS = 3, WIDE_BITS = 8, ROWS_PER_BLOCK = 3 };

enum { KEYS_LENGTH = 7 }; /* of KEY:1,1 */

enum { MORE, PLAY, UNGROUP, GROUPS, MOVE, MOVE_IF_WIDE, BINARY, WHY };

static const FLASH struct choice choices[] = {
    [MORE] = {KEY_OK, FIELD_RIGHT_1, "MORE"},
    [PLAY] = {KEY_OK, FIELD_RIGHT_1, "PLAY"},
    [UNGROUP] = {KEY_0, FIELD_RIGHT_1, "BINARY"},
    [GROUPS] = {KEY_0, FIELD_RIGHT_1, "GROUPS"},
    [MOVE] = {KEY_HINT, FIELD_RIGHT_3, "MOVE"},
    [MOVE_IF_WIDE] = {KEY_HINT, FIELD_RIGHT_2, "MOVE"},
    [BINARY] = {KEY_HINT, FIELD_LINE_4, "BINARY"},
    [WHY] = {KEY_HINT, FIELD_LINE_4, "WHY"},
};

static enum hint_for hinted_for;
static enum screen opener;
static uint8_t bits; /* in the longest row */

static enum { PAGE_REMAINDERS, PAGE_BINARY, PAGE_GROUPS, PAGE_NEW_RULE } page;
static uint8_t first_row; /* of the binary page */
static bool giving_move;  /* in place of the page */

NOT_INLINED static bool can_win(void) {
    return strategy_can_win(picture.position);
}

static bool rule_changes(void) {
    return strategy_rule_changes(picture.position);
}

NOT_INLINED static uint16_t odd_columns(void) {
    return strategy_odd_columns(picture.position);
}

NOT_INLINED static uint16_t worth(uint8_t row) {
    return strategy_worth(picture.position, row);
}

NOT_INLINED static void go_to_first_page(void) {
    page = picture_limit() != NO_LIMIT ? PAGE_REMAINDERS : PAGE_BINARY;
    first_row = 0;
}

void hint_open(enum hint_for mover) {
    hinted_for = mover;
    opener = screen_current();
    giving_move = mover == HINT_FOR_BEGINNER;
    uint16_t largest = picture_limit();
    if (largest == NO_LIMIT) {
        largest = position_largest(picture.position);
    }
    uint8_t count = 0;
    for (; largest != 0 || count < NARROW_BITS; largest >>= 1) {
        count++;
    }
    bits = count;
    go_to_first_page();
    screen_start(SCREEN_HINT);
}

/* The row after those on this page of binary. */
static uint8_t next_page_row(void) {
    if (bits == NARROW_BITS) {
        return MAX_ROWS;
    }
    return (uint8_t)(first_row + (bits < WIDE_BITS ? ROWS_PER_BLOCK : ROWS_PER_BLOCK - 1));
}

static bool is_last_of_binary(void) {
    return next_page_row() >= picture_row_count();
}

NOT_INLINED static void print_bits(uint16_t value, uint8_t zero, uint8_t one) {
    for (uint16_t bit = (uint16_t)(1U << (bits - 1)); bit != 0; bit >>= 1) {
        print_code((value & bit) != 0 ? one : zero);
    }
}

static void print_outlook(enum field field) {
    text_t outlook = can_win() ? "CAN WIN" : "NO WIN";
    print_in(field, hinted_for == HINT_FOR_MACHINE ? "I WIN" : outlook);
}

static void print_odd_marks(void) {
    print_bits(odd_columns(), ZX_SPACE, ZX_TOP_HALF);
}

static void print_marks(bool wide) {
    print_open(wide ? FIELD_MARKS_3 : FIELD_MARKS_4);
    if (rule_changes()) {
        print_text("NEW RULE");
        if (is_last_of_binary()) {
            print_in(wide ? FIELD_LINE_3 : FIELD_LINE_4, "#");
        }
    } else if (odd_columns() == 0) {
        print_text("ALL EVEN");
    } else {
        print_odd_marks();
        if (bits == NARROW_BITS && picture_row_count() > ROWS_PER_BLOCK) {
            print_text("ODD");
            print_odd_marks();
        } else {
            print_text(" ODD");
        }
    }
}

/* Each page returns the choices that it lists. */

static uint8_t draw_binary(void) {
    enum field line = FIELD_LINE_1;
    for (uint8_t row = first_row; row < next_page_row() && row < picture_row_count(); row++) {
        print_append(line);
        line = line == FIELD_LINE_3 ? FIELD_LINE_1 : (enum field)(line + 1);
        print_with("%:", (uint8_t)(row + 1U));
        print_bits(worth(row), ZX_0, ZX_0 + 1);
    }
    const bool wide = bits >= WIDE_BITS;
    const uint8_t more = is_last_of_binary() && first_row == 0 ? 0 : ROW(MORE);
    print_marks(wide);
    if (wide) {
        print_outlook(FIELD_OUTLOOK_4);
        compose_use(LAYOUT_WIDE_BINARY);
        return more | ROW(MOVE_IF_WIDE);
    }
    print_outlook(FIELD_RIGHT_2);
    compose_use(LAYOUT_BINARY);
    return more | ROW(MOVE) | ROW(GROUPS);
}

static uint8_t draw_groups(void) {
    uint8_t row = 0;
    for (; row < picture_row_count(); row++) {
        /* From row 5 on, these are the rear halves. */
        print_in_with((enum field)(FIELD_FRONT_1 + row), "%", (uint8_t)(row + 1U));
        picture_print_groups((uint8_t)picture_row_size(row), ZX_OBJECT);
    }
    if (row <= ROWS_PER_BLOCK && !rule_changes()) {
        print_in(FIELD_FRONT_4, " ");
        picture_print_groups((uint8_t)odd_columns(), ZX_TOP_HALF);
    }
    print_outlook(FIELD_RIGHT_2);
    compose_use(LAYOUT_GROUPED);
    return ROW(MOVE) | ROW(UNGROUP);
}

static uint8_t draw_remainders(void) {
    print_in_with(FIELD_LINE_1, "DIVIDE BY %.\nREMAINDER", (uint8_t)(picture_limit() + 1U));
    if (table_needs_no_row()) {
        print_with(" %", (uint8_t)worth(0));
        print_with("\nMAKE IT %", picture.position->avoid_last);
    } else {
        for (uint8_t row = 0; row < picture_row_count(); row++) {
            print_append(FIELD_LINE_3);
            print_number(worth(row));
        }
    }
    print_outlook(FIELD_RIGHT_2);
    return table_needs_no_row() ? ROW(MOVE) : ROW(MORE) | ROW(MOVE);
}

static uint8_t draw_new_rule(void) {
    print_in(FIELD_LINE_1, "LAST ONE LOSES, SO\nLEAVE AN ODD NUMBER\nOF SINGLES.");
    print_outlook(FIELD_OUTLOOK_4);
    return ROW(MOVE);
}

static void print_keys(struct move move) {
    const bool typed = table_takes_typing();
    if (typed) {
        print_open_extra();
    } else {
        print_open_right(FIELD_RIGHT_2, KEYS_LENGTH);
    }
    print_with(table_needs_no_row() ? "KEY:" : "KEY:%,", (uint8_t)(move.row + 1U));
    print_number(move.count);
    if (typed) {
        print_text(",#");
    }
}

static text_t purpose(void) {
    if (!can_win()) {
        return "\nAND HOPE FOR A SLIP.";
    }
    if (hinted_for == HINT_FOR_BEGINNER) {
        return "\nTO WIN.";
    }
    if (table_needs_no_row()) {
        return "\nTO LEAVE REMAINDER %";
    }
    if (picture_limit() != NO_LIMIT) {
        return "\nBY THE REMAINDERS.";
    }
    return rule_changes() ? "\nTO LEAVE ODD SINGLES" : "\nTO EVEN ALL COLUMNS.";
}

NOT_INLINED static struct move best_move(void) {
    return strategy_best_move(picture.position);
}

static uint8_t draw_move(void) {
    print_in(FIELD_LINE_1, hinted_for == HINT_FOR_MACHINE ? "I " : "");
    print_text(can_win() ? "TAKE\n" : "NO MOVE WINS. TRY\n");
    words_print_move(best_move());
    text_t why = purpose();
    print_with(why, picture.position->avoid_last);
    const uint8_t way_back = picture_limit() != NO_LIMIT ? ROW(WHY) : ROW(BINARY);
    if (hinted_for > HINT_FOR_BEGINNER) {
        return way_back;
    }
    print_keys(best_move());
    return way_back | ROW(PLAY);
}

/* MORE and GROUPS also work where their legends would only be in the way. */
void hint_draw(void) {
    uint8_t listed = 0;
    if (giving_move) {
        listed = draw_move();
    } else if (page == PAGE_BINARY) {
        listed = draw_binary();
    } else if (page == PAGE_GROUPS) {
        listed = draw_groups();
    } else if (page == PAGE_REMAINDERS) {
        listed = draw_remainders();
    } else {
        listed = draw_new_rule();
    }
    uint8_t unlisted = giving_move || table_needs_no_row() ? 0 : ROW(MORE);
    if (picture_limit() != NO_LIMIT || bits != NARROW_BITS) {
        listed &= (uint8_t)~ROW(GROUPS);
    } else {
        unlisted |= ROW(GROUPS);
    }
    choices_offer(choices, listed);
    choices_allow(unlisted);
    choices_print_back();
}

/* Any remainders, then the rows in binary, then the change of rule where that applies. */
static void turn_page(void) {
    if (page == PAGE_REMAINDERS) {
        page = PAGE_BINARY;
    } else if (page == PAGE_BINARY && !is_last_of_binary()) {
        first_row = next_page_row();
    } else if (page != PAGE_NEW_RULE && rule_changes()) {
        page = PAGE_NEW_RULE;
    } else {
        go_to_first_page();
    }
}

void hint_handle(struct event event) {
    if (event.choice == MORE) {
        turn_page();
    } else if (event.choice == UNGROUP) {
        page = PAGE_BINARY;
    } else if (event.choice == GROUPS) {
        page = PAGE_GROUPS;
        giving_move = false;
    } else if (event.choice == PLAY) {
        table_dictate(best_move());
        screen_return_to(opener);
    } else if (event.key == KEY_HINT) {
        giving_move = !giving_move;
    } else if (event.key == KEY_BACK) {
        screen_return_to(opener);
    }
}
