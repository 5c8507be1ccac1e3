/* Finds each pane of this LCD's layouts a place in the display file. */
#pragma once

#include "text/packer/catalogue.h"

/* It is a fault of the catalogue's if a layout cannot work. */
void place_layouts(struct catalogue *catalogue);

/* Then this prints the tables of place.h. */
void print_places(void);
