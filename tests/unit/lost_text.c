#include "unit/lost_text.h"

#include "power.h"
#include "store/store.h"
#include "support/testing.h"
#include "unit/drawing.h"
#include "unit/omissions.h"
#include "view/cells.h"
#include "view/lcd.h"
#include "zx81/charset.h"

struct lost_text_tally lost_text_tally;

static struct trace trace;

/* On how many turns each character is in view. */
static uint8_t turns_in_view[ZX_SCREEN_LINES][ZX_SCREEN_COLUMNS];

enum fault { LOST, CUT, QUESTION_HIDDEN, FAULT_COUNT };

static unsigned long faults;

/* Gives one example of each fault in each line of each layout, so that one run shows them all. */
static void complain(enum fault fault, unsigned line, unsigned column) {
    static const char *const names[] = {"Text is lost", "A word is cut", "The question is hidden"};
    static bool told[FAULT_COUNT][LAYOUT_COUNT][ZX_SCREEN_LINES];
    faults++;
    if (told[fault][trace.layout][line]) {
        return;
    }
    told[fault][trace.layout][line] = true;
    char text[4 * ZX_SCREEN_COLUMNS];
    char *end = text;
    for (unsigned i = 0; i < ZX_SCREEN_COLUMNS; i++) {
        end = stpcpy(end, zx_screen_text(trace.screen.codes[line][i]));
    }
    print_error("%s in layout %u, at line %u, column %u: |%s|\n%s", names[fault], trace.layout,
                line, column, text, host_lcd());
}

void lost_text_verdict(void) {
    const unsigned long found = faults;
    faults = 0;
    assert_int_equal(found, 0);
}

static bool is_in_word(unsigned line, unsigned column) {
    return column < ZX_SCREEN_COLUMNS && trace.screen.codes[line][column] % ZX_INVERSE >= ZX_0 &&
           trace.screen.codes[line][column] != ZX_OBJECT &&
           trace.screen.codes[line][column] != ZX_CURSOR;
}

static bool holds(const struct traced_cell *cell, unsigned line, unsigned column) {
    return cell->copied && cell->line == line && cell->column == column;
}

static void expect_whole_words(const struct traced_cell *cells) {
    for (unsigned i = 0; i < lcd_cell_count; i++) {
        const unsigned line = cells[i].line;
        const unsigned column = cells[i].column;
        if (!cells[i].copied || !is_in_word(line, column)) {
            continue;
        }
        if (is_in_word(line, column + 1) && !omissions_allow_cut(&trace, line, column + 1) &&
            ((i + 1) % lcd_columns == 0 || !holds(&cells[i + 1], line, column + 1))) {
            complain(CUT, line, column + 1);
        }
        if (is_in_word(line, column - 1) && !omissions_allow_cut(&trace, line, column) &&
            (i % lcd_columns == 0 || !holds(&cells[i - 1], line, column - 1))) {
            complain(CUT, line, column);
        }
    }
}

static void count_turns_in_view(void) {
    memset(turns_in_view, 0, sizeof turns_in_view);
    for (unsigned turn = 0; turn < trace.turn_count; turn++) {
        for (unsigned i = 0; i < lcd_cell_count; i++) {
            const struct traced_cell *cell = &trace.turns[turn][i];
            if (cell->copied && turns_in_view[cell->line][cell->column] <= turn) {
                turns_in_view[cell->line][cell->column]++;
            }
        }
    }
}

static void expect_all_in_view(void) {
    for (unsigned line = 0; line < ZX_SCREEN_LINES; line++) {
        for (unsigned column = 0; column < trace.screen.lengths[line]; column++) {
            const uint8_t code = trace.screen.codes[line][column];
            const unsigned turns = turns_in_view[line][column];
            if (code != ZX_SPACE && turns == 0 && code != trace.untraced &&
                !omissions_allow(&trace, turns_in_view, line, column)) {
                complain(LOST, line, column);
            }
            /* A lesson's questions wait for no answer. */
            if (HOST_IS_16X2 && code == charset_from_ascii('?') && trace.layout != LAYOUT_TEXT &&
                turns != 0 && turns != trace.turn_count) {
                complain(QUESTION_HIDDEN, line, column);
            }
        }
    }
}

