/* The self-test of a board with five buttons: it asks for each by name, and saves their levels.
 * Nothing is saved until all five can be told apart. Left alone it ends, if there are old levels to
 * go back to. It takes the place of screens/self_test.c. */
#include <string.h>

#include "buttons/ladder.h"
#include "buttons/levels.h"
#include "drivers/timer.h"
#include "keys.h"
#include "screens/screen.h"
#include "store/store.h"

enum { LET_GO_LOOK_MS = 100, LET_GO_LOOKS = 100, PATIENCE_MS = 20000, REPORT_MS = 5000 };

static enum { LETTING_GO, ASKING, TOO_ALIKE, LEARNT } stage;
static uint8_t looks;
static enum button button; /* the one that is asked for, or that another was too like */
static uint8_t levels[BUTTON_COUNT];

void self_test_draw(void) {
    static const FLASH enum message requests[BUTTON_COUNT] = {
        MSG_PRESS_UP, MSG_PRESS_DOWN, MSG_PRESS_LEFT, MSG_PRESS_RIGHT, MSG_PRESS_SELECT};
    static const FLASH enum message likenesses[BUTTON_SELECT] = {MSG_LIKE_UP, MSG_LIKE_DOWN,
                                                                 MSG_LIKE_LEFT, MSG_LIKE_RIGHT};
    if (stage == LETTING_GO) {
        say_message(MSG_LET_GO_OF_BUTTONS);
    } else if (stage == ASKING) {
        flow_use(LAYOUT_QUESTION);
        say_message(requests[button]);
        say_message_with(MSG_WHICH_BUTTON, (uint8_t)(button + 1U));
    } else if (stage == TOO_ALIKE) {
        say_message(likenesses[button]);
        say_message(MSG_START_AGAIN);
    } else {
        say_message(MSG_BUTTONS_SAVED);
        say_message(MSG_HOLD_SELECT);
    }
}

static void begin(void) {
    stage = debounce_down() != 0 ? LETTING_GO : ASKING;
    button = BUTTON_UP;
}

/* Either of two alike may be the wrong one, so both are asked for again. */
static void note_level(uint8_t level) {
    const enum button alike = levels_find_alike(levels, button, level);
    if (alike != NO_BUTTON) {
        stage = TOO_ALIKE;
        button = alike;
        beep(TUNE_REFUSAL);
        return;
    }
    levels[button++] = level;
    if (button == BUTTON_COUNT) {
        memcpy(saved.button_levels, levels, sizeof levels);
        stage = LEARNT;
        sound_play(TUNE_WIN); /* even with sound off: this tests the piezo */
    }
}

static bool is_left_alone(struct event event) {
    return event.kind == EVENT_READING &&
           (stage == ASKING || (stage == LETTING_GO && ++looks == LET_GO_LOOKS));
}

enum response self_test_handle(struct event event) {
    if (event.kind == EVENT_START || event.kind == EVENT_RETURN) {
        looks = 0;
        begin();
    } else if (stage == LEARNT || (is_left_alone(event) && keys_are_known())) {
        screen_start_home();
        return KEY_USED;
    } else if (stage == ASKING && event.kind == EVENT_KEY) {
        note_level(ladder_level());
    } else if (stage != ASKING) {
        begin();
    }
    const uint16_t ms = stage == ASKING ? PATIENCE_MS : REPORT_MS;
    timer_start(TIMER_READING, stage == LETTING_GO ? LET_GO_LOOK_MS : ms);
    return KEY_USED;
}
