#include "view/say.h"

void say_message(enum message message) {
    flow_add(message, LAST_MESSAGE_SLOT);
}

NOT_INLINED void say_message_with(enum message message, uint8_t number) {
    text_values.numbers[0] = number;
    say_message(message);
}

NOT_INLINED void say_message_with_two(enum message message, uint8_t first, uint8_t second) {
    text_values.numbers[1] = second;
    say_message_with(message, first);
}

NOT_INLINED void say_count(enum message message, uint16_t count, uint8_t number) {
    text_values.count = count;
    say_message_with(message, number);
}

void say_legend(enum legend legend, uint8_t key_code) {
    text_values.numbers[0] = key_code;
    flow_add(legend, LAST_LEGEND_SLOT);
}

void say_with_number(uint8_t number) {
    text_values.numbers[1] = number;
}

NOT_INLINED static void set_series(const void *items, uint8_t count) {
    text_values.series = items;
    text_values.series_length = count;
}

void say_with_name(const char *name, uint8_t length) {
    set_series(name, length);
}

void say_with_codes(const uint8_t *codes, uint8_t count) {
    set_series(codes, count);
}

void say_with_list(const uint16_t *numbers, uint8_t count) {
    set_series(numbers, count);
}
