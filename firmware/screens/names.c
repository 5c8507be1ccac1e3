/* Takes the draft's two names, as on a telephone, and starts its match. */
#include <string.h>

#include "drivers/timer.h"
#include "screens/draft.h"
#include "screens/screen.h"
#include "widgets/banner.h"
#include "widgets/words.h"
#include "zx81/charset.h"

#define SAME_KEY_MS 1000U

/* Key 2 has the letters from A up to D, key 3 from D up to G, and so on. */
static const FLASH char first_letters[] = {'A', 'D', 'G', 'J', 'M', 'P', 'T', 'W', 'Z' + 1};

enum { ACCEPT, DELETE };

static const FLASH struct choice choices[] = {
    [ACCEPT] = {KEY_OK, FIELD_NAME_OK, "OK"},
    [DELETE] = {KEY_BACK, FIELD_NAME_DELETE, "DEL"},
};

static uint8_t seat;
static bool full;    /* the latest letter found no room */
static bool offered; /* the name is the last one used, and a letter replaces it */

NOT_INLINED static char *name_in_hand(void) {
    return scratch.draft.names[seat];
}

void names_draw(void) {
    banner_print();
    print_in(FIELD_ASK_NAME_1, seat == 0 ? "NAME-PLAYER 1?" : "NAME-PLAYER 1?\nNAME-PLAYER 2?");
    print_open(FIELD_NAME);
    words_print_name(name_in_hand());
    if (!timer_running(TIMER_SAME_KEY)) { /* the cursor waits while the last letter can step on */
        print_code(ZX_CURSOR);
    }
    if (full) {
        print_in(FIELD_NAME_FULL, "FULL");
    }
    choices_offer(choices, ALL_OF(choices));
    print_in(FIELD_LETTERS_1, "2ABC 3DEF\n4GHI 5JKL 6MNO\n7PQRS 8TUV 9WXYZ");
    compose_use(seat == 0 ? LAYOUT_NAME_1 : LAYOUT_NAME_2);
}

static void ask(uint8_t new_seat) {
    seat = new_seat;
    offered = true;
    char *name = name_in_hand();
    if (name[0] == ' ') {
        memcpy(name, words_name(seat), NAME_LENGTH);
    }
}

static void type(enum key key) {
    char *name = name_in_hand();
    if (offered) {
        offered = false;
        memset(name, ' ', NAME_LENGTH);
    }
    const uint8_t length = words_name_length(name);
    const FLASH char *letters = &first_letters[key - KEY_2];
    const char first = letters[0];
    const char past_last = letters[1];
    char *end = name + length;
    if (timer_running(TIMER_SAME_KEY) && end[-1] >= first && end[-1] < past_last) {
        if (++end[-1] == past_last) {
            end[-1] = first;
        }
    } else if (length < NAME_LENGTH) {
        *end = first;
    } else {
        full = true;
        beep(TUNE_REFUSAL);
        timer_stop(TIMER_SAME_KEY);
        return;
    }
    timer_start(TIMER_SAME_KEY, SAME_KEY_MS);
}

static void go_back(void) {
    if (seat == 1) {
        ask(0);
    } else if (scratch.draft.game == GAME_NIM_2K) {
        screen_start(SCREEN_MENU);
    } else {
        screen_return_to(SCREEN_SETUP);
    }
}

static void choose(uint8_t choice) {
    timer_stop(TIMER_SAME_KEY);
    char *name = name_in_hand();
    const uint8_t length = words_name_length(name);
    if (choice == DELETE && length != 0) {
        name[length - 1] = ' ';
        offered = false;
    } else if (choice == DELETE) {
        go_back();
    } else if (length == 0) {
        beep(TUNE_REFUSAL);
        ask(seat);
    } else if (seat == 0) {
        ask(1);
    } else {
        draft_start_match(0);
    }
}

/* A key that means nothing here leaves a letter free to step on. */
void names_handle(struct event event) {
    full = false;
    if (event.kind == EVENT_START) {
        ask(0);
    } else if (event.choice != NO_CHOICE) {
        choose(event.choice);
    } else if (event.key >= KEY_2 && event.key <= KEY_9) {
        type(event.key);
    }
}
