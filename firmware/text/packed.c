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
        codes += (uint16_t)(count * length);
    }
    reader->next = codes + (uint16_t)(text * length);
    reader->left = length;
}

/* The second halves of pairs wait their turn at the far end of the run. Each is at least one
 * character, so the two ends never cross. */
enum text_break text_read(struct text_reader *reader) {
    uint8_t *const end = reader->run + TEXT_LONGEST_RUN;
    uint8_t *waiting = end;
    uint8_t *to = reader->run;
    for (;;) {
        uint8_t code = TEXT_END;
        if (waiting != end) {
            code = *waiting++;
        } else if (reader->left != 0) {
            reader->left--;
            code = *reader->next++;
        }
        while (code >= FIRST_PAIR) {
            const FLASH uint8_t *pair = text_pairs[code - FIRST_PAIR];
            code = *pair++;
            *--waiting = *pair;
        }
        if (code >= TEXT_END && code <= TEXT_NEXT_FIELD) {
            reader->length = (uint8_t)(to - reader->run);
            return (enum text_break)code;
        }
        *to++ = code == PACKED_OBJECT ? ZX_OBJECT : code;
    }
}
