#include "unit/screen_rules.h"

#include <ctype.h>

#include "store/store.h"
#include "support/testing.h"
#include "unit/drawing.h"
#include "unit/frames.h"
#include "view/compose.h"
#include "view/flow.h"
#include "widgets/table.h"
#include "zx81/charset.h"
#include "zx81/dfile.h"

enum { MOST_TURNS = 24, MOST_PRINTED = 3, QUIET_MS = 8 };

struct screen_rules_tally screen_rules_tally;

static struct turn turns[MOST_TURNS];
static struct parse parses[MOST_TURNS];
static unsigned turn_count;
static unsigned long faults;

/* Only the first few of a kind are printed. */
static void fault(unsigned rule, const char *what, const struct host_look *look) {
    static unsigned counts[LAYOUT_COUNT][6];
    faults++;
    if (counts[flow_layout()][rule]++ < MOST_PRINTED) {
        print_error("rule %u: %s, in screen %u and layout %u\n%s", rule, what, screen_current(),
                    flow_layout(), host_text(look));
    }
}

static enum slot slot_of(const struct piece *piece) {
    return piece->form != NULL ? piece->form->slot : SLOT_NONE;
}

/* The key that a message offers, or 0. */
static char key_of(unsigned turn, const struct piece *piece) {
    if (piece->form == NULL || piece->part != 0 || slot_of(piece) == SLOT_INSTRUCTION) {
        return '\0';
    }
    const char *line = piece->form->lines[0];
    const char *key = strstr(line, "{key}");
    const char *text = turns[turn].look.rows[piece->row] + piece->column;
    return (char)(key != NULL ? text[key - line] : '\0');
}

static bool judge_wholeness_and_gaps(unsigned turn) {
    if (parsing_parse(&parses[turn], turns, turn_count, turn, true)) {
        return true;
    }
    if (parsing_parse(&parses[turn], turns, turn_count, turn, false)) {
        fault(2, "two things touch", &turns[turn].look);
        return true;
    }
    fault(1, "something is neither a whole message nor a true picture", &turns[turn].look);
    return false;
}

/* On the 16 x 2, a number that has been chosen stays in view by itself. */
static void judge_pictures(void) {
    unsigned seen = 0;
    for (unsigned turn = 0; turn < turn_count; turn++) {
        for (unsigned i = 0; i < parses[turn].count; i++) {
            seen |= parses[turn].pieces[i].picture;
        }
    }
    unsigned expected = (1U << turns[0].pictures.count) - 1;
    if (HOST_IS_16X2 && flow_layout() >= LAYOUT_FEW_NUMBERS && flow_layout() <= LAYOUT_TYPING &&
        table_now()->typed.row != NO_ROW) {
        expected = 1U << table_now()->typed.row;
    }
    if (seen != expected) {
        fault(1, "a row is never shown", &turns[0].look);
    }
}

static bool must_stay(enum slot slot) {
    return slot == SLOT_QUESTION || slot == SLOT_INSTRUCTION || slot == SLOT_PROMPT ||
           slot == SLOT_WIDE_PROMPT || slot == SLOT_ASK_NAME_1 || slot == SLOT_ASK_NAME_2 ||
           slot == SLOT_VERDICT || slot == SLOT_HEADLINE || slot == SLOT_LISTING_TURN ||
           slot == SLOT_AGAIN;
}

/* With `or_recap`, a recap will do instead: it is an ending's verdict and question in one. */
static bool shows(unsigned turn, const struct form *form, bool or_recap) {
    bool found = false;
    for (unsigned i = 0; i < parses[turn].count; i++) {
        const struct piece *piece = &parses[turn].pieces[i];
        found |= piece->form == form || (or_recap && slot_of(piece) == SLOT_RECAP);
    }
    return found;
}

static bool judge_staying(const struct form *form) {
    for (unsigned turn = 0; turn < turn_count; turn++) {
        if (!shows(turn, form, true)) {
            fault(3, "the question or the verdict has gone", &turns[turn].look);
        }
    }
    return form->slot != SLOT_AGAIN;
}

static void judge_question(void) {
    const enum screen screen = screen_current();
    const bool asks = screen == SCREEN_SETUP || screen == SCREEN_NAMES || screen == SCREEN_ERASE ||
                      screen == SCREEN_ENDING || flow_layout() == LAYOUT_GROUPS_QUESTION ||
                      (flow_layout() >= LAYOUT_FEW_NUMBERS && flow_layout() <= LAYOUT_SEVEN_ROWS);
    bool found = false;
    for (unsigned turn = 0; turn < turn_count; turn++) {
        for (unsigned i = 0; i < parses[turn].count; i++) {
            const struct form *form = parses[turn].pieces[i].form;
            if (form != NULL && must_stay(form->slot)) {
                found |= judge_staying(form);
            }
        }
    }
    if (asks && !found) {
        fault(3, "there is no question or verdict", &turns[0].look);
    }
}

static void judge_keys(unsigned turn) {
    for (unsigned i = 0; i < parses[turn].count; i++) {
        const char key = key_of(turn, &parses[turn].pieces[i]);
        if (isalpha((unsigned char)key) || key == '0') {
            fault(4, "a key is not inverse", &turns[turn].look);
        }
    }
}

