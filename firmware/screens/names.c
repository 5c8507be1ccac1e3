/* Takes the draft's two names, as on a telephone, and starts its match. */
#include "screens/names.h"

#include <string.h>

#include "drivers/timer.h"
#include "screens/draft.h"
#include "screens/screen.h"
#include "widgets/listing.h"
#include "zx81/charset.h"

#define SAME_KEY_MS 1000U

/* Key 2 has the letters from A up to D, key 3 from D up to G, and so on. */
static const FLASH char first_letters[] = {'A', 'D', 'G', 'J', 'M', 'P', 'T', 'W', 'Z' + 1};

enum { ACCEPT, DELETE };

static const FLASH struct choice choices[] = {
    [ACCEPT] = {KEY_OK, LEGEND_OK},
    [DELETE] = {KEY_BACK, LEGEND_DELETE},
};

static uint8_t seat;
static enum {
    OFFERED, /* the name is the last one used, and a letter replaces it */
    TYPING,
    FULL,    /* the latest letter found no room */
    DELETED, /* the latest key took a letter off */
} state;

NOT_INLINED static char *name_in_hand(void) {
    return draft_in_hand()->names[seat];
}

NOT_INLINED static uint8_t length_of(const char *name) {
    uint8_t length = 0;
    while (length < NAME_LENGTH && name[length] != ' ') {
        length++;
    }
    return length;
}

void names_draw(void) {
    flow_use(LAYOUT_NAME);
    listing_print_title();
    say(MSG_ASK_NAME_1);
    if (seat == 1) {
        say(MSG_ASK_NAME_2);
    }
    /* The cursor waits while the last letter can step on. */
    say_with_name(name_in_hand(), NAME_LENGTH);
    say_number(MSG_NAME, timer_running(TIMER_READING) ? ZX_SPACE : ZX_CURSOR);
    offer_name(name_in_hand());
    if (state == FULL) {
        say(MSG_NAME_FULL);
    }
    choices_offer(choices, state == FULL || state == OFFERED ? CHOICE(ACCEPT) : ALL_OF(choices));
    choices_allow(CHOICE(DELETE));
    say(MSG_LETTERS_1);
    say(MSG_LETTERS_2);
    say(MSG_LETTERS_3);
    if (state == OFFERED) {
        say(MSG_NEXT_LETTER);
    }
}

static void ask(uint8_t new_seat) {
    seat = new_seat;
    state = OFFERED;
    char *name = name_in_hand();
    if (name[0] == ' ') {
        memcpy(name, saved.names[seat], NAME_LENGTH);
    }
}

static void type(enum key key) {
    char *name = name_in_hand();
    if (state == OFFERED) {
        state = TYPING;
        memset(name, ' ', NAME_LENGTH);
    }
    const uint8_t length = length_of(name);
    const FLASH char *letters = &first_letters[key - KEY_2];
    const char first = letters[0];
    const char past_last = letters[1];
    char *end = name + length;
    if (timer_running(TIMER_READING) && end[-1] >= first && end[-1] < past_last) {
        if (++end[-1] == past_last) {
            end[-1] = first;
        }
    } else if (length < NAME_LENGTH) {
        *end = first;
    } else {
        state = FULL;
        beep(TUNE_REFUSAL);
        timer_stop(TIMER_READING);
        return;
    }
    timer_start(TIMER_READING, SAME_KEY_MS);
}

static void go_back(void) {
    if (seat == 1) {
        ask(0);
    } else if (draft_in_hand()->game == GAME_NIM_2K) {
        screen_start(SCREEN_MENU);
    } else {
        screen_return_to(SCREEN_SETUP);
    }
}

static enum response choose(uint8_t choice) {
    timer_stop(TIMER_READING);
    char *name = name_in_hand();
    const uint8_t length = length_of(name);
    if (choice == DELETE && length != 0) {
        name[length - 1] = ' ';
        state = DELETED;
    } else if (choice == DELETE) {
        go_back();
    } else if (length == 0) {
        beep(TUNE_REFUSAL);
        ask(seat);
    } else if (seat == 0) {
        ask(1);
    } else {
        draft_start_match(0);
        return KEY_FINAL;
    }
    return KEY_USED;
}

/* A key that means nothing here leaves a letter free to step on. */
enum response names_handle(struct event event) {
    if (state != OFFERED) {
        state = TYPING;
    }
    if (event.kind == EVENT_START) {
        ask(0);
    } else if (event.choice != NO_CHOICE) {
        return choose(event.choice);
    } else if (event.key >= KEY_2 && event.key <= KEY_9) {
        type(event.key);
        return KEY_USED;
    }
    return KEY_IGNORED;
}

bool names_take_hold(void) {
    char *name = name_in_hand();
    const bool has_typed = memcmp(draft_in_hand()->names, saved.names, sizeof saved.names) != 0;
    if (screen_current() != SCREEN_NAMES || !has_typed || (name[0] == ' ' && state != DELETED)) {
        return false;
    }
    memset(name, ' ', NAME_LENGTH);
    state = TYPING;
    screen_return_to(SCREEN_NAMES);
    return true;
}
