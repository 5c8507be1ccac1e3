/* Shortens the forms, by giving each of the spare codes to a phrase that is often repeated. */
#pragma once

#include "text/packer/catalogue.h"

/* Each form must have the break that ends it. Their codes are replaced. */
void make_phrases(struct form *const *forms, size_t count);

/* Then this prints the phrases' tables of packed.h. */
void print_phrases(void);
