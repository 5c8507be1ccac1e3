/* Shortens text by giving each of its commonest pairs of codes a spare code of its own. */
#pragma once

#include "text/packer/catalogue.h"

/* Rewrites the forms, each of which must end with its break. */
void make_pairs(struct form *const *forms, size_t count);

/* Then this prints the table of the pairs. */
void print_pairs(void);
