#include "unit/tracer.h"

#include "drivers/timer.h"
#include "support/testing.h"
#include "view/cells.h"
#include "view/compose.h"
#include "view/lcd.h"
#include "zx81/charset.h"
#include "zx81/dfile.h"

/* The tags are 32 codes that mean nothing to any layout. */
enum { W = ZX_A + 'W' - 'A', FIRST_TAG = W - ZX_SCREEN_COLUMNS };
_Static_assert((int)FIRST_TAG > ZX_STOP, "a tag must not be a sign");

enum coding { AS_IT_IS, BY_LINE, BY_COLUMN };

static struct host_moment start;

/* The firmware has no need to read it back, so it is found as the byte that choosing one changes.
 */
enum layout tracer_layout(void) {
    static struct host_moment other;
    static size_t offset = SIZE_MAX;
    host_remember(&start);
    if (offset == SIZE_MAX) {
        compose_use(LAYOUT_PAGE);
        host_remember(&other);
        compose_use(LAYOUT_TITLE);
        static struct host_moment titled;
        host_remember(&titled);
        for (offset = 0; other.ram[offset] == titled.ram[offset]; offset++) {
        }
        host_go_back(&start);
    }
    return (enum layout)start.ram[offset];
}

struct zx_screen tracer_screen(void) {
    struct zx_screen screen;
    assert_true(zx_screen_read(&screen, dfile_line(0) - 1, DFILE_CAPACITY));
    return screen;
}

/* Lines are broken at spaces, but not at one after ROW. */
static bool steers_layout(uint8_t code) {
    return code == ZX_SPACE || code == W;
}

static void recode(const struct zx_screen *screen, enum coding coding) {
    for (uint8_t line = 0; line < ZX_SCREEN_LINES; line++) {
        uint8_t *codes = dfile_line(line);
        for (uint8_t column = 0; column < screen->lengths[line]; column++) {
            const uint8_t code = screen->codes[line][column];
            const uint8_t tag = (uint8_t)(FIRST_TAG + (coding == BY_LINE ? line : column));
            codes[column] = coding == AS_IT_IS || steers_layout(code) ? code : tag;
        }
    }
}

/* True if there is another turn to come. */
static bool compose(const struct zx_screen *screen, enum coding coding, unsigned turn,
                    uint8_t *cells) {
    recode(screen, coding);
    compose_begin((uint8_t)turn);
    while (compose_next_pane()) {
    }
    for (uint8_t cell = 0; cell < lcd_cell_count; cell++) {
        cells[cell] = cells_take(host_own_cell(cell));
    }
    return timer_running(TIMER_TURN);
}

/* A W has no tag, so it is taken to have come with the rest of its word. One that has lost all of
 * that, or a name of nothing else, is left as not copied. */
static void place_beside_neighbour(const struct trace *trace, struct traced_cell *cells,
                                   unsigned i) {
    for (int step = -1; step <= 1; step += 2) {
        int at = (int)i;
        while (at >= 0 && at < lcd_cell_count && cells[at].code == W) {
            at += step;
        }
        if (at >= 0 && at < lcd_cell_count && cells[at].copied) {
            const unsigned column = cells[at].column + i - (unsigned)at;
            if (column < ZX_SCREEN_COLUMNS && trace->screen.codes[cells[at].line][column] == W) {
                cells[i] = (struct traced_cell){W, true, cells[at].line, (uint8_t)column};
            }
        }
    }
}

static bool trace_turn(struct trace *trace, unsigned turn) {
    uint8_t codes[HOST_MOST_CELLS] = {0};
    uint8_t lines[HOST_MOST_CELLS] = {0};
    uint8_t columns[HOST_MOST_CELLS] = {0};
    compose(&trace->screen, BY_LINE, turn, lines);
    compose(&trace->screen, BY_COLUMN, turn, columns);
    const bool more = compose(&trace->screen, AS_IT_IS, turn, codes);
    for (unsigned i = 0; i < HOST_MOST_CELLS; i++) {
        struct traced_cell cell = {.code = codes[i]};
        if (lines[i] >= FIRST_TAG && lines[i] < FIRST_TAG + ZX_SCREEN_LINES) {
            cell = (struct traced_cell){codes[i], true, (uint8_t)(lines[i] - FIRST_TAG),
                                        (uint8_t)(columns[i] - FIRST_TAG)};
            assert_int_equal(cell.code, trace->screen.codes[cell.line][cell.column]);
        }
        trace->turns[turn][i] = cell;
    }
    for (unsigned i = 0; i < lcd_cell_count; i++) {
        if (codes[i] == W) {
            place_beside_neighbour(trace, trace->turns[turn], i);
            trace->untraced = trace->turns[turn][i].copied ? trace->untraced : W;
        }
    }
    return more;
}

void tracer_trace(struct trace *trace) {
    trace->screen = tracer_screen();
    trace->layout = tracer_layout();
    host_remember(&start);
    trace->untraced = ZX_SPACE;
    unsigned turn = 0;
    for (bool more = true; more && turn < TRACER_MOST_TURNS; turn++) {
        more = trace_turn(trace, turn);
        if (turn != 0 && memcmp(trace->turns[turn], trace->turns[0], sizeof trace->turns[0]) == 0) {
            break;
        }
    }
    trace->turn_count = turn;
    host_go_back(&start);
}
