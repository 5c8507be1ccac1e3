#include "widgets/choices.h"

#include "keys.h"
#include "store/store.h"
#include "view/print.h"
#include "zx81/charset.h"

static const FLASH struct choice *offered_table;
static uint8_t offered_rows;

void choices_print_key(enum key key) {
    if (key == KEY_OK) {
        print_code(ZX_GREY);
    } else if (key == KEY_BACK) {
        print_code(ZX_STAR);
    } else {
        print_digit(key);
    }
}

void choices_print_one(enum key key, enum field field, text_t label) {
    const enum key held = saved.keypad_is_4x3 ? keys_held_for(key) : KEY_NONE;
    if (held != KEY_NONE && field_is_of_a_page(field)) {
        print_open_extra(); /* a page has no room to spare for HOLD */
    } else if (field_is_aligned_right(field)) {
        print_open_right(field, (uint8_t)(print_length(label) + 2U));
    } else {
        print_append(field);
    }
    if (held != KEY_NONE) {
        print_text("HOLD ");
        key = held;
    }
    choices_print_key(key);
    print_code(ZX_SPACE);
    print_text(label);
}

void choices_print(const FLASH struct choice *table, uint8_t rows) {
    for (; rows != 0; table++, rows >>= 1) {
        if ((rows & 1U) != 0) {
            choices_print_one(table->key, table->field, table->label);
        }
    }
}

void choices_offer(const FLASH struct choice *table, uint8_t rows) {
    offered_table = table;
    offered_rows = rows;
    choices_print(table, rows);
}

NOT_INLINED void choices_allow(uint8_t unlisted) {
    offered_rows |= unlisted;
}

uint8_t choices_find(enum key key) {
    const FLASH struct choice *choice = offered_table;
    for (uint8_t row = 0, rows = offered_rows; rows != 0; row++, choice++, rows >>= 1) {
        if ((rows & 1U) != 0 && choice->key == key) {
            return row;
        }
    }
    return NO_CHOICE;
}

void choices_withdraw(void) {
    offered_rows = 0;
}

void choices_print_back(void) {
    choices_print_one(KEY_BACK, FIELD_RIGHT_4, "BACK");
}