/* An object that is leaving flickers, so it may count or not. */
static void expect_dots_to_add_up(const struct traced_cell *cells) {
    unsigned dots = 0;
    for (unsigned i = 0; i < lcd_cell_count; i++) {
        const uint8_t glyph = lcd_code(cells[i].code);
        dots += glyph < 7 ? glyph + 1U : 0;
    }
    unsigned objects = 0;
    unsigned leaving = 0;
    for (unsigned line = 0; line < ZX_SCREEN_LINES; line++) {
        for (unsigned column = 0; column < trace.screen.lengths[line]; column++) {
            const uint8_t code = trace.screen.codes[line][column];
            if (omissions_is_dotted(&trace, line, column)) {
                objects += code == ZX_OBJECT;
                leaving += code == ZX_FALLING || code == ZX_STAR;
            }
        }
    }
    assert_in_range(dots, objects, objects + leaving);
}

static bool lcd_shows(unsigned turn) {
    for (unsigned i = 0; i < lcd_cell_count; i++) {
        if (host_lcd_byte(i) != lcd_code(trace.turns[turn][i].code)) {
            return false;
        }
    }
    return true;
}

/* Where the turns take longer than the trace to come round, it may be at a later one. */
static void expect_lcd_to_show_a_turn(void) {
    bool shown = trace.turn_count == TRACER_MOST_TURNS;
    for (unsigned turn = 0; turn < trace.turn_count; turn++) {
        shown = shown || lcd_shows(turn);
    }
    for (uint8_t cell = 0; cell < lcd_cell_count; cell++) {
        shown = shown && host_lcd_byte(cell) == lcd_code(cells_take(host_own_cell(cell)));
    }
    if (!shown) {
        fail_msg("this was never composed:\n%s", host_lcd());
    }
}

/* A repair can hold up the latest changes for a few milliseconds. */
static void let_lcd_catch_up(void) {
    for (unsigned ms = 0; ms < 10; ms++) {
        host_wait(1);
    }
}

void lost_text_check(void) {
    static struct host_moment start;
    host_remember(&start);
    let_lcd_catch_up();
    host_expect_nothing_lost();
    if (fake.lcd_on && !power_is_off() && cells_next_unsent() == NO_CELL) {
        tracer_trace(&trace);
        expect_lcd_to_show_a_turn();
        count_turns_in_view();
        expect_all_in_view();
        for (unsigned turn = 0; turn < trace.turn_count; turn++) {
            expect_whole_words(trace.turns[turn]);
            if (HOST_IS_16X2) {
                expect_dots_to_add_up(trace.turns[turn]);
            }
        }
        lost_text_tally.layouts[trace.layout] = true;
        lost_text_tally.screens[screen_current()] = true;
        lost_text_tally.checks++;
        drawing_check();
    }
    host_go_back(&start);
}

/* Objects are left out: where they go does not depend on how many there are. The last move
 * of a game is kept apart, since it leads to the first drawing of the ending. */
static uint32_t hash_of_shape(void) {
    const struct zx_screen screen = tracer_screen();
    uint32_t hash = 2U * screen_current() + match_is_over(&saved.match);
    for (uint32_t line = 0; line < ZX_SCREEN_LINES; line++) {
        for (uint32_t column = 0; column < screen.lengths[line]; column++) {
            const uint8_t code = screen.codes[line][column];
            if (code >= ZX_0 && code < ZX_INVERSE) {
                hash = (hash ^ (line * ZX_SCREEN_COLUMNS + column)) * 16777619U;
            }
        }
    }
    return hash;
}

void lost_text_check_if_new(void) {
    static bool met[1 << 22];
    bool *was_met = &met[hash_of_shape() >> 10];
    if (!*was_met) {
        *was_met = true;
        lost_text_check();
    }
}
