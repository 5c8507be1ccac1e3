#include "widgets/choices.h"

#include "keys.h"
#include "store/store.h"
#include "zx81/charset.h"

static const FLASH struct choice *offered_table;
static uint8_t offered;

/* Each legend of a letter key, and the one that takes its place on a 4 x 3. */
static const FLASH struct held_legend {
    enum legend pressed, held;
} held_legends[] = {
    {LEGEND_HINT, LEGEND_HOLD_HINT},           {LEGEND_UNDO, LEGEND_HOLD_UNDO},
    {LEGEND_MENU, LEGEND_HOLD_MENU},           {LEGEND_WHY, LEGEND_HOLD_WHY},
    {LEGEND_OLD_GAME, LEGEND_HOLD_OLD_GAME},   {LEGEND_REVIEW, LEGEND_HOLD_REVIEW},
    {LEGEND_SHOW_MOVE, LEGEND_HOLD_SHOW_MOVE}, {LEGEND_PLAY_PERFECT, LEGEND_HOLD_PLAY_PERFECT},
};

NOT_INLINED uint8_t choices_key_code(enum key key) {
    if (key == KEY_OK) {
        return ZX_GREY;
    }
    return key == KEY_BACK ? ZX_STAR : (uint8_t)(ZX_0 + key); /* the ZX81's A follows its 9 */
}

void choices_say(enum key key, enum legend legend) {
    if (BOARD_HAS_BUTTONS) {
        offer_choice(key, legend);
        return;
    }
    if (saved.keypad_is_4x3 && KEY_IS_LETTER(key)) {
        const FLASH struct held_legend *pair = held_legends;
        for (; pair != held_legends + CHOICES_IN(held_legends); pair++) {
            if (pair->pressed == legend) {
                legend = pair->held;
                key = keys_held_for(key);
                break;
            }
        }
    }
    /* A letter or a 0 could be read as part of a sentence, so it is inverse. */
    const uint8_t code = choices_key_code(key);
    say_legend(legend, code == ZX_0 || code >= ZX_A ? code | ZX_INVERSE : code);
}

void choices_offer_from(const FLASH struct choice *table, uint8_t set) {
    offered_table = table;
    offered = set;
    if (BOARD_HAS_BUTTONS) {
        offer_choices(table, set);
        return;
    }
    for (; set != 0; table++, set >>= 1) {
        if ((set & 1U) != 0) {
            choices_say(table->key, table->legend);
        }
    }
}

void choices_allow(uint8_t set) {
    offered |= set;
}

uint8_t choices_find(enum key key) {
    const FLASH struct choice *choice = offered_table;
    for (uint8_t place = 0, set = offered; set != 0; place++, choice++, set >>= 1) {
        if ((set & 1U) != 0 && choice->key == key) {
            return place;
        }
    }
    return NO_CHOICE;
}

void choices_withdraw(void) {
    offered = 0;
}
