#include "widgets/picture.h"

#include <string.h>

#include "text/text.h"
#include "view/place.h"
#include "zx81/charset.h"
#include "zx81/dfile.h"

enum { FRAMES = 6, DOT_FRAME = 4, NUMBER_WIDTH = 4 };
enum { HEAP_GROUP = 5, HEAP_LINE = 15, HEAP_TOTAL_COLUMN = 18 };
enum { TWO_COMMAS = 17 }; /* the length of a line that two of PRINT's commas have crossed */
enum { FIRST_OBJECT_COLUMN = 4, ROW_LENGTH = FIRST_OBJECT_COLUMN + 2 * MOST_OBJECTS };

/* What the listing shows in an object's place as it goes. The sixth frame is a space. */
static const FLASH uint8_t frames[] = {ZX_RISING, ZX_FALLING, ZX_RISING, ZX_STAR, ZX_STOP};

enum shape picture_shape(const struct position *opening) {
    const uint16_t largest = position_largest(opening);
    if (opening->limit != NO_LIMIT && opening->row_count == 1 && largest <= MOST_IN_HEAP) {
        return SHAPE_HEAP;
    }
    return largest > MOST_OBJECTS ? SHAPE_NUMBERS : SHAPE_OBJECTS;
}

/* An object that the move takes, counted from the right and from 0. Each starts to go a frame after
 * the last. */
NOT_INLINED static uint8_t leaving_code(const struct picture *picture, uint8_t from_right) {
    if (from_right >= (uint8_t)picture->move.count || from_right > picture->frame) {
        return ZX_OBJECT;
    }
    const uint8_t age = (uint8_t)(picture->frame - from_right);
    if (age <= DOT_FRAME) {
        return frames[age];
    }
    return picture->leaves_dots ? frames[DOT_FRAME] : ZX_SPACE;
}

/* As the listing prints them. Its commas leave object I of row H at DF+38*H+2*I+1. */
static void print_objects(const struct picture *picture, uint8_t marked_row) {
    const struct position *position = picture->position;
    uint8_t *heading = dfile_claim(TWO_COMMAS);
    heading[0] = ZX_INVERSE_OF('R');
    heading[1] = ZX_INVERSE_OF('O');
    heading[2] = ZX_INVERSE_OF('W');
    for (uint8_t row = 0; row < position->row_count; row++) {
        dfile_newline();
        (void)dfile_claim(TWO_COMMAS);
        dfile_newline();
        /* The file was empty, so there is room. A comma follows every row but the last. */
        const bool is_last = (uint8_t)(row + 1U) == position->row_count;
        uint8_t *start = dfile_claim(is_last ? ROW_LENGTH : ROW_LENGTH + 1);
        uint8_t *code = start + FIRST_OBJECT_COLUMN;
        start[1] = (uint8_t)(ZX_0 + 1U + row);
        for (uint8_t left = (uint8_t)position->rows[row]; left != 0; left--, code += 2) {
            *code = ZX_OBJECT;
        }
        uint8_t *mark = code;
        for (uint8_t left = (uint8_t)picture->move.count; left != 0 && row == picture->move.row;
             code += 2) {
            *code = leaving_code(picture, --left);
        }
        if (row == marked_row && mark != start + ROW_LENGTH) {
            *mark = ZX_LESS;
        }
    }
}

static void print_heap(const struct picture *picture) {
    const uint8_t size = (uint8_t)picture->position->rows[0];
    uint8_t *code = place_claim(place_of_row(0), HEAP_TOTAL_COLUMN + 2);
    (void)text_put_number(code + HEAP_TOTAL_COLUMN, size);
    uint8_t *second_line = place_claim(place_of_row(1), HEAP_TOTAL_COLUMN);
    uint8_t left = (uint8_t)(size + picture->move.count);
    for (uint8_t drawn = 1; left != 0; drawn++) {
        *code++ = leaving_code(picture, --left);
        if (drawn == HEAP_LINE) {
            code = second_line;
        } else if (drawn % HEAP_GROUP == 0) {
            code++;
        }
    }
}

void picture_put_groups(uint8_t *to, uint8_t size, uint8_t code) {
    for (uint8_t group = 4; group != 0; group /= 2) {
        if ((size & group) != 0) {
            memset(to, code, group);
        }
        to += group + 1;
    }
}

/* As groups or a number, where the frames play once over the whole row. */
static void print_row(const struct picture *picture, uint8_t row) {
    const uint16_t size = picture->position->rows[row];
    uint8_t *code = place_claim(place_of_row(row), 1 + GROUPS_WIDTH);
    *code++ = (uint8_t)(ZX_0 + 1U + row);
    if (picture->shape == SHAPE_NUMBERS) {
        *code++ = ZX_COLON;
    }
    if (picture->move.count != 0 && picture->move.row == row && picture->frame <= DOT_FRAME) {
        memset(code, frames[picture->frame], NUMBER_WIDTH);
    } else if (picture->shape == SHAPE_NUMBERS) {
        (void)text_put_number(code, size);
    } else {
        picture_put_groups(code, (uint8_t)size, ZX_OBJECT);
    }
}

void picture_draw(const struct picture *picture, uint8_t marked_row) {
    if (picture->shape == SHAPE_OBJECTS) {
        print_objects(picture, marked_row);
    } else if (picture->shape == SHAPE_HEAP) {
        print_heap(picture);
    } else {
        for (uint8_t row = 0; row < picture->position->row_count; row++) {
            print_row(picture, row);
        }
    }
}

uint8_t picture_frame_count(const struct picture *picture) {
    const bool one_by_one = picture->shape <= SHAPE_HEAP;
    return one_by_one ? (uint8_t)(FRAMES - 1U + picture->move.count) : FRAMES;
}