/* Only a message's first showing counts. The 0 is inverse and so sorts last, as on the keypad. */
static void judge_order(void) {
    bool keys_began = false;
    unsigned char last_choice = 0;
    for (unsigned turn = 0; turn < turn_count; turn++) {
        for (unsigned i = 0; i < parses[turn].count; i++) {
            const struct piece *piece = &parses[turn].pieces[i];
            const enum slot slot = slot_of(piece);
            const unsigned char key = (unsigned char)key_of(turn, piece);
            if (turn != 0 && shows(0, piece->form, false)) {
                continue;
            }
            if (keys_began && slot >= SLOT_TITLE && slot <= SLOT_INSTRUCTION) {
                fault(5, "a title follows a key", &turns[turn].look);
            }
            const bool is_choice = slot == SLOT_CHOICE && key != '#'; /* # may repeat one's words */
            if (is_choice && key <= last_choice) {
                fault(5, "the choices are out of order", &turns[turn].look);
            }
            keys_began |= key != '\0';
            last_choice = is_choice ? key : last_choice;
        }
    }
}

static void show_turn(unsigned turn, struct host_look *look) {
    drawing_draw((uint8_t)turn);
    compose();
    host_finish_work();
    host_look(look);
    if (dfile_refused()) {
        fault(1, "the display file refused something", look);
    }
}

/* Panes come round at different times, so what was on show may be many turns on. */
static void collect_turns(void) {
    struct host_look shown;
    struct host_look later = {0};
    bool found = false;
    host_look(&shown);
    turn_count = flow_turn_count();
    assert_in_range(turn_count, 1, MOST_TURNS);
    for (unsigned turn = 0; turn < turn_count || (!found && turn <= UINT8_MAX); turn++) {
        struct host_look *look = turn < turn_count ? &turns[turn].look : &later;
        show_turn(turn, look);
        found |= memcmp(look->rows, shown.rows, sizeof shown.rows) == 0;
        if (turn < turn_count) {
            pictures_expect(&turns[turn].pictures);
        }
    }
    if (!found) {
        fault(1, "drawn afresh, this is different", &shown);
    }
}

static void judge(void) {
    bool is_whole = true;
    collect_turns();
    for (unsigned turn = 0; turn < turn_count; turn++) {
        is_whole &= judge_wholeness_and_gaps(turn);
        judge_keys(turn);
        frames_keep(&turns[turn].look, &parses[turn], turn, turn_count);
    }
    if (is_whole) {
        judge_pictures();
        judge_question();
        judge_order();
    }
    screen_rules_tally.layouts[flow_layout()] = true;
    screen_rules_tally.screens[screen_current()] = true;
    screen_rules_tally.checks++;
}

/* A repair can hold up the latest changes for a few milliseconds. Returns false if the LCD is dark.
 */
static bool let_lcd_catch_up(void) {
    for (unsigned quiet = 0; quiet < QUIET_MS && fake.lcd_on; quiet++) {
        const uint64_t writes = fake.lcd_writes;
        host_wait(1);
        host_finish_work();
        quiet = fake.lcd_writes == writes ? quiet : 0;
    }
    return fake.lcd_on;
}

/* All digits are alike here. Of the objects, only those that may come near words count: the fourth
 * row's, and the seventh of the rows above it. */
static uint32_t hash_of_screen(void) {
    enum { FOURTH_ROW_LINE = 8, SEVENTH_COLUMN = 16 };
    static struct zx_screen screen;
    host_read_display_file(&screen);
    uint32_t hash = (screen_current() * 32U + flow_layout()) * 32U + flow_turn_count();
    hash = 8 * hash + 4U * saved.keypad_is_4x3 + 2U * saved.help + (fake.battery_mv != 0);
    for (uint32_t line = 0; line < ZX_SCREEN_LINES; line++) {
        for (uint32_t column = 0; column < screen.lengths[line]; column++) {
            const uint32_t code = screen.codes[line][column];
            const bool is_near =
                line == FOURTH_ROW_LINE || (line < FOURTH_ROW_LINE && column == SEVENTH_COLUMN);
            if (code == ZX_OBJECT ? is_near : code >= ZX_0 && code < ZX_INVERSE) {
                const uint32_t place = line * ZX_SCREEN_COLUMNS + column;
                hash = (hash ^ (place << 8 | (code < ZX_A ? ZX_0 : code))) * 16777619U;
            }
        }
    }
    return hash;
}

void screen_rules_check_if_new(void) {
    static bool met[1 << 22];
    static struct host_moment start;
    bool *was_met = &met[hash_of_screen() >> 10];
    if (!*was_met && fake.lcd_on) {
        *was_met = true;
        host_remember(&start);
        if (let_lcd_catch_up()) {
            judge();
        }
        host_go_back(&start);
    }
}

void screen_rules_verdict(void) {
    const unsigned long found = faults;
    faults = 0;
    if (found != 0) {
        fail_msg("the screens broke their rules %lu times", found);
    }
}
