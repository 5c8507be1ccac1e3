#include "unit/drawing.h"

#include "screens/screen.h"
#include "support/testing.h"
#include "unit/tracer.h"
#include "zx81/dfile.h"

#define FUNCTIONS(CONSTANT, name) {name##_handle, name##_draw},
static const struct {
    void (*handle)(struct event);
    void (*draw)(void);
} screens[] = {EACH_SCREEN(FUNCTIONS)};

/* The sanitizer starts each variable on a block of its own. */
enum { BLOCK = 32 };

/* After this many checks of a screen, each tries just one key. */
enum { THOROUGH_VISITS = 100 };

static bool is_views[HOST_MOST_RAM / BLOCK];
static struct host_moment before, after;

static bool block_changed(size_t block) {
    return memcmp(before.ram + block * BLOCK, after.ram + block * BLOCK, BLOCK) != 0;
}

static void use_the_view(unsigned way) {
    static const struct choice choices[2] = {{0}};
    dfile_cls();
    compose_use((enum layout)way);
    compose_focus((enum field)way);
    choices_offer(&choices[way], 0);
    choices_allow((uint8_t)way);
    print_in((enum field)way, way == 0 ? "A" : "BB");
    for (unsigned left = way * DFILE_CAPACITY; left != 0; left--) {
        uint8_t *cell = dfile_claim(1);
        if (cell != NULL) {
            *cell = 1;
        }
    }
}

/* The view's variables are those that change when it is used, with no screen involved. */
static void find_the_views_variables(void) {
    static struct host_moment start;
    static bool found;
    if (found) {
        return;
    }
    found = true;
    host_remember(&start);
    use_the_view(0);
    host_remember(&before);
    use_the_view(1);
    host_remember(&after);
    for (size_t block = 0; block < host_ram_size() / BLOCK; block++) {
        is_views[block] = block_changed(block);
    }
    host_go_back(&start);
}

static void draw(void) {
    screen_redraw();
    host_remember(&before);
    dfile_cls();
    screens[screen_current()].draw();
    host_remember(&after);
    for (size_t block = 0; block < host_ram_size() / BLOCK; block++) {
        if (block_changed(block) && !is_views[block]) {
            fail_msg("drawing screen %u changed the variable at firmware_ram + %zu",
                     screen_current(), block * BLOCK);
        }
    }
    assert_int_equal(before.board.eeprom_writes, after.board.eeprom_writes);
}

/* The first draw after an event is the one that would have something to change. */
void drawing_check_after(enum key key) {
    static struct host_moment start;
    find_the_views_variables();
    host_remember(&start);
    screens[screen_current()].handle((struct event){EVENT_KEY, key, choices_find(key)});
    while (screen_owed > OWED_DRAW) {
        const enum event_kind kind = screen_owed == OWED_START ? EVENT_START : EVENT_RETURN;
        screen_owed = OWED_DRAW;
        screens[screen_current()].handle((struct event){kind, KEY_NONE, NO_CHOICE});
    }
    draw();
    host_go_back(&start);
}

void drawing_check(void) {
    static unsigned long checks;
    static unsigned visits[SCREEN_COUNT] = {0};
    checks++;
    find_the_views_variables();
    const struct zx_screen shown = tracer_screen();
    draw();
    const struct zx_screen drawn = tracer_screen();
    if (memcmp(shown.codes, drawn.codes, sizeof shown.codes) != 0) {
        fail_msg("drawn afresh, this is different:\n%s", host_lcd());
    }
    const bool every_key = visits[screen_current()]++ < THOROUGH_VISITS;
    for (enum key key = KEY_0; key <= KEY_OK; key++) {
        if (key != KEY_MENU && (every_key || key == checks % (KEY_OK + 1))) {
            drawing_check_after(key);
        }
    }
}
