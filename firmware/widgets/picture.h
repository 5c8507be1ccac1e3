/* A position's picture in the display file, and the frames in which objects leave it. */
#pragma once

#include "game/position.h"

#define NO_ROW 0xFFU

/* The most objects in a row that is drawn, and in a heap. */
enum { MOST_OBJECTS = 7, MOST_IN_HEAP = 21 };

enum shape {
    SHAPE_OBJECTS, /* the listing's rows */
    SHAPE_HEAP,    /* one row with a limit, in fives */
    SHAPE_GROUPS,  /* up to three rows, each split into groups of 4, 2 and 1 */
    SHAPE_NUMBERS, /* for rows too long to draw */
};

struct picture {
    const struct position *position;
    enum shape shape;

    /* A move that has been made in the position already, and is being shown. */
    struct move move; /* its count is 0 if there is none */
    uint8_t frame;
    bool leaves_dots; /* its objects stop at their last frame, to show where they were */
};
extern struct picture picture;

/* How to show a game that begins so. */
enum shape picture_shape(const struct position *opening);

/* The position's number of rows, the size of one, and its limit. */
uint8_t picture_row_count(void);
uint16_t picture_row_size(uint8_t row);
uint8_t picture_limit(void);

/* Prints every row into an empty display file, with a mark on `marked_row` unless it is NO_ROW. */
void picture_draw(uint8_t marked_row);

/* Brings SHAPE_OBJECTS up to its frame. Any frame from the last on shows the move done. */
void picture_draw_frame(void);

uint8_t picture_frame_count(void);

/* Prints on from the last: up to seven of a code, in groups that each have a place of their own. */
void picture_print_groups(uint8_t size, uint8_t code);
