/* Makes the template that a language's file is merged with. */
#pragma once

#include "text/packer/catalogue.h"

/* Prints the catalogue, with comments on each entry that say where it shows, what its placeholders
 * are, and its room on this LCD. Given its own output, another LCD's packer adds that LCD's room.
 */
void describe_catalogue(const struct catalogue *catalogue);
