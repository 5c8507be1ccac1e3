#include "unit/drawing.h"

#include "screens/screen.h"
#include "support/testing.h"
#include "unit/host.h"
#include "view/flow.h"

/* See ram.ld. */
extern uint64_t words_start[] __asm__("__start_firmware_ram");
extern uint64_t view_start[], view_end[];
extern uint64_t words_end[] __asm__("__stop_firmware_ram");

/* The section includes the sanitizer's guard zones, so it is read by hand and unchecked. */
__attribute__((no_sanitize("address", "undefined"))) static uint64_t hash_of(const uint64_t *from,
                                                                             const uint64_t *to) {
    const size_t count = ((uintptr_t)to - (uintptr_t)from) / sizeof *from;
    uint64_t hash = 0;
    for (size_t i = 0; i < count; i++) {
        hash = 3 * hash + from[i];
    }
    return hash;
}

static uint64_t hash_of_state(void) {
    return hash_of(words_start, view_start) + hash_of(view_end, words_end) + fake.eeprom_writes;
}

static void check(void (*draw)(void)) {
    const enum screen screen = screen_current();
    const uint64_t before = hash_of_state();
    draw();
    if (hash_of_state() != before || screen_current() != screen) {
        fail_msg("drawing screen %u changed a variable that is not the view's", screen);
    }
}

#define WRAPPER(CONSTANT, name)                                                                    \
    void name##_checked(void) __asm__("__wrap_" #name "_draw");                                    \
    void name##_checked(void) {                                                                    \
        check(name##_draw);                                                                        \
    }
EACH_SCREEN(WRAPPER)

#define FUNCTION(CONSTANT, name) name##_draw,

void drawing_draw(uint8_t turn) {
    static void (*const draws[])(void) = {EACH_SCREEN(FUNCTION)};
    flow_begin(turn);
    check(draws[screen_current()]);
}
