/* Reads strings, for the host's tests and the packer. */
#include "text/text.h"
#include "zx81/charset.h"

void text_open(struct text_reader *reader, text_t text) {
    reader->next = text;
}

uint8_t text_next(struct text_reader *reader) {
    if (*reader->next == '\0') {
        return TEXT_END;
    }
    const char character = *reader->next++;
    if (character == '%') {
        return TEXT_NUMBER;
    }
    return character == '\n' ? TEXT_NEXT_FIELD : charset_from_ascii(character);
}
