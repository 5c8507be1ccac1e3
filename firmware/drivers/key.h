/* The keys, by what they mean. The digits are their own values. */
#pragma once

/* clang-format off */
enum key {
    KEY_0, KEY_1, KEY_2, KEY_3, KEY_4, KEY_5, KEY_6, KEY_7, KEY_8, KEY_9,
    KEY_HINT,  /* A */
    KEY_UNDO,  /* B */
    KEY_LIGHT, /* C */
    KEY_MENU,  /* D */
    KEY_BACK,  /* * */
    KEY_OK,    /* # */
    KEY_OFF,   /* D, once it has been held */
    KEY_NONE,
    KEY_ANY,   /* a button that means nothing to the screen */
};
/* clang-format on */

#define KEY_IS_DIGIT(key)  ((key) <= KEY_9)
#define KEY_IS_LETTER(key) ((key) >= KEY_HINT && (key) <= KEY_MENU)
