/* A position's picture in the display file, and the frames in which objects leave it. */
#pragma once

#include "game/position.h"
#include "view/lcd.h"

/* The most objects in a row that is drawn, and in a heap. */
enum { MOST_OBJECTS = 7, MOST_IN_HEAP = 21 };

struct picture {
    const struct position *position;
    enum shape shape;

    /* A move that has been made in the position already, and is being shown. */
    struct move move; /* its count is 0 if there is none */
    uint8_t frame;
    bool leaves_dots; /* its objects stop at their last frame, to show where they were */
};

/* Empties the display file, prints every row, and gives them to the layout. `chosen` is a row or
 * NO_ROW. In a picture of objects it gets a < after its last, if `is_marked`. */
void picture_draw(const struct picture *picture, uint8_t chosen, bool is_marked);

uint8_t picture_frame_count(const struct picture *picture);

/* Writes up to seven of a code, in groups of 4, 2 and 1 that each have a place of their own. */
enum { GROUPS_WIDTH = 9 };
void picture_put_groups(uint8_t *to, uint8_t size, uint8_t code);
