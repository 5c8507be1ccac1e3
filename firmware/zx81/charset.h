/* The ZX81's character codes, to and from ASCII. Bit 7 makes a character inverse; only NEWLINE has
 * bit 6 set. */
#pragma once

#include <stdint.h>

#define ZX_LETTER(letter)     (ZX_A + (letter) - 'A')
#define ZX_INVERSE_OF(letter) (ZX_INVERSE | ZX_LETTER(letter))

enum {
    ZX_SPACE = 0x00,
    ZX_GROUP_OF_1 = 0x01, /* these three are quarter blocks, and stand for groups of objects */
    ZX_GROUP_OF_2 = 0x02,
    ZX_GROUP_OF_4 = 0x04,
    ZX_TOP_HALF = 0x03,
    ZX_LEFT_HALF = 0x05,
    ZX_RISING = 0x06, /* two quarter blocks, bottom left and top right */
    ZX_GREY = 0x08,   /* stands for #, which the ZX81 lacks */
    ZX_COLON = 0x0E,
    ZX_GREATER = 0x12,
    ZX_LESS = 0x13,
    ZX_EQUALS = 0x14,
    ZX_MINUS = 0x16,
    ZX_STAR = 0x17,
    ZX_STOP = 0x1B,
    ZX_0 = 0x1C,
    ZX_A = 0x26,
    ZX_NEWLINE = 0x76,
    ZX_INVERSE = 0x80,
    ZX_BLOCK = ZX_INVERSE + ZX_SPACE,
    ZX_RIGHT_HALF = ZX_INVERSE | ZX_LEFT_HALF,
    ZX_FALLING = ZX_INVERSE | ZX_RISING,
    ZX_INVERSE_0 = ZX_INVERSE | ZX_0,
    ZX_CURSOR = ZX_INVERSE_OF('L'),
    ZX_OBJECT = ZX_INVERSE_OF('O'),

    /* For five buttons. The pointer is the one that marks the ZX81's current line. */
    ZX_POINTER = ZX_INVERSE | ZX_GREATER,
    ZX_MORE_ABOVE = ZX_INVERSE_OF('U'),
    ZX_MORE_BELOW = ZX_INVERSE_OF('V'),
    ZX_ROLLS = ZX_INVERSE | ZX_EQUALS,
    ZX_MARKED = ZX_INVERSE_OF('X'), /* an object that is about to be taken */
};

/* @ is an object. What the ZX81 lacks, such as lower case, ! and the apostrophe, gives ZX_NEWLINE,
 * which the display file refuses to print. */
uint8_t charset_from_ascii(char character);

/* Ignores inversion. Block graphics become question marks. */
char charset_to_ascii(uint8_t code);
