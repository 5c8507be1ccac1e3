#include "view/field.h"

#include "zx81/charset.h"
#include "zx81/dfile.h"

struct packed_place {
    uint16_t line : 5, column : 5, width : 6;
};

#define PLACE(name, line, column, width) {line, column, width},
static const FLASH struct packed_place places[] = {EACH_FIELD(PLACE)};

NOT_INLINED struct place field_place(enum field field) {
    const FLASH struct packed_place *place = &places[field];
    return (struct place){place->line, place->column, place->width};
}

bool field_is_aligned_right(enum field field) {
    return field >= FIELD_RIGHT_1 && field <= FIELD_OUTLOOK_4;
}

bool field_is_of_a_page(enum field field) {
    return field < FIELD_BANNER;
}

struct span field_read(enum field field) {
    const struct place place = field_place(field);
    uint8_t *start = dfile_line(place.line);
    for (uint8_t left = place.column; left != 0 && *start != ZX_NEWLINE; left--) {
        start++;
    }
    uint8_t *end = start;
    for (uint8_t left = place.width; left != 0 && *end != ZX_NEWLINE; left--) {
        end++;
    }
    while (end != start && end[-1] == ZX_SPACE) {
        end--;
    }
    return (struct span){start, (uint8_t)(end - start)};
}
