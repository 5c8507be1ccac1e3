/* Reads strings, for the host's tests and the packer. */
#include "text/text.h"
#include "zx81/charset.h"

void text_open(struct text_reader *reader, text_t text) {
    reader->next = (const uint8_t *)text;
}

enum text_break text_read(struct text_reader *reader) {
    for (reader->length = 0; *reader->next != '\0';) {
        const char character = (char)*reader->next++;
        if (character == '%' || character == '\n') {
            return character == '%' ? TEXT_NUMBER : TEXT_NEXT_FIELD;
        }
        const uint8_t code = charset_from_ascii(character);
        if (code == ZX_NEWLINE || reader->length == TEXT_LONGEST_RUN) {
            return TEXT_FAULT;
        }
        reader->run[reader->length++] = code;
    }
    return TEXT_END;
}
