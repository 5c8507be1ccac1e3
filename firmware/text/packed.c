/* Reads the texts of an image. */
#include "text/packed.h"

#include "text/text.h"
#include "zx81/charset.h"

void text_open(struct text_reader *reader, text_t text) {
    const FLASH uint8_t *codes = text_codes;
    uint8_t length = 0;
    for (const FLASH uint8_t *counts = texts_of_length;; length++) {
        const uint8_t count = *counts++;
        if (text < count) {
            break;
        }
        text = (text_t)(text - count);
        codes += count * length;
    }
    reader->next = codes + text * length;
    reader->left = length;
    reader->put_off_count = 0;
}

uint8_t text_next(struct text_reader *reader) {
    uint8_t *put_off = &reader->put_off[reader->put_off_count];
    uint8_t code = TEXT_END;
    if (reader->put_off_count != 0) {
        code = *--put_off;
        reader->put_off_count--;
    } else if (reader->left != 0) {
        code = *reader->next++;
        reader->left--;
    }
    while (code >= FIRST_PAIR) {
        const FLASH uint8_t *pair = text_pairs[code - FIRST_PAIR];
        code = *pair++;
        *put_off++ = *pair;
        reader->put_off_count++;
    }
    return code == PACKED_OBJECT ? ZX_OBJECT : code;
}
