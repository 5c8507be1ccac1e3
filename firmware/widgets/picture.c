#include "widgets/picture.h"

#include <string.h>

#include "view/flow.h"
#include "zx81/charset.h"
#include "zx81/dfile.h"

enum { FRAMES = 6, DOT_FRAME = 4, NUMBER_WIDTH = 4 };
enum { HEAP_GROUP = 5, HEAP_TOTAL_ROW = 2 };
enum { FIRST_OBJECT = 3 }; /* columns after the row's digit */

/* What the listing shows in an object's place as it goes. The sixth frame is a space. */
static const FLASH uint8_t frames[] = {ZX_RISING, ZX_FALLING, ZX_RISING, ZX_STAR, ZX_STOP};

/* An object that the move takes, counted from the right and from 0. Each starts to go a frame after
 * the last. */
static uint8_t leaving_code(const struct picture *picture, uint8_t from_right) {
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
static void print_objects(const struct picture *picture, uint8_t row, uint8_t *code,
                          bool is_marked) {
    const uint8_t size = (uint8_t)picture->position->rows[row];
    for (uint8_t left = size; left != 0; left--, code += 2) {
        *code = ZX_OBJECT;
    }
    uint8_t *const mark = code;
    if (row == picture->move.row) {
        for (uint8_t left = (uint8_t)picture->move.count; left != 0; code += 2) {
            *code = leaving_code(picture, --left);
        }
    }
    if (is_marked && size != MOST_OBJECTS) {
        *mark = ZX_LESS;
    }
}

static void print_heap(const struct picture *picture) {
    const uint8_t size = (uint8_t)picture->position->rows[0];
    (void)text_put_number(dfile_row(HEAP_TOTAL_ROW), size);
    uint8_t *code = dfile_row(0);
    uint8_t left = (uint8_t)(size + picture->move.count);
    for (uint8_t column = 0; left != 0; column++) {
        if (column == DFILE_ROW_WIDTH) {
            code = dfile_row(1);
            column = 0;
        }
        if (column % (HEAP_GROUP + 1) != HEAP_GROUP) {
            code[column] = leaving_code(picture, --left);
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
static void print_size(const struct picture *picture, uint8_t row, uint8_t *code) {
    const uint16_t size = picture->position->rows[row];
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

void picture_draw(const struct picture *picture, uint8_t chosen, bool is_marked) {
    const enum shape shape = picture->shape;
    const uint8_t rows = shape == SHAPE_HEAP ? HEAP_TOTAL_ROW + 1 : picture->position->row_count;
    uint8_t *heading = dfile_cls(rows);
    if (shape == SHAPE_OBJECTS) {
        heading[0] = ZX_INVERSE_OF('R');
        heading[1] = ZX_INVERSE_OF('O');
        heading[2] = ZX_INVERSE_OF('W');
    }
    flow_add_rows(shape, rows, chosen);
    if (shape == SHAPE_HEAP) {
        print_heap(picture);
        return;
    }
    for (uint8_t row = 0; row < rows; row++) {
        uint8_t *digit = dfile_row(row);
        *digit = (uint8_t)(ZX_0 + 1U + row);
        if (shape == SHAPE_OBJECTS) {
            print_objects(picture, row, digit + FIRST_OBJECT, is_marked && row == chosen);
        } else {
            print_size(picture, row, digit + 1);
        }
    }
}

uint8_t picture_frame_count(const struct picture *picture) {
    const bool one_by_one = picture->shape <= SHAPE_HEAP;
    return one_by_one ? (uint8_t)(FRAMES - 1U + picture->move.count) : FRAMES;
}
