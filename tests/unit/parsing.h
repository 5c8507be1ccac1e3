/* Accounts for everything on the glass, as whole messages, pictures and the sign for more. */
#pragma once

#include "unit/catalogue.h"
#include "unit/host.h"
#include "unit/pictures.h"

/* One turn of a screen. */
struct turn {
    struct host_look look;
    struct pictures pictures;
};

/* A message, or the part of it that belongs to one turn; or else a picture or the sign. */
struct piece {
    const struct form *form; /* NULL if it is no message */
    unsigned part;
    unsigned picture; /* a bit for its place among the pictures, or 0 */
    unsigned row, column, line_count;
    struct {
        unsigned from, to;
    } lines[HOST_MOST_ROWS];
};

/* In reading order. */
struct parse {
    struct piece pieces[HOST_MOST_CELLS];
    unsigned count;
};

/* False if that turn cannot be read so, in the layout in use. With `apart`, pieces may not touch.
 */
bool parsing_parse(struct parse *parse, const struct turn *turns, unsigned turn_count,
                   unsigned turn, bool apart);
