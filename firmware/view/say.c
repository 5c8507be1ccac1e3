#include "view/say.h"

NOT_INLINED void say_numbers(enum message message, uint16_t first, uint16_t second) {
    flow_add(message, first, second);
}

NOT_INLINED void say_number(enum message message, uint16_t number) {
    say_numbers(message, number, 0);
}

NOT_INLINED void say(enum message message) {
    say_number(message, 0);
}

NOT_INLINED void say_with_name(const char *name) {
    uint8_t length = 0;
    while (length < TEXT_LONGEST_NAME && name[length] != ' ') {
        length++;
    }
    say_with_letters(name, length);
}

NOT_INLINED void say_with_letters(const char *letters, uint8_t count) {
    text_set_series(letters, count);
}

void say_with_list(const uint16_t *numbers, uint8_t count) {
    text_set_series(numbers, count);
}
