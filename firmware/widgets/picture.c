#include "widgets/picture.h"

#include "view/print.h"
#include "zx81/charset.h"
#include "zx81/dfile.h"

enum { FRAMES = 6, DOT_FRAME = 4, NUMBER_WIDTH = 4, HEAP_GROUP = 5, HEAP_LINE = 15 };
enum { FIRST_OBJECT_COLUMN = 4, ROW_LENGTH = FIRST_OBJECT_COLUMN + 2 * MOST_OBJECTS };

/* What the listing shows in an object's place as it goes. The sixth frame is a space. */
static const FLASH uint8_t frames[] = {ZX_RISING, ZX_FALLING, ZX_RISING, ZX_STAR, ZX_STOP};

struct picture picture;

enum shape picture_shape(const struct position *opening) {
    const uint16_t largest = position_largest(opening);
    if (opening->limit != NO_LIMIT && opening->row_count == 1 && largest <= MOST_IN_HEAP) {
        return SHAPE_HEAP;
    }
    return largest > MOST_OBJECTS ? SHAPE_NUMBERS : SHAPE_OBJECTS;
}

NOT_INLINED uint8_t picture_row_count(void) {
    return picture.position->row_count;
}

NOT_INLINED uint16_t picture_row_size(uint8_t row) {
    return picture.position->rows[row];
}

NOT_INLINED uint8_t picture_limit(void) {
    return picture.position->limit;
}

/* An object of the move's row as it was, counted from the right and from 0. Each that leaves starts
 * a frame after the last. */
static uint8_t object_code(uint8_t from_right) {
    if (from_right >= (uint8_t)picture.move.count || from_right > picture.frame) {
        return ZX_OBJECT;
    }
    const uint8_t age = (uint8_t)(picture.frame - from_right);
    if (age <= DOT_FRAME) {
        return frames[age];
    }
    return picture.leaves_dots ? frames[DOT_FRAME] : ZX_SPACE;
}

/* As the listing prints them, since its commas decide where each object lies in the file. */
static void print_objects(void) {
    uint8_t *heading = dfile_claim(3);
    heading[0] = ZX_INVERSE_OF('R');
    heading[1] = ZX_INVERSE_OF('O');
    heading[2] = ZX_INVERSE_OF('W');
    dfile_comma();
    for (uint8_t row = 0; row < picture_row_count(); row++) {
        print_commas(3);
        uint8_t left = (uint8_t)picture_row_size(row);
        uint8_t *code = dfile_claim(ROW_LENGTH); /* the file was empty, so there is room */
        code[1] = (uint8_t)(ZX_0 + 1U + row);
        for (code += FIRST_OBJECT_COLUMN; left != 0; left--, code += 2) {
            *code = ZX_OBJECT;
        }
    }
}

/* The listing pokes object I of row H, both from 1, at DF+38*H+2*I+1. */
static void poke_past_row(uint8_t row, uint8_t places, uint8_t code) {
    const uint8_t i = (uint8_t)(picture_row_size(row) + places);
    const uint8_t h = (uint8_t)(row + 1U);
    if (i <= MOST_OBJECTS) {
        dfile_poke((uint16_t)(38U * h + (uint8_t)(2U * i + 1U)), code);
    }
}

void picture_draw_frame(void) {
    uint8_t from_right = 0;
    for (uint8_t left = (uint8_t)picture.move.count; left != 0; left--) {
        poke_past_row(picture.move.row, left, object_code(from_right++));
    }
}

static void print_heap(void) {
    uint8_t left = (uint8_t)(picture_row_size(0) + picture.move.count);
    print_open(FIELD_LINE_1);
    for (uint8_t drawn = 0; left != 0; drawn++) {
        if (drawn == HEAP_LINE) {
            print_open(FIELD_LINE_2);
        } else if (drawn != 0 && drawn % HEAP_GROUP == 0) {
            print_code(ZX_SPACE);
        }
        print_code(object_code(--left));
    }
    print_in_with(FIELD_HEAP_SIZE, "%", (uint8_t)picture_row_size(0));
}

void picture_print_groups(uint8_t size, uint8_t code) {
    for (uint8_t group = 4; group != 0; group /= 2) {
        print_run((size & group) != 0 ? code : ZX_SPACE, group);
        if (group != 1) {
            print_code(ZX_SPACE);
        }
    }
}

/* As groups or a number, where the frames play once over the whole row. */
static void print_row(uint8_t row, uint8_t marked_row) {
    const bool numbers = picture.shape == SHAPE_NUMBERS;
    print_in_with((enum field)((numbers ? FIELD_NUMBER_1 : FIELD_LINE_1) + row), "%",
                  (uint8_t)(row + 1U));
    /* The last row's field ends with its number, so its mark takes the colon's place. */
    const uint8_t colon = row == marked_row && row == MAX_ROWS - 1 ? ZX_GREATER : ZX_COLON;
    if (picture.move.count != 0 && picture.move.row == row && picture.frame <= DOT_FRAME) {
        print_code(colon);
        print_run(frames[picture.frame], NUMBER_WIDTH);
    } else if (numbers) {
        print_code(colon);
        print_number(picture_row_size(row));
    } else {
        picture_print_groups((uint8_t)picture_row_size(row), ZX_OBJECT);
    }
    if (row == marked_row && colon == ZX_COLON) {
        print_code(ZX_LESS);
    }
}

void picture_draw(uint8_t marked_row) {
    if (picture.shape == SHAPE_OBJECTS) {
        print_objects();
        picture_draw_frame();
        if (marked_row != NO_ROW) {
            poke_past_row(marked_row, 1, ZX_LESS);
        }
    } else if (picture.shape == SHAPE_HEAP) {
        print_heap();
    } else {
        for (uint8_t row = 0; row < picture_row_count(); row++) {
            print_row(row, marked_row);
        }
    }
}

NOT_INLINED uint8_t picture_frame_count(void) {
    const bool one_by_one = picture.shape <= SHAPE_HEAP;
    return one_by_one ? (uint8_t)(FRAMES - 1U + picture.move.count) : FRAMES;
}
